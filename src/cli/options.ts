import type { Command } from "commander";
import { MazeError, oneOf, printable } from "../core/errors";
import { flagOf } from "../core/flags";
import type { Point } from "../core/grid";
import { SHAPE_NAMES } from "../core/shapes/shaped-maze";
import type { GenerateOptions, ShapeOptions } from "../generate/generate";
import { OUTLINE_NAMES } from "../generate/outlines/names";
import type { Size } from "../generate/recipe";
import { GENERATOR_NAMES } from "../generate/registry";

/** What `addMazeFlags` parses. */
export type MazeFlags = Pick<
  ShapeOptions,
  "shape" | "text" | "algo" | "seed" | "ends" | "braid" | "difficulty" | "branches"
> & { readonly size?: Size; readonly mask?: string };

/** What `addReadFlags` parses. */
export interface ReadFlags {
  readonly from?: Point;
  readonly to?: Point;
  readonly wall?: string;
  readonly asMap?: boolean;
  readonly weighted?: boolean;
  readonly cost?: string;
}

export function addMazeFlags(command: Command): Command {
  return command
    .optionsGroup("Making a maze:")
    .option("--algo <name>", GENERATOR_NAMES.join(", "))
    .option("--size <WxH>", "cells across and down, such as 40x20", toSize)
    .option("--seed <text>", "any text; the same seed gives the same maze")
    .option("--difficulty <grade>", "easy, medium, hard or expert")
    .option("--ends <where>", "far (the longest route) or corners")
    .option("--braid <0..1>", "the share of dead ends to open into loops", toNumber("--braid"))
    .option("--branches <n>", "side routes from each route, with --algo branching", toNumber("--branches"))
    .option("--shape <name>", `the cells: ${SHAPE_NAMES.join(", ")}`)
    .option("--mask <name|file>", `the outline: ${OUTLINE_NAMES.join(", ")}, or a text or picture file`)
    .option("--text <word>", "a word for the outline")
    .optionsGroup("Options:");
}

export function addReadFlags(command: Command): Command {
  return command
    .optionsGroup("Reading a maze:")
    .option("--from <x,y>", "the start: column,row in tiles, from 0", toPoint("--from"))
    .option("--to <x,y>", "the exit", toPoint("--to"))
    .option(
      "--wall <chars>",
      "the characters that are wall, where a file leaves it unclear; for a picture, dark or light",
    )
    .option("--as-map", "each pixel of a picture is a tile")
    .option("--weighted", "each number is the cost of stepping onto its tile; 0 or less is wall")
    .option("--cost <symbol=n,...>", "the cost of each symbol, such as ~=5,M=9; 0 is wall", joinRepeats)
    .optionsGroup("Options:");
}

/** The library's options for these flags, with the mask read. */
export async function shapeOptions(flags: MazeFlags): Promise<ShapeOptions> {
  const { algo, size, seed, ends, braid, difficulty, branches, text } = flags;
  const shape = flags.shape === undefined ? undefined : oneOf("shape", flags.shape, SHAPE_NAMES);
  const mask =
    flags.mask === undefined ? undefined : await (await import("./read-file")).readMask(flags.mask);
  return { algo, ...size, seed, ends, braid, difficulty, branches, mask, text, shape };
}

/** The same for a command that needs a grid of tiles, and so refuses any shape but square. */
export async function generateOptions(flags: MazeFlags): Promise<GenerateOptions> {
  const { shape = "square", ...options } = await shapeOptions(flags);
  if (shape !== "square") throw needsSquares(shape, `--shape ${shape}`);
  return options;
}

/** `source` is the flag or the code that makes the maze. */
export function needsSquares(shape: string, source: string): MazeError {
  const others = SHAPE_NAMES.slice(1, -1).join(", ");
  return new MazeError(
    `A ${shape} maze cannot be played or watched. Square mazes can, in any outline; ${others} and ${SHAPE_NAMES.at(-1)} cannot.\n` +
      `To see it, run: maze generate ${source} -o maze.png`,
  );
}

/** The flags among `names` that were given, as typed. */
export function givenFlags<Flags>(flags: Flags, names: readonly (keyof Flags & string)[]): string[] {
  return names.filter((name) => flags[name] !== undefined).map(flagOf);
}

/** The flags that only make sense for a new maze. A masked maze's code needs --mask again. */
export const RECIPE_FLAGS = [
  "algo",
  "size",
  "seed",
  "difficulty",
  "ends",
  "braid",
  "branches",
  "shape",
  "text",
] as const;
export const READ_FLAGS = ["from", "to", "wall", "asMap", "weighted", "cost"] as const;

/** Refuses flags that would otherwise be ignored. */
export function refuseFlags(given: readonly string[], because: string): void {
  if (given.length > 0) throw new MazeError(`${because}, so leave out ${given.join(" and ")}.`);
}

export function examples(...lines: (readonly [command: string, effect: string])[]): string {
  const width = Math.max(...lines.map(([command]) => command.length));
  return `\nExamples:\n${lines.map(([command, effect]) => `  ${command.padEnd(width)}  ${effect}`).join("\n")}`;
}

export function toSize(text: string): Size {
  const match = /^\s*(\d+)\s*(?:[x×]\s*(\d+)\s*)?$/i.exec(text);
  if (!match) throw badValue("--size", text, "cells across and down, such as 40x20");
  return { width: Number(match[1]), height: Number(match[2] ?? match[1]) };
}

export function toNumber(flag: string): (text: string) => number {
  return (text) => {
    if (!/^-?(\d+\.?\d*|\.\d+)$/.test(text.trim())) throw badValue(flag, text, "a number");
    return Number(text);
  };
}

function joinRepeats(text: string, earlier?: string): string {
  return earlier === undefined ? text : `${earlier},${text}`;
}

function toPoint(flag: string): (text: string) => Point {
  return (text) => {
    const match = /^[\s([]*(-?\d+)\s*,\s*(-?\d+)[\s)\]]*$/.exec(text);
    if (!match) throw badValue(flag, text, "a tile as column,row, such as 1,0");
    return [Number(match[1]), Number(match[2])];
  };
}

function badValue(flag: string, text: string, wanted: string): MazeError {
  return new MazeError(`${flag} takes ${wanted}, not "${printable(text)}".`);
}
