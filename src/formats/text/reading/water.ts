import { DX, DY } from "../../../core/directions";
import type { Drawing } from "./drawing";
import type { Row } from "./rows";

/** Our own text draws a route in dots and a search in `~`. But where the dots are open ground, `~` may be water. */
export function mayHaveWater(drawing: Drawing): boolean {
  const { rows, census } = drawing;
  const hasDots = (row: Row = "", x: number): boolean =>
    row[x] === "." && row[x + 1] === "." && row[x + 2] === ".";
  const isField =
    !census.has(" ") &&
    rows.some((row, y) => [...row].some((_, x) => hasDots(row, x) && hasDots(rows[y + 1], x)));
  return isField && !isDepthFirstRoute(drawing, 4) && !isDepthFirstRoute(drawing, 8);
}

/** Only a depth-first route of ours fills a field. It always goes on in the last of the directions that it can. */
function isDepthFirstRoute({ rows, census }: Drawing, directions: number): boolean {
  const unwalked = rows.map((row) => [...row]);
  let y = rows.findIndex((row) => row.includes("S"));
  let x = rows[y]?.indexOf("S");
  const canGo = (dx: number, direction: number, _: unknown, dy = DY[direction]): boolean =>
    direction < directions &&
    /^[.E]$/.test(unwalked[y + dy]?.[x + dx]) &&
    rows[y][x + dx] !== "#" &&
    rows[y + dy][x] !== "#";
  for (let dots = 0, direction; y >= 0 && (direction = DX.findLastIndex(canGo)) >= 0; dots++) {
    [x, y] = [x + DX[direction], y + DY[direction]];
    if (rows[y][x] === "E") return dots === census.get(".");
    unwalked[y][x] = " ";
  }
  return false;
}
