import type { ParseOptions } from "../parse";
import type { Input, Reading } from "../types";
import { arrayIn, drawingOfRows } from "./arrays";
import type { Drawing } from "./drawing";
import { drawingOf } from "./layout";
import { linesOf, textOf } from "./decode";
import { pageOf } from "./page";
import { readDrawing } from "./read-drawing";
import { readUntidyMap } from "./read-untidy-map";
import { headerEnds, namedEnds, type StatedEnds, withStatedEnds } from "./stated-ends";

/** Any maze in text, however it was saved. */
export function readText(input: Input, options: ParseOptions): Reading {
  const text = textOf(input);
  const array = arrayIn(text);
  if (array) return readWithEnds(array.drawing, array.ends ?? namedEnds(text), options);
  const lines = linesOf(withoutAssignment(text));
  const map = readUntidyMap(lines, options.wall);
  if (map) return map;
  const drawing = drawingOf(pageOf(lines));
  return readWithEnds(drawing, headerEnds(drawing) ?? namedEnds(drawing.captions.join("\n")), options);
}

export function readRows(rows: unknown[], options: ParseOptions): Reading {
  return readDrawing(drawingOfRows(rows), options);
}

/** What stands between the quotes of a text such as `maze = """..."""`. */
function withoutAssignment(text: string): string {
  const [opening, quotes] = /^[\w :]{1,40}= ?("""|'{3}|`)\\?/.exec(text) ?? [];
  const end = opening ? text.indexOf(quotes!, opening.length) : -1;
  return end < 0 ? text : text.slice(opening!.length, end) + text.slice(end).replace(/^.*/, "");
}

function readWithEnds(drawing: Drawing, stated: StatedEnds, options: ParseOptions): Reading {
  // Ends in an unknown order are no clue to which value is wall.
  const { from, to } = stated.inEitherOrder
    ? options
    : { from: options.from ?? stated.from, to: options.to ?? stated.to };
  return withStatedEnds(readDrawing(drawing, { ...options, from, to }), stated, options);
}
