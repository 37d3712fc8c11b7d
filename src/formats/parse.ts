import { MazeError, option } from "../core/errors";
import type { Ends } from "../core/maze";
import { type ParsedMaze, settleEnds } from "./ends";
import { checkSize, isPng } from "./input";
import { checkParseOptions, type ParseOptions } from "./parse-options";
import { readCleanMap, readCleanText } from "./text/reading/clean-files";
import { readCleanRows } from "./text/reading/clean-rows";
import type { Input, PictureHints, Reading, TextOptions } from "./types";

export type { ParsedMaze, ParseOptions };

/* eslint-disable @typescript-eslint/no-require-imports -- loaded on use */
const pictures = (): typeof import("./pictures/read-png") => require("./pictures/read-png");
const anyText = (): typeof import("./text/reading/read-text") => require("./text/reading/read-text");
/* eslint-enable @typescript-eslint/no-require-imports */

/** Returns the maze in a file's content, or in rows of numbers. Throws a MazeError where that is unclear. */
export function parse(input: Input | number[][], options: ParseOptions = {}): ParsedMaze {
  const checked = checkParseOptions(options);
  return settleEnds(read(input, checked), checked);
}

function read(input: Input | number[][], options: TextOptions & PictureHints & Ends): Reading {
  const { wall, cost, asMap } = options;
  if (asMap && (Array.isArray(input) || !isPng(input)))
    throw new MazeError(`Only a picture has pixels, so leave out ${option("asMap")}.`, "BAD_OPTION");
  if (Array.isArray(input)) return readCleanRows(input, options) ?? anyText().readRows(input, options);
  checkSize(input);
  if (isPng(input) && (cost || options.weighted))
    throw new MazeError("A picture has no terrain costs.", "BAD_OPTION");
  if (isPng(input)) return pictures().readPng(input, options);
  const clean =
    wall === undefined && !cost ? (readCleanMap(input, options) ?? readCleanText(input)) : undefined;
  return clean ?? anyText().readText(input, options);
}
