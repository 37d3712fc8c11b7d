import { option } from "../../../core/errors";
import type { Ends } from "../../../core/maze";
import { quoted } from "../decode";
import { type Census, type Drawing, isNumber, placeOfSymbol, refuse } from "./drawing";
import { isPlainFloor, isTrail, mayBeMark } from "./marks";
import { enclosesMaze, outerWallOf, wallOfTwo } from "./two-values";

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
  if (drawn.length === 2 && drawn.every(isNumber)) {
    const areCosts = !drawn.includes("0") && [...unknown.keys()].filter(isNumber).length > 2;
    return areCosts ? refuseSeveralNumbers(drawing, drawn[1]) : chooseOfTwo(drawing, drawn, ends);
  }
  const rim = outerWallOf(drawing) ?? "";
  const hasPlainFloor = unknown.has(" ") || drawn.length < terrain.length;
  const [otherThanRim] = terrain.filter((symbol) => symbol !== rim);
  // Where walls are few, the commonest symbols may be the floor and a route. A lone solid may be a mark.
  const sparse = drawn.length === 2 ? [...SOLIDS, ...USUAL_WALLS] : SOLIDS;
  const isSparseWall = (symbol: string): boolean => unknown.get(symbol)! > (drawn.length === 1 ? 1 : 0);
  const evidence = [
    hasPlainFloor && drawn.includes(rim) && rim,
    rim === "." && unknown.size === 2 && unknown.has(" ") && rim,
    terrain.find((symbol) => SOLIDS.includes(symbol)),
    /^[A-NP-Z]$/i.test(rim) && drawn.includes(rim) && enclosesMaze(drawing, rim, otherThanRim) && rim,
    USUAL_WALLS.find((symbol) => terrain.includes(symbol)),
    drawn.every(isTrail) && sparse.find(isSparseWall),
    terrain.length === 2 && drawn.length === 1 && drawn[0],
    // A .ber map may have no floor but its marks.
    drawn.length === 1 && rim === "1" && unknown.has("P") && rim,
  ];
  const wall = evidence.find((symbol): symbol is string => Boolean(symbol));
  return wall || drawn.length < 2 ? [wall] : chooseOfTwo(drawing, drawn, ends);
}

/** Where the drawing does not show which is wall, custom does, if there is one. */
function chooseOfTwo(drawing: Drawing, values: string[], ends: Ends[]): [wall: string, other: string] {
  const likelihood = (value: string): number =>
    USUAL_FLOORS.includes(value) ? -2 : ["1", "-1"].indexOf(value);
  const [usual, other] = values.toSorted((a, b) => likelihood(b) - likelihood(a));
  const wall = wallOfTwo(drawing, [usual, other], ends, drawing.census.size > 2);
  if (wall === other) return [other, usual];
  if (wall === usual || likelihood(usual) > likelihood(other)) return [usual, other];
  const fault = `cannot tell whether ${quoted(usual)} or ${quoted(other)} is wall`;
  const advice = `Say which with ${option("wall", usual)} or ${option("wall", other)}`;
  return refuse(placeOfSymbol(drawing, usual), fault, advice);
}

export const IF_COSTS = `If the numbers are costs, give ${option("weighted", true)}`;

export function refuseSeveralNumbers(drawing: Drawing, number: string): never {
  const advice = `${IF_COSTS}. Otherwise name the walls with ${option("wall")}`;
  return refuse(placeOfSymbol(drawing, number), "the grid has several numbers", advice);
}
