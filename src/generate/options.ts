import { describeValue, MazeError, oneOf, option, wholeNumber } from "../core/errors";
import type { Grid } from "../core/grid";
import { LIMITS } from "../core/limits";
import { SHAPE_NAMES } from "../core/shapes/shaped-maze";
import { grouped } from "../core/words";
import type { Watchers } from "./build";
import { OUTLINE_NAMES } from "./outlines/names";
import { checkText } from "./outlines/text";
import { type Draft, END_CHOICES, MOST_BRANCHES, type Recipe } from "./recipe";
import { GENERATOR_NAMES, generatorNamed, GENERATORS } from "./registry";

/** The options for a maze of square cells. */
export interface GenerateOptions extends Watchers {
  /** Rebuilds a maze. It goes with no other option of the maze, except the `mask` grid that it was made with. */
  readonly code?: string;
  /** One of `GENERATOR_NAMES`, or "dfs". The default is "backtracker". */
  readonly algo?: string;
  /** In cells. The default is 19x10, unless the shape, the outline or the difficulty picks the size. */
  readonly width?: number;
  readonly height?: number;
  /** Any text. The default is a new seed each time. */
  readonly seed?: string | number;
  /** "far" (the default) or "corners". */
  readonly ends?: string;
  /** The share of dead ends to remove, from 0 (the default) to 1. It is rounded to hundredths. */
  readonly braid?: number;
  /** "easy", "medium", "hard" or "expert". It picks whichever of `algo`, `ends` and the size are not given. */
  readonly difficulty?: string;
  /** How many branches leave each route. It implies the algorithm "branching". */
  readonly branches?: number;
  /** The maze's outline: one of `OUTLINE_NAMES`, or the floor of a grid that is scaled to the maze's size. */
  readonly mask?: Grid | string;
  /** A word for the maze's outline. */
  readonly text?: string;
}

/** The options for a maze of any shape. */
export interface ShapeOptions extends GenerateOptions {
  /** One of `SHAPE_NAMES`. The default is "square". */
  readonly shape?: string;
}

/** The options that a code settles. */
export const RECIPE_OPTIONS = [
  "algo",
  "width",
  "height",
  "seed",
  "ends",
  "braid",
  "difficulty",
  "branches",
  "shape",
  "text",
] as const;

/** The parts of a recipe that the user chose. */
export type Choices = Partial<Omit<Recipe, "seed" | "maskFingerprint">>;

const LONGEST_SIDE = (LIMITS.sideInTiles - 1) / 2;

/** Checks the options, as far as that can be done before the size is settled. */
export function choicesOf(options: ShapeOptions): Choices {
  const { algo, width, height, ends, braid, branches, mask, text } = options;
  const choices: { -readonly [Name in keyof Choices]: Choices[Name] } = {};
  const shape = oneOf("shape", options.shape ?? "square", SHAPE_NAMES);
  if (algo !== undefined) choices.algo = generatorNamed(algo);
  if (width !== undefined) choices.width = wholeNumber(option("width"), width, 1, LONGEST_SIDE);
  if (height !== undefined) choices.height = wholeNumber(option("height"), height, 1, LONGEST_SIDE);
  if (ends !== undefined) choices.ends = oneOf(option("ends"), ends, END_CHOICES);
  if (braid !== undefined) choices.braid = inHundredths(braid);
  if (shape !== "square") choices.shape = shape;
  if (typeof mask === "string") choices.mask = oneOf("outline", mask, OUTLINE_NAMES);
  if (text !== undefined) choices.text = checkText(text);
  if (branches !== undefined) {
    choices.branches = wholeNumber(option("branches"), branches, 0, MOST_BRANCHES);
    if ((choices.algo ??= "branching") !== "branching") {
      throw badOption(
        `${option("branches")} does nothing for ${algo}. Leave it out, or use ${option("algo", "branching")}.`,
      );
    }
  }
  if (mask !== undefined && text !== undefined) {
    throw badOption(`${option("mask")} and ${option("text")} each give the maze its outline. Give only one.`);
  }
  return choices;
}

function inHundredths(braid: number): number {
  if (typeof braid !== "number" || !(braid >= 0 && braid <= 1)) {
    throw badOption(
      `${option("braid")} must be a share from 0 to 1, such as 0.25, not ${describeValue(braid)}.`,
    );
  }
  // Whoever asks for a few loops should not get none.
  return braid === 0 ? 0 : Math.max(1, Math.round(braid * 100)) / 100;
}

/** Refuses a size past the limits, and choices that do not go together. */
export function checkDraft(draft: Draft, hasMask: boolean): void {
  checkSize(draft);
  const { algo, shape, width, height } = draft;
  if (shape === "round" && hasMask) {
    throw badOption(
      `A round maze has its own outline, so it takes no ${option("mask")} or ${option("text")}.`,
    );
  }
  if (shape === "triangle" && width < 2) {
    throw badOption(`Triangles need at least 2 columns, or their rows would not touch.`);
  }
  if (algo && GENERATORS[algo].needsRows && (hasMask || shape)) {
    const able = GENERATOR_NAMES.filter((name) => !GENERATORS[name].needsRows);
    const job = shape ? `make a ${shape} maze` : "follow a mask";
    throw badOption(
      `${algo} needs whole rows of squares, so it cannot ${job}.\nThese can: ${able.join(", ")}.`,
    );
  }
  if (algo === "aldous-broder" && width * height > LIMITS.aldousBroderCells) {
    throw new MazeError(
      `aldous-broder is too slow for more than ${grouped(LIMITS.aldousBroderCells)} cells. ` +
        `${option("algo", "wilson")} makes the same kind of maze much faster.`,
      "TOO_LARGE",
    );
  }
  const longestWalk = shape ? Math.sqrt(LIMITS.shapedCells) : LIMITS.randomWalkSide;
  if (algo && GENERATORS[algo].wanders && Math.max(width, height) > longestWalk) {
    throw new MazeError(
      `${algo} is too slow for a side of more than ${grouped(longestWalk)} cells. ` +
        `${option("algo", "kruskal")} makes a maze much like it at any size.`,
      "TOO_LARGE",
    );
  }
}

function checkSize({ width, height, shape }: Draft): void {
  const fits = shape
    ? width * height <= LIMITS.shapedCells
    : (2 * width + 1) * (2 * height + 1) <= LIMITS.tiles;
  if (fits && Math.max(width, height) <= LONGEST_SIDE) return;
  const side = shape ? Math.sqrt(LIMITS.shapedCells) : (Math.sqrt(LIMITS.tiles) - 1) / 2;
  throw new MazeError(
    `A ${shape ? `${shape} ` : ""}maze of ${width}x${height} cells is too large. ` +
      `Give a size with no more area than ${side}x${side}.`,
    "TOO_LARGE",
  );
}

function badOption(message: string): MazeError {
  return new MazeError(message, "BAD_OPTION");
}
