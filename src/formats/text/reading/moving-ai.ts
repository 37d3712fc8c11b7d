import { option, printable } from "../../../core/errors";
import { WALL } from "../../../core/grid";
import type { Reading, TextOptions } from "../../types";
import { type Line, quoted } from "../decode";
import { MOVING_AI } from "./clean-files";
import { drawingOf, type PlaceOf, placeOfSymbol, refuse } from "./drawing";
import { layTiles } from "./tiles";

const TERRAIN = MOVING_AI.walls + MOVING_AI.floors;

/** Reads a Moving AI map, however it was saved. Returns nothing for other files. */
export function readMovingAi(lines: readonly Line[], options: TextOptions): Reading | undefined {
  const { from, wall, cost: costs } = options;
  const texts = lines.map(({ text }) => text.trim());
  const top = texts.slice(0, 12).findIndex((text) => /^map$/i.test(text)) + 1;
  const header = texts.slice(0, top).join("\n");
  const [height, width] = [/height\s+(\d+)/i, /width\s+(\d+)/i].map((line) => Number(line.exec(header)?.[1]));
  const placeOf: PlaceOf = (x, y) => `Line ${(lines[top + y] ?? lines.at(-1)).number}, column ${x + 1}`;
  if (!(height > 0 && width > 0)) {
    if (texts[0] !== "type octile") return undefined;
    refuse(placeOf(0, -top), "this header is not whole", "Give the height, the width and map, a line each");
  }

  const isRow = (text: string): boolean => text.length === width || /^[.@GOSTW]+$/.test(text);
  const rows = texts.slice(top, texts.findLastIndex(isRow) + 1);
  const refuseSize = (y: number, fault: string): never =>
    refuse(placeOf(0, y), `the header says that the map is ${width}x${height}, but ${fault}`, "Correct one");
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd >= 0) refuseSize(odd, `this row is ${rows[odd].length} wide`);
  if (rows.length !== height) refuseSize(0, `it is ${rows.length} high`);

  const drawing = drawingOf(rows, placeOf);
  const symbols = [...drawing.census.keys()];
  const unknown = symbols.find((symbol) => !TERRAIN.includes(symbol) && !costs?.has(symbol));
  if (unknown && wall === undefined) {
    const advice = `Use . for ground and @ for wall, or give ${option("cost", `${printable(unknown)}=1`)}`;
    refuse(placeOfSymbol(drawing, unknown), `${quoted(unknown)} is no Moving AI terrain`, advice);
  }
  // Water can be crossed, but not entered from land, so a route that starts in it stays in it.
  const isAfloat = from && rows[from[1]]?.[from[0]] === "W" && !costs?.has("W");
  const blocking = wall ?? (isAfloat ? TERRAIN.replace("W", "") : MOVING_AI.walls);
  const walls = symbols.filter((symbol) =>
    costs?.has(symbol) ? costs.get(symbol) === 0 : blocking.includes(symbol),
  );
  return layTiles(drawing, { walls, costs, summary: MOVING_AI.name }, WALL);
}
