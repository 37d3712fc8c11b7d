import { MazeError } from "../../core/errors";
import type { Reading } from "../types";
import { Alphabet } from "./drawing";
import { type Line, quoted } from "./decode";
import { paint } from "./paint";
import { MOVING_AI, TERRAIN } from "./read-moving-ai";

const LONGEST_HEADER = 20;

/** A Moving AI map that is not exactly as published, or whose walls the user names. */
export function readUntidyMap(all: Line[], wall?: string): Reading | undefined {
  const lines = all.map(({ text, number }) => ({ text: text.trim(), number })).filter(({ text }) => text);
  const first = lines.slice(0, LONGEST_HEADER).findIndex(({ text }) => /^map$/i.test(text)) + 1;
  const header = lines
    .slice(0, first)
    .map(({ text }) => text)
    .join("\n");
  const [height, width] = [/height\s+(\d+)/i, /width\s+(\d+)/i].map((field) =>
    Number(field.exec(header)?.[1]),
  );
  if (!(height > 0 && width > 0)) return undefined;

  const unknown = new RegExp(`[^${TERRAIN.walls}${TERRAIN.floors}]`);
  const last = lines.findLastIndex(({ text }) => text.length === width || !unknown.test(text));
  const body = lines.slice(first, last + 1);
  const mismatch = (fact: string): MazeError =>
    new MazeError(
      `The header says that the map is ${width}x${height}, but ${fact}. Correct one or the other.`,
    );
  for (const { text, number } of body) {
    const column = wall === undefined ? text.search(unknown) : -1;
    if (column >= 0) {
      throw new MazeError(
        `Line ${number}, column ${column + 1}: ${quoted(text[column])} is no Moving AI terrain.\n` +
          "Use . for ground and @ for wall, or name all the walls with --wall.",
      );
    }
    if (text.length !== width) throw mismatch(`line ${number} is ${text.length} wide`);
  }
  if (body.length !== height) throw mismatch(`it is ${body.length} high`);
  const drawing = { rows: body.map(({ text }) => text), width, alphabet: new Alphabet() };
  return { ...paint(drawing, [...(wall ?? TERRAIN.walls)]), readAs: MOVING_AI };
}
