// A symbol that draws a route is floor. These look only at what is drawn, and never search for a route.
import { DX, DY } from "../../../core/directions";
import type { Point } from "../../../core/grid";
import type { Drawing, Row } from "./drawing";

/** Whether the symbols lie beside one of the starts and one of the goals, and cover that `share` of the way. */
export function drawsRoute(
  drawing: Drawing,
  symbols: string[],
  ends: (readonly Point[])[],
  share: number,
): boolean {
  // In a line drawing, a route may be drawn in the cells alone, which are two tiles apart.
  const reach = drawing.walls ? 2 : 1;
  const around = <Item>(items: ArrayLike<Item>, at: number): Item[] =>
    Array.from({ length: reach * 2 + 1 }, (_, step) => items[at - reach + step]);
  const isTouched = ([x, y]: Point): boolean =>
    around(drawing.rows, y).some((row = "") => around(row, x).some((symbol) => symbols.includes(symbol)));
  const [from, to] = ends.map((places) => places.find(isTouched));
  const count = symbols.reduce((sum, symbol) => sum + drawing.census.get(symbol)!, 0);
  if (!from || !to || count < 2) return false;
  return (count + 1) * reach >= share * (Math.abs(from[0] - to[0]) + Math.abs(from[1] - to[1]));
}

/** Our own text draws a route in dots and a search in `~`. But where the dots are open ground, `~` may be water. */
export function mayHaveWater(drawing: Drawing): boolean {
  const { rows, census } = drawing;
  if (census.has(" ") || !census.has(".")) return false;
  const hasDots = (row: Row = "", x: number): boolean =>
    row[x] === "." && row[x + 1] === "." && row[x + 2] === ".";
  const isField = rows.some((row, y) => [...row].some((_, x) => hasDots(row, x) && hasDots(rows[y + 1], x)));
  return isField && !isDepthFirstRoute(drawing, 4) && !isDepthFirstRoute(drawing, 8);
}

/** Only a depth-first route of ours fills a field. It always goes on in the last of the directions that it can. */
function isDepthFirstRoute({ rows, width, census }: Drawing, directions: number): boolean {
  let y = rows.findIndex((row) => row.includes("S"));
  if (y < 0) return false;
  let x = rows[y].indexOf("S");
  const isWalked = new Uint8Array(width * rows.length);
  const canGo = (dx: number, direction: number): boolean => {
    const [nextX, nextY] = [x + dx, y + DY[direction]];
    const isAhead = /^[.E]$/.test(rows[nextY]?.[nextX]) && !isWalked[nextY * width + nextX];
    return direction < directions && isAhead && rows[y][nextX] !== "#" && rows[nextY][x] !== "#";
  };
  for (let dots = 0; ; dots++) {
    const direction = DX.findLastIndex(canGo);
    if (direction < 0) return false;
    [x, y] = [x + DX[direction], y + DY[direction]];
    if (rows[y][x] === "E") return dots === census.get(".");
    isWalked[y * width + x] = 1;
  }
}
