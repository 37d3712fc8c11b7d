// A file is decoded, its drawing is found, split into symbols and turned into tiles, and one legend is settled.
// Each stage hands on a value and is never called again. None of them asks whether a route exists.
import { MazeError } from "../../../core/errors";
import type { Input, Reading, TextOptions } from "../../types";
import { type Line, linesOf, textOf } from "../decode";
import { drawingOfRows, findArray } from "./arrays";
import { splitBlocks } from "./blocks";
import { checkRowLengths, checkSymbols } from "./checks";
import type { Drawing } from "./drawing";
import { settleLegend } from "./legend";
import { linesToTiles } from "./line-drawing";
import { readMovingAi } from "./moving-ai";
import { statementOf, withStatedEnds } from "./notes";
import { findDrawnLines } from "./page";
import { joinPairs } from "./pairs";
import { splitIntoSymbols } from "./symbols";
import { layTiles } from "./tiles";
import { readHex, readMaz, readNum } from "./wall-bits";

/** A drawing, with the text round it or the other fields of its JSON object. */
interface Found {
  readonly drawing: Drawing;
  readonly notes: readonly string[];
  readonly fields?: Record<string, unknown>;
}

/** Reads any maze that is not a picture, however it was saved. */
export function readText(input: Input, options: TextOptions): Reading {
  const maz = readMaz(input);
  if (maz) return maz;
  const text = textOf(input);
  if (/^\s*maze level *[\r\n]/i.test(text)) {
    throw new MazeError(
      "This is a level, whose rules a plain maze cannot hold. It can be played and solved.",
    );
  }
  const array = findArray(text);
  if (array) return readDrawing(array, options);
  const lines = linesOf(withoutAssignment(text));
  const hasWallBits = options.wall === undefined && !options.weighted;
  const fixed =
    readMovingAi(lines, options) ?? (hasWallBits ? (readHex(lines) ?? readNum(lines)) : undefined);
  return fixed ?? readDrawing(findDrawing(lines, options), options);
}

export function readRows(rows: unknown[], options: TextOptions): Reading {
  return readDrawing({ drawing: drawingOfRows(rows), notes: [] }, options);
}

export function findDrawing(all: readonly Line[], { wall = "", cost, weighted }: TextOptions): Found {
  const [lines, notes] = findDrawnLines(all, wall + [...(cost?.keys() ?? [])].join(""));
  // Costs, and the marks in our own matrix format, can count up like a table's labels.
  const mayHaveLabels =
    !notes.some((note) => note.includes("is wall")) && !(weighted && /^\s*\d/.test(lines[0].text));
  return { drawing: splitIntoSymbols(lines, mayHaveLabels), notes };
}

/** Puts the drawing in a text such as `maze = """..."""` on lines of its own. */
function withoutAssignment(text: string): string {
  const opening = text.includes("=") && /^[\w :]{1,40}= ?("""|'{3}|`)\\?/m.exec(text);
  const start = opening ? opening.index + opening[0].length : 0;
  const end = opening ? text.indexOf(opening[1], start) : -1;
  if (!opening || end < 0) return text;
  return text.slice(0, opening.index) + text.slice(start, end) + text.slice(end).replace(/^.*/, "");
}

function readDrawing({ drawing: drawn, notes, fields }: Found, options: TextOptions): Reading {
  // The wall option makes any drawing a grid of tiles.
  const shaped =
    options.wall === undefined ? (splitBlocks(drawn) ?? linesToTiles(drawn, options.weighted)) : undefined;
  const drawing = shaped ?? joinPairs(drawn) ?? drawn;
  const statement = statementOf(drawing, notes, fields);
  const legend = settleLegend(drawing, statement, options);
  const tiles = layTiles(drawing, legend, checkRowLengths(drawing, legend));
  const reading = withStatedEnds(tiles, statement.ends, options);
  checkSymbols(drawing, legend, reading, options);
  return reading;
}
