import { MazeError, printable } from "../../core/errors";
import type { Census } from "./drawing";
import { mayBeMark } from "./marks";
import { enclosesMaze, outerWallOf, type Values } from "./which-is-wall";

/** Wall wherever they are drawn. Where a drawing has several, the earliest here is. */
export const SOLIDS = [..."#█▓%■▇🧱"];
/** Wall where they are one of the two commonest symbols. */
const USUAL_WALLS = [...SOLIDS, ..."XxWw@▒🟫"];
const PLAIN_FLOORS = [..." ._~·•"];
/** Floor beside any wall: the ways that people draw a route, or the tiles that a search has seen. */
export const TRAILS = [...PLAIN_FLOORS, ..."*+o:,'`-^v<>∙°○●░←↑→↓⇦⇧⇨⇩🟨🟡🟦🔵👣"];
/** Likelier floor than wall, where there are two values and neither is a usual wall. */
export const USUAL_FLOORS = [..."0oO⬜□*-"];

/** The one or two commonest symbols, leaving out marks. */
export function terrainOf(census: Census): string[] {
  const total = [...census.values()].reduce((sum, count) => sum + count, 0);
  const names = [...census].filter(([name, count]) => !mayBeMark(name, count, total)).map(([name]) => name);
  // However long a route drawn over a matrix is, its values are still 0 and 1.
  return census.has("0") && census.has("1") && /\d/.test(names[0]) ? ["1", "0"] : names.slice(0, 2);
}

/** The wall that a note such as "1 is wall" or "wall = X" names. */
export function wallInCaptions(census: Census, captions: readonly string[]): string[] | undefined {
  const note = /(?:^|\s)(\S) ?(?:is|=) ?(?:an? )?(?:wall|obstacle)|\bwall ?[=:] ?(\S)(?!\w)/i;
  const [, before, after] = note.exec(captions.join("\n")) ?? [];
  const name = before ?? after;
  const isMatrix = [...census.keys()].every((symbol) => /\d/.test(symbol));
  return census.has(name) || (isMatrix && name === "1") ? [name] : undefined;
}

/** The walls that `--wall` names: characters, or whole values with commas between them. */
export function wallsInOption(census: Census, wall: string): string[] {
  const values = wall.length > 1 ? wall.split(",") : [wall];
  const walls = values
    .flatMap((name) => (census.has(name) ? [name] : [...name]))
    .filter((name) => census.has(name));
  const terrain = terrainOf(census);
  const isOpenField = terrain.length < 2 || terrain.every((name) => PLAIN_FLOORS.includes(name));
  if (walls.length > 0 || isOpenField) return walls;
  throw new MazeError(
    `The maze has no "${printable(wall)}" in it. Give --wall the characters that are wall: ` +
      `it is mostly "${terrain.map(printable).join('" and "')}".`,
  );
}

/** The wall, or none, if the symbols themselves show it. Not so where either of two values could be. */
export function evidentWall(census: Census, values: Values): string[] | undefined {
  const terrain = terrainOf(census);
  const drawn = terrain.filter((name) => !PLAIN_FLOORS.includes(name));
  const rim = outerWallOf(values);
  if (rim && census.has(" ") && drawn.includes(rim) && drawn.join("") !== "10") return [rim];
  if (rim === "." && census.has(" ") && census.size === 2) return [rim];
  if (census.has("[") && census.get("[") === census.get("]")) return ["[", "]"];
  const solid = drawn.some((name) => /\d/.test(name)) ? undefined : SOLIDS.find((name) => census.has(name));
  const isWalledIn = rim && !solid && drawn.includes(rim) && /^[A-NP-Z]$/i.test(rim);
  if (isWalledIn && enclosesMaze(values, rim)) return [rim];
  const usual = solid ?? USUAL_WALLS.find((name) => terrain.includes(name));
  if (usual) return [usual];
  // Both of the commonest may be floor and route, where walls are few.
  const sparse = drawn.every((name) => TRAILS.includes(name)) && USUAL_WALLS.find((name) => census.has(name));
  if (drawn.length === 2) return sparse ? [sparse] : undefined;
  return terrain.length === 2 ? drawn : [];
}
