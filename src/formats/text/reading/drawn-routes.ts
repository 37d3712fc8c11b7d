// A symbol that draws a route is floor. These look only at what is drawn, and never search for a route.
import { option, printable } from "../../../core/errors";
import type { Point } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { unmarkedEnds } from "../../ends";
import type { Reading } from "../../types";
import { quoted } from "../decode";
import { isNumber, isTrail } from "./conventions";
import { type Drawing, placeOfSymbol, pointOfSymbol, refuse } from "./drawing";
import type { Legend } from "./legend";
import { IF_COSTS } from "./walls";

const END_OPTIONS = `${option("from")} and ${option("to")}`;

/** A lone symbol or two may be the ends, so no others are chosen in their place. */
export function checkPossibleEnds(
  drawing: Drawing,
  { possibleEnds = [] }: Legend,
  { starts, goals }: Reading,
  { from, to }: Ends,
): void {
  const [symbol] = possibleEnds;
  if (!symbol || possibleEnds.length > 2 || ((from ?? starts[0]) && (to ?? goals[0]))) return;
  const fault = `${quoted(symbol)}, at ${pointOfSymbol(drawing, symbol)}, may be an end`;
  refuse(placeOfSymbol(drawing, symbol), fault, `Give the ends with ${END_OPTIONS}`);
}

/** Refuses a symbol that has no meaning, unless it draws a route from one end to the other. */
export function checkUnknownSymbols(
  drawing: Drawing,
  { walls, unknown = [] }: Legend,
  reading: Reading,
  { from, to }: Ends,
): void {
  if (unknown.length === 0) return;
  // Numbers might be costs, unless there is just one of them besides a floor of 0 and the marks.
  const [number, another] = unknown.filter(isNumber);
  const floors = [...drawing.census.keys()].filter(
    (symbol) => isNumber(symbol) && ![number, ...walls].includes(symbol),
  );
  if (another || (number && floors.length > 0 && !floors.includes("0"))) {
    const advice = `${IF_COSTS}. Otherwise name the walls with ${option("wall")}, and any ends with ${END_OPTIONS}`;
    refuse(placeOfSymbol(drawing, number), "the grid has several numbers", advice);
  }

  const [first, last] = unmarkedEnds(reading.grid).map(({ at }) => at);
  const ends = [
    reading.starts[0] ? reading.starts : [first, from ?? first],
    reading.goals[0] ? reading.goals : [last, to ?? last],
  ];
  // The usual trails may draw a route together, with gaps. Any other symbol must be enough for it alone.
  const areTrailsRoute = drawsRoute(drawing, unknown.filter(isTrail), ends, 0);
  const isRoute = (symbol: string): boolean =>
    isTrail(symbol)
      ? areTrailsRoute && !" ~".includes(symbol)
      : walls.length > 0 && symbol.length <= 2 && drawsRoute(drawing, [symbol], ends, 1);
  const stray = unknown.find((symbol) => !isRoute(symbol));
  if (stray === undefined) return;
  if (stray === " ") refuse(placeOfSymbol(drawing, stray), "this value is empty", "Fill it in");
  if (/.[,;]|[,;]./.test(stray))
    refuse(
      placeOfSymbol(drawing, stray),
      `${quoted(stray)} is not one value`,
      "Put each row on its own line, with one kind of separator",
    );
  const [asFloor, asWall] = [1, 0].map((cost) => option("cost", `${printable(stray.slice(0, 20))}=${cost}`));
  const advice = [
    `Give ${asFloor} if it is floor, or ${asWall} if it is wall`,
    drawing.census.get(stray) === 1 && `If an end is not marked, give ${END_OPTIONS} as well`,
    isNumber(stray) && IF_COSTS,
  ];
  refuse(
    placeOfSymbol(drawing, stray),
    `cannot tell what ${quoted(stray)} is`,
    advice.filter(Boolean).join(". "),
  );
}

/** Whether the symbols lie beside one of the starts and one of the goals, and cover that `share` of the way. */
function drawsRoute(
  { rows, census, walls }: Drawing,
  symbols: string[],
  ends: (readonly Point[])[],
  share: number,
): boolean {
  // In a line drawing, a route may be drawn in the cells alone, which are two tiles apart.
  const reach = walls ? 2 : 1;
  const around = (at: number): [number, number] => [Math.max(at - reach, 0), at + reach + 1];
  const isTouched = ([x, y]: Point): boolean =>
    rows
      .slice(...around(y))
      .some((row) => [...row.slice(...around(x))].some((symbol) => symbols.includes(symbol)));
  const [from, to] = ends.map((places) => places.find(isTouched));
  const count = symbols.reduce((sum, symbol) => sum + census.get(symbol)!, 0);
  if (!from || !to || count < 2) return false;
  return (count + 1) * reach >= share * (Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]));
}
