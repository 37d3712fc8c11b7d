import { option } from "../../../core/errors";
import type { Ends } from "../../../core/maze";
import { ringOf } from "../../ends";
import { quoted } from "../decode";
import { type Census, type Drawing, isNumber, placeOfSymbol, refuse } from "./drawing";
import { isPlainFloor, isTrail, mayBeMark } from "./marks";

/** These are wall wherever they are drawn. Where a drawing has several, the commonest is. */
export const SOLIDS = [..."#█▓%■▇🧱"];
/** These are wall where they are one of the two commonest symbols. */
const USUAL_WALLS = [..."XxWw@▒🟫"];
/** These are floor where there are two values and nothing else shows which is wall. */
export const USUAL_FLOORS = [..."0oO⬜□*-"];

export interface Walls {
  readonly symbols: readonly string[];
  /** Of two values, the one that might have been wall instead. */
  readonly other?: string;
}

/** Returns the one or two commonest symbols, leaving out marks. */
export function terrainOf(census: Census): string[] {
  const total = [...census.values()].reduce((sum, count) => sum + count, 0);
  const symbols = [...census]
    .filter(([symbol, count]) => !mayBeMark(symbol, count, total))
    .map(([symbol]) => symbol);
  // However long a route drawn over a matrix is, its values are still 0 and 1.
  return census.has("0") && census.has("1") && /\d|C/.test(symbols[0]) ? ["1", "0"] : symbols.slice(0, 2);
}

/** Finds the wall among the `unknown` symbols, where neither the user nor the file has named it. */
export function findWalls(drawing: Drawing, unknown: Census, ends: readonly Ends[]): Walls {
  const terrain = terrainOf(unknown);
  const drawn = terrain.filter((symbol) => !isPlainFloor(symbol));
  const isMatrix = drawn.length === 2 && drawn.every(isNumber) && (drawn.includes("0") || unknown.size === 2);
  const hasSeveralNumbers = !isMatrix && [...unknown.keys()].filter(isNumber).length > 2;
  const rim = outerWallOf(drawing);
  const isRimRoundFloor = drawn.includes(rim)
    ? terrain.some(isPlainFloor) || unknown.has(" ")
    : rim === "." && unknown.has(" ") && unknown.size === 2;
  const solid = terrain.find((symbol) => SOLIDS.includes(symbol));
  const isRimOfLetters =
    !solid && /^[A-NP-Z]$/i.test(rim) && drawn.includes(rim) && enclosesMaze(drawing, rim);
  const usual = solid ?? USUAL_WALLS.find((symbol) => terrain.includes(symbol));
  // Where walls are few, the commonest symbols may be the floor and a route, or costs.
  const isSparse = drawn.every(isTrail) || hasSeveralNumbers;
  const sparse =
    isSparse &&
    [...SOLIDS, ...(drawn.length > 1 ? USUAL_WALLS : [])].find(
      (symbol) => unknown.get(symbol)! > (drawn.length === 1 ? 1 : 0),
    );
  const evident = !isMatrix && (isRimRoundFloor || isRimOfLetters ? rim : (usual ?? sparse));
  if (evident) return { symbols: [evident] };
  if (terrain.includes("[") && unknown.has("]")) return { symbols: ["[", "]"] };
  if (drawn.length < 2 || hasSeveralNumbers)
    return { symbols: terrain.length === 2 && drawn.length === 1 ? drawn : [] };

  const rank = (symbol: string): number => (USUAL_FLOORS.includes(symbol) ? -2 : ["1", "-1"].indexOf(symbol));
  const [likelier, other] = drawn.toSorted((a, b) => rank(b) - rank(a));
  const wall =
    wallOfTwo(drawing, likelier, other, ends) ?? (rank(likelier) > rank(other) ? likelier : undefined);
  if (wall) return { symbols: [wall], other: wall === other ? likelier : other };
  const fault = `cannot tell whether ${quoted(likelier)} or ${quoted(other)} is wall`;
  return refuse(
    placeOfSymbol(drawing, likelier),
    fault,
    `Say which with ${option("wall", likelier)} or ${option("wall", other)}`,
  );
}

/** Of two values, the wall is the one that makes an outer wall, or else the one that the ends do not stand on. */
function wallOfTwo(
  drawing: Drawing,
  likelier: string,
  other: string,
  ends: readonly Ends[],
): string | undefined {
  const { rows, width } = drawing;
  const opposite = (value?: string): string | undefined =>
    value === likelier ? other : value === other ? likelier : undefined;
  const versions = ends.map(({ from, to }) =>
    [from, to].flatMap((end) => (end ? [rows[end[1]]?.[end[0]]] : [])),
  );
  const underEnds = versions.filter((values) => values.every(Boolean)).flat();
  const underAll = new Set(underEnds).size === 1 ? underEnds[0] : undefined;

  // A clear rim round an open field looks like an outer wall, but has no maze inside it, or has the ends on it.
  const rim = outerWallOf(drawing);
  const hasEndsOnRim = underAll === rim && versions.some((values) => values.length === 2);
  if (rim === likelier && (!hasEndsOnRim || enclosesMaze(drawing, rim))) return rim;
  if (rim === other && !hasEndsOnRim && enclosesMaze(drawing, rim)) return rim;
  if (underEnds.length > 0 || rim) return opposite(underAll);

  // With no other ends, a route runs from corner to corner, unless those are part of an outer wall with many gaps.
  const ring = ringOf(width, rows.length);
  const isWalled = ring.filter(([x, y]) => rows[y][x] === likelier).length * 3 > ring.length * 2;
  const isUnmarked = drawing.census.size === 2;
  return isUnmarked && !isWalled && rows[0][0] === rows.at(-1)![width - 1] ? opposite(rows[0][0]) : undefined;
}

/** Returns the symbol that makes an outer wall with at most a few gaps, or "" if none does. */
export function outerWallOf({ rows, width }: Drawing): string {
  const ring = ringOf(width, rows.length);
  const corners = [rows[0], rows.at(-1)!].flatMap((row) => [row[0], row[width - 1]]);
  // In a small grid two gaps say little, so there the wall must have all four corners.
  const wall = corners.find(
    (corner) => corners.filter((other) => other === corner).length >= (ring.length < 24 ? 4 : 3),
  );
  const gaps = ring.filter(([x, y]) => rows[y][x] !== wall).length;
  return (ring.length > 0 && gaps <= Math.max(3, ring.length / 10) - Number(ring.length < 24) && wall) || "";
}

/** A maze is at least two fifths floor. It also has inner walls, unless it is a corridor or a large room. */
function enclosesMaze({ rows, width, census }: Drawing, rim: string): boolean {
  const area = (width - 2) * (rows.length - 2);
  let floors = 0;
  for (const row of rows.slice(1, -1)) for (let x = 1; x < width - 1; x++) if (row[x] !== rim) floors++;
  const hasInnerWall = floors < area;
  // A mark could stand on either value, so it is no evidence.
  floors -= [...census.values()].filter((count) => count === 1).length;
  return (
    floors > 1 && floors * 5 >= area * 2 && (hasInnerWall || area > 9 || Math.min(width, rows.length) === 3)
  );
}
