// A file is decoded, its drawing is found, split into symbols and turned into tiles, and one legend is settled.
// Each stage hands on a value and is never called again. None of them asks whether a route exists.
import { MazeError } from "../../../core/errors";
import type { Input, Reading, TextOptions } from "../../types";
import { type Line, linesOf, textOf } from "../decode";
import { drawingOfRows, findArray } from "./arrays";
import { splitBlocks } from "./blocks";
import { checkRowLengths, checkSymbols } from "./checks";
import type { Found } from "./drawing";
import { settleLegend } from "./legend";
import { linesToTiles } from "./line-drawing";
import { readMovingAi } from "./moving-ai";
import { statementOf, withOtherGoals, withStatedEnds } from "./notes";
import { findDrawnLines } from "./page";
import { joinPairs } from "./pairs";
import { splitIntoSymbols } from "./symbols";
import { layTiles } from "./tiles";
import { readHex, readMaz, readNum } from "./wall-bits";

/** Reads any maze that is not a picture, however it was saved. */
export function readText(input: Input, options: TextOptions): Reading {
  const maz = readMaz(input);
  if (maz) return maz;
  const text = textOf(input);
  if (/^\s*maze level *[\r\n]/i.test(text))
    throw new MazeError("This is a level, which can only be played or solved.");
  const array = findArray(text);
  // A JSON object may say for itself that its numbers are costs.
  if (array)
    return readDrawing(array, array.fields?.weighted === true ? { ...options, weighted: true } : options);
  const lines = linesOf(withoutAssignment(text));
  return readFixedFormat(lines, options) ?? readDrawing(findDrawing(lines, options), options);
}

export function readRows(rows: unknown[], options: TextOptions): Reading {
  const drawing = drawingOfRows(rows, (x, y) => `Row ${y + 1}, value ${x + 1}`);
  return readDrawing({ drawing, notes: [] }, options);
}

/** These formats define their own symbols, and so need no legend. */
function readFixedFormat(all: readonly Line[], options: TextOptions): Reading | undefined {
  const lines = all.filter(({ text }) => /\S/.test(text) && !/^\s*```/.test(text));
  const mayBeWallBits = options.wall === undefined && !options.weighted;
  return readMovingAi(lines, options) ?? (mayBeWallBits ? (readHex(lines) ?? readNum(lines)) : undefined);
}

export function findDrawing(all: readonly Line[], { wall = "", cost, weighted }: TextOptions): Found {
  const [lines, notes] = findDrawnLines(all, wall + [...(cost?.keys() ?? [])].join(""));
  // Costs, and the marks in our own matrix format, can count up like a table's labels.
  const mayHaveLabels =
    !notes.some((note) => note.includes("is wall")) && !(weighted && /^\s*\d/.test(lines[0].text));
  const beyond = [all[lines[0].number - 2], all[lines.at(-1)!.number]];
  return { drawing: splitIntoSymbols(lines, mayHaveLabels, beyond), notes };
}

/** Puts the drawing in a text such as `maze = """..."""` on lines of its own. */
function withoutAssignment(text: string): string {
  const opening = text.includes("=") && /^[\w :]{1,40}= ?("""|'{3}|`)\\?/m.exec(text);
  const start = opening ? opening.index + opening[0].length : 0;
  const end = opening ? text.indexOf(opening[1], start) : -1;
  if (!opening || end < 0) return text;
  return text.slice(0, opening.index) + text.slice(start, end) + text.slice(end).replace(/^.*/, "");
}

function readDrawing(found: Found, options: TextOptions): Reading {
  const drawn = found.drawing;
  // The wall option makes any drawing a grid of tiles.
  const shaped =
    options.wall === undefined ? (splitBlocks(drawn) ?? linesToTiles(drawn, options)) : undefined;
  const drawing = shaped ?? joinPairs(drawn) ?? drawn;
  const statement = statementOf({ ...found, drawing }, options);
  const legend = settleLegend(drawing, statement, options);
  const tiles = layTiles(drawing, legend, checkRowLengths(drawing, legend));
  const reading = withOtherGoals(withStatedEnds(tiles, statement.ends, options), found.fields?.otherGoals);
  checkSymbols(drawing, legend, reading, options);
  return reading;
}
