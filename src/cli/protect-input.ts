import { readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { MazeError, printable } from "../core/errors";
import type { Maze } from "../core/maze";
import { format } from "../formats/format";
import { FORMAT_NAMES } from "../formats/writers";
import { isPng } from "../formats/input";
import { parse, type ParsedMaze } from "../formats/parse";
import { notedLayout } from "../formats/pictures/png-file";

/** Refuses to replace a file that the command has read, unless the new content holds all that the old one did. */
export function protectInput(path: string, replacement: Uint8Array): void {
  const original = readFileSync(path);
  if (original.equals(replacement)) return;
  const maze = mazeIn(original);
  if (maze && isDeepStrictEqual(maze, mazeIn(replacement)) && holdsNothingElse(original, maze)) return;
  throw new MazeError(
    `"${printable(path)}" is also the input, and what it holds would be lost. Give -o another name.`,
  );
}

/** Everything that a file says of its maze, in any format. It is undefined if the file holds no maze. */
function mazeIn(bytes: Uint8Array): ParsedMaze | undefined {
  try {
    return { ...parse(bytes), readAs: "", endsFrom: "", code: undefined };
  } catch (error) {
    if (error instanceof MazeError) return undefined;
    throw error;
  }
}

/** A maze can also be read out of notes, a program or someone's artwork, none of which would be written back. */
function holdsNothingElse(file: Uint8Array, maze: Maze): boolean {
  if (isPng(file)) return notedLayout(file) !== undefined;
  const text = new TextDecoder().decode(file);
  const lines = text.trimEnd().split(/\r?\n/);
  const isBareGrid = lines.length === maze.height && lines.every((line) => line.length <= maze.width);
  return isBareGrid || FORMAT_NAMES.some((name) => name !== "png" && format(maze, name) === text);
}
