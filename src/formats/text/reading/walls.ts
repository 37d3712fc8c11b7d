import { option } from "../../../core/errors";
import type { Ends } from "../../../core/maze";
import { quoted } from "../decode";
import { type Census, commonest, type Drawing, isNumber, placeOfSymbol, refuse } from "./drawing";
import { isPlainFloor, isTrail, mayBeMark } from "./marks";

export const SOLIDS = [..."#█▓%■▇🧱"];
const USUAL_WALLS = [..."XxWw@▒🟫"];
export const USUAL_FLOORS = [..."0oOF⬜□*-"];

/** Returns the one or two commonest symbols, leaving out marks. */
export function terrainOf(census: Census): string[] {
  const total = [...census.values()].reduce((sum, count) => sum + count, 0);
  const symbols = [...census.keys()].filter((symbol) => !mayBeMark(symbol, census.get(symbol)!, total));
  // However long a route or however many gems a matrix has, its values are still 0 and 1.
  return census.has("0") && census.has("1") && /\d|C/.test(symbols[0]) ? ["1", "0"] : symbols.slice(0, 2);
}

/**
 * Finds the wall among the `unknown` symbols, where neither the user nor the file has named it.
 * Where it had to choose between two values, it returns the other too.
 */
export function findWall(drawing: Drawing, unknown: Census, ends: Ends[]): [wall?: string, other?: string] {
  const terrain = terrainOf(unknown);
  const drawn = terrain.filter((symbol) => !isPlainFloor(symbol));
  const areNumbers = drawn.length === 2 && drawn.every(isNumber);
  const areCosts = areNumbers && !drawn.includes("0") && [...unknown.keys()].filter(isNumber).length > 2;
  if (areNumbers && !areCosts) return chooseOfTwo(drawing, drawn, ends);

  const rim = outerWallOf(drawing);
  const isPlain = unknown.has(" ") || drawn.length < terrain.length;
  // Where walls are few, the commonest symbols may be the floor and a route. A lone solid may be a mark.
  const few = drawn.length === 2 ? [...SOLIDS, ...USUAL_WALLS] : SOLIDS;
  const isSparseWall = (symbol: string): boolean => unknown.get(symbol)! > (drawn.length === 1 ? 1 : 0);
  const evidence = [
    isPlain && (drawn.includes(rim) || (rim === "." && unknown.size === 2 && unknown.has(" "))) && rim,
    terrain.find((symbol) => SOLIDS.includes(symbol)),
    /^[A-NP-Z]$/i.test(rim) && drawn.includes(rim) && enclosesMaze(drawing, rim) && rim,
    USUAL_WALLS.find((symbol) => terrain.includes(symbol)),
    (areCosts || drawn.every(isTrail)) && few.find(isSparseWall),
    terrain.length === 2 && drawn.length === 1 && drawn[0],
  ];
  const wall = evidence.find((symbol): symbol is string => Boolean(symbol));
  return wall || drawn.length < 2 || areCosts ? [wall] : chooseOfTwo(drawing, drawn, ends);
}

/** The wall makes an outer wall; or else the ends do not stand on it; or else it is the customary one. */
function chooseOfTwo(drawing: Drawing, values: string[], ends: Ends[]): [wall: string, other: string] {
  const likelihood = (value: string): number =>
    USUAL_FLOORS.includes(value) ? -2 : ["1", "-1"].indexOf(value);
  const [usual, other] = values.toSorted((a, b) => likelihood(b) - likelihood(a));
  const rim = outerWallOf(drawing);
  const under = valuesUnderEnds(drawing, ends) ?? (rim ? [] : cornerValues(drawing, usual));
  const floor =
    under.every((value) => value === under[0]) && values.includes(under[0]) ? under[0] : undefined;

  // A clear rim round an open field looks like an outer wall, but has the ends on it or no maze inside.
  const hasEndsOnRim = floor === rim && under.length > 1;
  if (rim === usual && (!hasEndsOnRim || enclosesMaze(drawing, rim))) return [usual, other];
  if (rim === other && !hasEndsOnRim && enclosesMaze(drawing, rim)) return [other, usual];
  if (floor === usual) return [other, usual];
  if (floor === other || likelihood(usual) > likelihood(other)) return [usual, other];
  const fault = `cannot tell whether ${quoted(usual)} or ${quoted(other)} is wall`;
  const advice = `Say which with ${option("wall", usual)} or ${option("wall", other)}`;
  return refuse(placeOfSymbol(drawing, usual), fault, advice);
}

/** Returns the values under the ends that are given as numbers, in whichever order those fit the drawing. */
function valuesUnderEnds({ rows }: Drawing, versions: Ends[]): string[] | undefined {
  const values = versions.map(({ from, to }) =>
    [from, to].flatMap((end) => (end ? [rows[end[1]]?.[end[0]]] : [])),
  );
  return values[0].length > 0 ? values.filter((version) => version.every(Boolean)).flat() : undefined;
}

/** With no ends given or marked, a route runs from corner to corner, unless the edge is mostly wall. */
function cornerValues(drawing: Drawing, usualWall: string): string[] {
  const { rows, width, census } = drawing;
  const isWalled =
    Math.min(width, rows.length) > 2 && gapsRound(drawing, usualWall) * 3 < 2 * (width + rows.length - 2);
  return census.size > 2 || isWalled ? [] : [rows[0][0], rows.at(-1)![width - 1]];
}

/** Counts the tiles round the edge that are not `wall`. */
function gapsRound({ rows, width }: Drawing, wall: string): number {
  let gaps = 0;
  rows.forEach((row, y) => {
    const step = y === 0 || y === rows.length - 1 ? 1 : Math.max(width - 1, 1);
    for (let x = 0; x < width; x += step) if (row[x] !== wall) gaps++;
  });
  return gaps;
}

/** Returns the symbol that makes an outer wall with at most a few gaps, or "" if none does. */
export function outerWallOf(drawing: Drawing): string {
  const { rows, width } = drawing;
  const length = 2 * (width + rows.length - 2);
  const corners = [rows[0], rows.at(-1)!].flatMap((row) => [row[0], row[width - 1]]);
  const wall = commonest(corners) ?? "";
  const gaps = gapsRound(drawing, wall);
  const openCorners = corners.filter((corner) => corner !== wall).length;
  // The edge of a small grid can be wall by chance, so it is held to more.
  const isWall =
    length < 24 ? gaps <= 2 && openCorners === 0 : gaps <= Math.max(3, length / 10) && openCorners < 2;
  return isWall && Math.min(width, rows.length) > 2 ? wall : "";
}

/** A maze is two fifths floor, in passages and not specks. It has inner walls, unless it is a corridor or a room. */
function enclosesMaze({ rows, width, census }: Drawing, rim: string): boolean {
  const area = (width - 2) * (rows.length - 2);
  let [walls, specks] = [0, 0];
  for (let y = 1; y < rows.length - 1; y++) {
    const [above, row, below] = [rows[y - 1], rows[y], rows[y + 1]];
    for (let x = 1; x < width - 1; x++) {
      if (row[x] === rim) walls++;
      else if (row[x - 1] === rim && row[x + 1] === rim && above[x] === rim && below[x] === rim) specks++;
    }
  }
  // A mark could stand on either value, so it does not count as floor.
  const floors = area - walls - [...census.values()].filter((count) => count === 1).length;
  const isCorridorOrRoom = Math.min(width, rows.length) === 3 || area > 9;
  return floors >= area * 0.4 && specks * 10 < floors && (walls > 0 || isCorridorOrRoom);
}
