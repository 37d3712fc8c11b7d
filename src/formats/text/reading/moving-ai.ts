import { option } from "../../../core/errors";
import { WALL } from "../../../core/grid";
import type { Reading, TextOptions } from "../../types";
import { type Line, quoted } from "../decode";
import { MOVING_AI } from "./clean-files";
import { drawingOf, placeOfSymbol, refuse } from "./drawing";
import { layTiles } from "./tiles";

/** Reads a Moving AI map, however it was saved. Returns nothing for other files. */
export function readMovingAi(
  all: readonly Line[],
  { from, wall, cost: costs = new Map() }: TextOptions,
): Reading | undefined {
  const lines = all.filter(({ text }) => /\S/.test(text) && !/^\s*```/.test(text));
  const top = lines.slice(0, 12).findIndex(({ text }) => /^\s*map\s*$/i.test(text)) + 1;
  const header = lines
    .slice(0, top)
    .map(({ text }) => text)
    .join("\n");
  const [height, width] = [/height\s+(\d+)/i, /width\s+(\d+)/i].map((field) =>
    Number(field.exec(header)?.[1]),
  );
  if (!(height > 0 && width > 0)) {
    if (!/^\s*type octile/.test(lines[0]?.text)) return undefined;
    refuse(
      `Line ${lines[0].number}, column 1`,
      "the header of this Moving AI map is not whole",
      "Give its height, its width and the word map, a line each",
    );
  }

  const texts = lines.slice(top).map(({ text }) => text.trim());
  const rows = texts.slice(
    0,
    texts.findLastIndex((text) => text.length === width || /^[.@GOSTW]+$/.test(text)) + 1,
  );
  const placeOf = (x: number, y: number): string =>
    `Line ${(lines[top + y] ?? lines.at(-1)).number}, column ${x + 1}`;
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0 || rows.length !== height) {
    const fault = `the header says that the map is ${width}x${height}, but ${odd >= 0 ? `this row is ${rows[odd].length} wide` : `it is ${rows.length} high`}`;
    refuse(placeOf(0, odd >= 0 ? odd : rows.length - 1), fault, "Correct one or the other");
  }
  const drawing = drawingOf(rows, { placeOf });
  const unknown = [...drawing.census.keys()].find(
    (symbol) => !(MOVING_AI.walls + MOVING_AI.floors).includes(symbol) && !costs.has(symbol),
  );
  if (unknown && wall === undefined) {
    const advice = `Use . for ground and @ for wall, or give it a cost with ${option("cost", `${unknown}=1`)}`;
    refuse(placeOfSymbol(drawing, unknown), `${quoted(unknown)} is no Moving AI terrain`, advice);
  }
  // Water can be crossed, but not entered from land, so a route that starts in it stays in it.
  const isAfloat = from && rows[from[1]]?.[from[0]] === "W" && !costs.has("W");
  const blocked = [...(wall ?? (isAfloat ? `@OT${MOVING_AI.floors}` : MOVING_AI.walls))];
  const walls = [...drawing.census.keys()].filter(
    (symbol) => (costs.get(symbol) ?? Number(!blocked.includes(symbol))) <= 0,
  );
  return layTiles(drawing, { walls, costs, summary: MOVING_AI.name }, WALL);
}
