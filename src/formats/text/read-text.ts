import { MazeError } from "../../core/errors";
import { createGrid, type Point } from "../../core/grid";
import type { Ends } from "../../core/maze";
import type { Input } from "../input";
import type { ParseOptions } from "../parse";
import type { Reading } from "../types";
import { findDrawing } from "./drawing";
import { type Line, linesOf, quoted, textOf } from "./lines";
import { readArrays } from "./read-arrays";
import { readDrawing, withStatedEnds } from "./read-drawing";
import { MOVING_AI, TERRAIN } from "./read-moving-ai";
import { copyRectangle, decodeTiles } from "./rectangle";
import { type Drawing, toSymbols } from "./symbols";

/** Any maze in text, however it was saved. */
export function readText(input: Input, options: ParseOptions): Reading {
  const text = textOf(input);
  const arrays = readArrays(text, options);
  if (arrays) return arrays;
  const lines = linesOf(text);
  const map = readUntidyMap(lines, options.wall);
  if (map) return map;
  const drawing = toSymbols(findDrawing(lines));
  return withStatedEnds(headerEnds(drawing), options, (clues) => readDrawing(drawing, clues));
}

/** A header of three pairs of numbers is the size, the start and the goal. */
function headerEnds({ captions, width, rows }: Drawing): Ends {
  const pairs = captions.flatMap((text): Point[] => {
    const pair = /^(\d+)[\s,;]+(\d+)[\s,;]*$/.exec(text);
    return pair ? [[Number(pair[1]), Number(pair[2])]] : [];
  });
  if (pairs.length !== 3) return {};
  const [size, from, to] = pairs;
  if (size[0] === width && size[1] === rows.length) return { from, to };
  return size[0] === rows.length && size[1] === width ? { from: [from[1], from[0]], to: [to[1], to[0]] } : {};
}

/** A Moving AI map that is not exactly as published, or whose walls the user names. */
function readUntidyMap(all: Line[], wall?: string): Reading | undefined {
  const lines = all.map(({ text, number }) => ({ text: text.trim(), number })).filter(({ text }) => text);
  const last = lines.slice(0, 20).findIndex(({ text }) => /^map$/i.test(text));
  const header = lines.slice(0, Math.max(last, 0)).map(({ text }) => text);
  const [height, width] = [/height\s+(\d+)/i, /width\s+(\d+)/i].map((field) =>
    Number(field.exec(header.join("\n"))?.[1]),
  );
  if (!(height > 0 && width > 0)) return undefined;

  const terrain = TERRAIN.walls + TERRAIN.floors + (wall ?? "");
  const body = lines.slice(last + 1);
  const rows = body.slice(
    0,
    body.findLastIndex(({ text }) => text.length === width || !/[^@OTW.GS]/.test(text)) + 1,
  );
  const size = `The header says that the map is ${width} wide and ${height} high`;
  for (const { text, number } of rows) {
    const column = [...text].findIndex((char) => !terrain.includes(char) || char > "~");
    if (column >= 0) {
      throw new MazeError(
        `Line ${number}, column ${column + 1}: ${quoted(text[column])} is no Moving AI terrain.\n` +
          `Use . for ground and @ for wall, or name all the walls with --wall.`,
      );
    }
    if (text.length !== width)
      throw new MazeError(`${size}, but line ${number} has ${text.length} tiles. Correct one or the other.`);
  }
  if (rows.length !== height)
    throw new MazeError(`${size}, but it has ${rows.length} rows. Correct one or the other.`);
  const walls = wall ?? TERRAIN.walls;
  const grid = copyRectangle(rows.map(({ text }) => `${text}\n`).join(""), 0) ?? createGrid(width, height);
  decodeTiles(grid, {
    walls,
    floors: [...terrain].filter((char) => !walls.includes(char)).join(""),
    marks: "",
  });
  return { grid, starts: [], goals: [], readAs: MOVING_AI };
}
