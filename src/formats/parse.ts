import type { Ends } from "../core/maze";
import { type ParsedMaze, settleEnds } from "./ends";
import { checkSize, isPng } from "./input";
import { readMovingAi } from "./text/read-moving-ai";
import { readPlain } from "./text/read-plain";
import { readZerosAndOnes } from "./text/read-zeros-and-ones";
import type { Input, Reading } from "./types";

export type { ParsedMaze };

export interface ParseOptions extends Ends {
  /** The characters that are wall. All others are then floor. */
  readonly wall?: string;
}

/* eslint-disable @typescript-eslint/no-require-imports -- loaded on use */
const pictures = (): typeof import("./pictures/read-png") => require("./pictures/read-png");
const anyText = (): typeof import("./text/read-text") => require("./text/read-text");
/* eslint-enable @typescript-eslint/no-require-imports */

/** The maze in a file's content, or in rows of numbers. Throws a MazeError where that is unclear. */
export function parse(input: Input | number[][], options: ParseOptions = {}): ParsedMaze {
  return settleEnds(read(input, options), options);
}

/** Clean files of the commonest kinds go first: they need no decoding, and none of the other readers. */
function read(input: Input | number[][], options: ParseOptions): Reading {
  const { wall } = options;
  if (Array.isArray(input)) return readZerosAndOnes(input, options) ?? anyText().readRows(input, options);
  checkSize(input);
  if (isPng(input)) return pictures().readPng(input, { wall });
  const clean = wall === undefined ? (readMovingAi(input) ?? readPlain(input)) : undefined;
  return clean ?? anyText().readText(input, options);
}
