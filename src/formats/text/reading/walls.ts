import { DX, DY, SIDES } from "../../../core/directions";
import { option } from "../../../core/errors";
import type { Point } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { quoted } from "../decode";
import { isNumber, isPlainFloor, isTrail, SOLID_WALLS, USUAL_FLOORS, USUAL_WALLS } from "./conventions";
import { type Census, type Drawing, placeOfSymbol, pointOfSymbol, refuse } from "./drawing";
import { mainSymbolsOf, mayBeOurText } from "./marks";
import { EITHER, enclosesMaze, isOneLine, outerWallOf, shareOfEdge, wallOfTwo } from "./two-values";

export const IF_COSTS = `If the numbers are costs, give ${option("weighted", true)}`;

/**
 * Finds the wall among the `unknown` symbols, where neither the user nor the file has named it.
 * Where it had to choose between two values, it returns the other too.
 */
export function findWall(drawing: Drawing, unknown: Census, ends: Ends[]): [wall?: string, other?: string] {
  const terrain = mainSymbolsOf(unknown);
  const drawn = terrain.filter((symbol) => !isPlainFloor(symbol));
  if (drawn.length === 2 && drawn.every(isNumber)) return chooseOfTwo(drawing, drawn, ends);
  const rim = outerWallOf(drawing) ?? "";
  const hasPlainFloor = unknown.has(" ") || drawn.length < terrain.length;
  const isLetterRoundMaze = /^[A-NP-Z]$/i.test(rim) && !hasPlainFloor && enclosesMaze(drawing, rim);
  // Where walls are few, the commonest symbols may be the floor and a route. A lone solid may be a mark.
  const sparse = drawn.length === 2 ? [...SOLID_WALLS, ...USUAL_WALLS] : SOLID_WALLS;
  const mayBeWallToo = (symbol: string): boolean =>
    !isTrail(symbol) && !USUAL_FLOORS.includes(symbol) && shareOfEdge(drawing, symbol) > 2 / 3;
  // Dots among spaces are the wall, unless they are a route that our own text draws across an empty field.
  const areDotsAmongSpaces = terrain.includes(".") && terrain.includes(" ");
  const evidence = [
    // A .ber map may have no floor but its marks.
    drawn.includes(rim) && (hasPlainFloor || unknown.has("P") || isLetterRoundMaze) && rim,
    terrain.find((symbol) => SOLID_WALLS.includes(symbol)),
    USUAL_WALLS.find(
      (wall) => terrain.includes(wall) && !drawn.some((other) => other !== wall && mayBeWallToo(other)),
    ),
    drawn.every(isTrail) && sparse.find((symbol) => unknown.get(symbol)! > (drawn.length > 0 ? 1 : 0)),
    terrain.length === 2 && drawn.length === 1 && drawn[0],
    areDotsAmongSpaces && (!mayBeOurText(unknown) || shareOfEdge(drawing, ".") === 1) && ".",
  ];
  const wall = evidence.find((symbol): symbol is string => Boolean(symbol));
  if (drawn.length < 2) return [wall];
  if (!wall) return chooseOfTwo(drawing, drawn, ends);
  const ground = drawn.find((symbol) => symbol !== wall)!;
  return shareOfEdge(drawing, ground) > 2 / 3 && isOneLine(drawing, wall, ground) && joinsMarks(drawing, wall)
    ? refuseBoth(drawing, wall, ground)
    : [wall];
}

/** Whether the drawing has two lone symbols and both are beside the `line`, which may then be a path. */
function joinsMarks(drawing: Drawing, line: string): boolean {
  const marks = [...drawing.census].flatMap(([symbol, count]) =>
    count === 1 ? [pointOfSymbol(drawing, symbol)] : [],
  );
  const isBeside = ([x, y]: Point): boolean =>
    SIDES.some((side) => drawing.rows[y + DY[side]]?.[x + DX[side]] === line);
  return marks.length === 2 && marks.every(isBeside);
}

/** Where the drawing does not show which is wall, custom does, if there is one. */
function chooseOfTwo(drawing: Drawing, values: string[], ends: Ends[]): [wall: string, other: string] {
  const likelihood = (value: string): number =>
    /^[0oOF⬜□*]$/.test(value) ? -2 : ["1", "-1"].indexOf(value);
  const [usual, other] = values.toSorted((a, b) => likelihood(b) - likelihood(a));
  const wall = wallOfTwo(drawing, [usual, other], ends, drawing.census.size > 2);
  const hasCustom = likelihood(usual) > likelihood(other);
  if (wall === other) return [other, usual];
  if (hasCustom ? wall !== EITHER : wall === usual && enclosesMaze(drawing, usual)) return [usual, other];
  return refuseBoth(drawing, usual, other);
}

function refuseBoth(drawing: Drawing, usual: string, other: string): never {
  const advice = `Say which with ${option("wall", usual)} or ${option("wall", other)}`;
  const fault = `cannot tell whether ${quoted(usual)} or ${quoted(other)} is wall`;
  return refuse(placeOfSymbol(drawing, usual), fault, isNumber(usual) ? `${advice}. ${IF_COSTS}` : advice);
}
