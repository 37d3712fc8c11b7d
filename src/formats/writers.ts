import { extname } from "node:path";
import { MazeError, namesOf, oneOf } from "../core/errors";
import type { Maze } from "../core/maze";
import { type AnyMaze, isShaped } from "../core/shapes/shaped-maze";
import type { DrawOptions } from "./types";

type Writer = (maze: Maze, options: DrawOptions) => Uint8Array;

/* eslint-disable @typescript-eslint/no-require-imports -- loaded on use */
const text = (): typeof import("./text/write-text") => require("./text/write-text");
const blocks = (): typeof import("./text/write-blocks") => require("./text/write-blocks");
const lines = (): typeof import("./text/write-lines") => require("./text/write-lines");
const matrix = (): typeof import("./text/write-matrix") => require("./text/write-matrix");
const svg = (): typeof import("./pictures/write-svg") => require("./pictures/write-svg");
const png = (): typeof import("./pictures/write-png") => require("./pictures/write-png");
const shapedPng = (): typeof import("./pictures/write-shaped-png") => require("./pictures/write-shaped-png");
/* eslint-enable @typescript-eslint/no-require-imports */

const WRITERS = {
  text: () => text().writeText,
  blocks: () => blocks().writeBlocks,
  lines: () => lines().writeLines,
  box: () => lines().writeBox,
  matrix: () => matrix().writeMatrix,
  svg: () => svg().writeSvg,
  png: () => png().writePng,
} satisfies Record<string, () => Writer>;

export type FormatName = keyof typeof WRITERS;
export const FORMAT_NAMES: readonly FormatName[] = namesOf(WRITERS);

const EXTENSIONS: Record<string, FormatName> = { txt: "text", csv: "matrix" };

/** The content of a file that holds the maze. Throws a MazeError where the format cannot hold it. */
export function formatBytes(maze: AnyMaze, name: FormatName, options: DrawOptions = {}): Uint8Array {
  const write: Writer = WRITERS[oneOf("format", name, FORMAT_NAMES)]();
  if (!isShaped(maze)) return write(maze, options);
  checkFormatOfShape(maze.shape, name);
  return name === "svg" ? svg().writeSvg(maze, options) : shapedPng().writeShapedPng(maze, options);
}

/** Only a square maze has the tiles that text is made of. */
export function checkFormatOfShape(shape: string, name: FormatName): void {
  if (name === "svg" || name === "png") return;
  throw new MazeError(
    `A ${shape} maze has no tiles to write as ${name}. Write it as SVG, PNG or JSON.`,
    "BAD_OPTION",
  );
}

/** The format that a file's extension names, if it names one. */
export function formatOfFile(path: string): FormatName | undefined {
  const extension = extname(path).slice(1).toLowerCase();
  return Object.hasOwn(EXTENSIONS, extension)
    ? EXTENSIONS[extension]
    : FORMAT_NAMES.find((name) => name === extension);
}

/** The rows of the text format. */
export function rowsOf(maze: Maze): string[] {
  return new TextDecoder().decode(formatBytes(maze, "text")).split("\n", maze.height);
}
