import { option, printable } from "../../../core/errors";
import { FLOOR, WALL } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { unmarkedEnds } from "../../ends";
import type { Reading } from "../../types";
import { quoted } from "../decode";
import { commonest, type Drawing, isNumber, placeOfSymbol, refuse, type Row } from "./drawing";
import { drawsRoute } from "./drawn-routes";
import type { Legend } from "./legend";
import { isTrail } from "./marks";
import { IF_COSTS, refuseSeveralNumbers } from "./walls";

/**
 * Refuses a row of another length where the rows are not ragged. Otherwise returns what short rows end in:
 * floor where an editor may have trimmed spaces, and else wall.
 */
export function checkRowLengths(drawing: Drawing, { walls, starts = [], goals = [] }: Legend): number {
  const { rows, width, census, separated } = drawing;
  if (rows.every((row) => row.length === width)) return FLOOR;
  const marks = [...starts, ...goals];
  const floors = [...census.keys()].filter((symbol) => !walls.includes(symbol) && !marks.includes(symbol));
  const isSpaced = floors.length === 0 || floors.includes(" ");
  const usual = commonest(rows.map((row) => row.length));
  const endsIn = (row: Row, symbols: readonly string[]): boolean => symbols.includes(row.at(-1)!);

  // Trimming explains a short row, but not one that stops just short with a wall, nor one that sticks out.
  const sticksOut = (row: Row): boolean =>
    [...row.slice(usual)].some((end) => ![...marks, ..." →⇨←"].includes(end));
  const odd = rows.filter((row) =>
    isSpaced ? sticksOut(row) || (row.length === usual - 1 && endsIn(row, walls)) : row.length !== usual,
  );
  const even = rows.filter(
    (row) => row.length === usual && (!isSpaced || endsIn(row, walls) || endsIn(row, marks)),
  );
  const isTable = !isSpaced && (separated || floors.some(isNumber));
  const isRagged = !isTable && (odd.length > 2 || even.length * 2 <= rows.length);
  if (odd.length === 0 || isRagged) return isSpaced ? FLOOR : WALL;
  const place = drawing.placeOf(Math.min(odd[0].length, usual), rows.indexOf(odd[0]));
  const fault = `this row has ${odd[0].length} tiles, but others have ${usual}`;
  return refuse(place, fault, "Make them the same length");
}

/** Refuses a symbol that has no meaning, unless it draws a route from one end to the other. */
export function checkSymbols(drawing: Drawing, legend: Legend, reading: Reading, { from, to }: Ends): void {
  const { walls, unknown = [] } = legend;
  if (unknown.length === 0) return;
  const numbers = [...drawing.census.keys()].filter((symbol) => isNumber(symbol) && !walls.includes(symbol));
  // Numbers might be costs, unless there is just one of them besides a floor of 0 and the marks.
  const areCosts = unknown.filter(isNumber).length > 1 || (numbers.length > 1 && !numbers.includes("0"));
  if (areCosts && unknown.some(isNumber)) refuseSeveralNumbers(drawing, unknown.find(isNumber)!);

  const [first, last] = unmarkedEnds(reading.grid).map(({ at }) => at);
  const starts = reading.starts.length > 0 ? reading.starts : [first, from ?? first];
  const goals = reading.goals.length > 0 ? reading.goals : [last, to ?? last];
  // The usual trails may draw a route together, with gaps. Any other symbol must be enough for it alone.
  const areTrailsRoute = drawsRoute(drawing, unknown.filter(isTrail), [starts, goals], 0);
  const isRoute = (symbol: string): boolean =>
    isTrail(symbol)
      ? areTrailsRoute && !" ~".includes(symbol)
      : walls.length > 0 && symbol.length <= 2 && drawsRoute(drawing, [symbol], [starts, goals], 1);
  const stray = unknown.find((symbol) => !isRoute(symbol));
  if (stray === undefined) return;

  const place = placeOfSymbol(drawing, stray);
  if (stray === " ") refuse(place, "this value is empty", "Fill it in");
  const [asFloor, asWall] = [1, 0].map((cost) => option("cost", `${printable(stray.slice(0, 20))}=${cost}`));
  const advice = `Give ${asFloor} if it is floor, or ${asWall} if it is wall`;
  refuse(place, `cannot tell what ${quoted(stray)} is`, isNumber(stray) ? `${advice}. ${IF_COSTS}` : advice);
}
