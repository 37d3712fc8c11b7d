// A file is decoded, its drawing is found, split into symbols and turned into tiles, and one legend is settled.
// Each stage hands on a value and is never called again. None of them asks whether a route exists.
import { MazeError } from "../../../core/errors";
import type { Input, Reading, TextOptions } from "../../types";
import { type Line, linesOf, textOf } from "../decode";
import { drawingOfRows, findArray } from "./arrays";
import { withBlankRows } from "./blank-rows";
import { splitCharacters } from "./characters";
import { type OnDoubt, type Page, refuse } from "./drawing";
import { checkPossibleEnds, checkUnknownSymbols } from "./drawn-routes";
import { settleLegend } from "./legend";
import { linesToTiles } from "./line-drawing";
import { readMovingAi } from "./moving-ai";
import { statementOf, withStatedEnds } from "./notes";
import { findDrawnLines } from "./page";
import { joinPairs } from "./pairs";
import { checkStatedSize } from "./stated-size";
import { layTiles, paddingOf } from "./tiles";
import { unfoldBlocks } from "./unfold";
import { splitValues } from "./values";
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
    return readPage(array, array.fields?.weighted === true ? { ...options, weighted: true } : options);
  const all = linesOf(withoutAssignment(text));
  const lines = all.filter(({ text }) => /\S/.test(text) && !/^\s*```/.test(text));
  const mayBeWallBits = options.wall === undefined && !options.weighted;
  // These formats define their own symbols, and so need no legend.
  const fixed = readMovingAi(lines, options) ?? (mayBeWallBits && (readHex(lines) ?? readNum(lines)));
  return fixed || readPage(findDrawing(all, options, refuse), options);
}

export function readRows(rows: unknown[], options: TextOptions): Reading {
  const drawing = drawingOfRows(rows, (x, y) => `Row ${y + 1}, value ${x + 1}`);
  return readPage({ drawing, notes: [] }, options);
}

/** Puts the drawing in a text such as `maze = """..."""` on lines of its own. */
function withoutAssignment(text: string): string {
  return text.includes("=") ? text.replace(/^[\w :]{1,40}= ?("""|'{3}|`)\\?([^]*?)\1.*/m, "$2") : text;
}

export function findDrawing(all: readonly Line[], options: TextOptions, onDoubt: OnDoubt): Page {
  const { wall = "", cost, weighted } = options;
  const [lines, notes] = findDrawnLines(all, wall + [...(cost?.keys() ?? [])].join(""));
  // Costs, and the marks in our own matrix format, can count up like a table's labels.
  const mayHaveLabels =
    !notes.some(({ text }) => text.includes("is wall")) && !(weighted && /^\s*\d/.test(lines[0].text));
  const table = splitValues(lines, all, mayHaveLabels, onDoubt);
  const rows = withBlankRows(lines, all, !table || table.census.has(" "), onDoubt);
  const drawing = table ?? splitCharacters(rows, all, onDoubt);
  const header = notes.filter(({ number }) => number < lines[0].number);
  return { drawing, notes: notes.map(({ text }) => text), header };
}

function readPage(page: Page, options: TextOptions): Reading {
  // The wall option makes any drawing a grid of tiles.
  const shaped =
    options.wall === undefined && (unfoldBlocks(page.drawing) ?? linesToTiles(page.drawing, options));
  const drawing = shaped || (joinPairs(page.drawing) ?? page.drawing);
  checkStatedSize(page, drawing);
  const statement = statementOf({ ...page, drawing }, options);
  const legend = settleLegend(drawing, statement, options);
  const reading = withStatedEnds(layTiles(drawing, legend, paddingOf(drawing, legend)), statement, options);
  checkUnknownSymbols(drawing, legend, reading, options);
  checkPossibleEnds(drawing, legend, reading, options);
  return reading;
}
