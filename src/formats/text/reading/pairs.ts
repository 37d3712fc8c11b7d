import { isPlainFloor, isTrail } from "./conventions";
import { commonest, type Drawing, drawingOf, refuse } from "./drawing";
import { mayBeOurText } from "./marks";
import { everyNth, type Row, rowOfSymbols } from "./rows";

/** Halves a drawing that has two characters a tile, as people draw them to make tiles look square. */
export function joinPairs(drawing: Drawing): Drawing | undefined {
  const { rows, census, width, separated } = drawing;
  const wall = [..."█▓▒"].find((block) => census.has(block)) ?? outerWallInPairs(drawing);
  if (separated || !(wall || census.get("S") === 2 || census.get("&") === 2)) return undefined;
  // Our own text says that it is not doubled only where it begins with a wall and every wall is in a pair.
  const isOurs = mayBeOurText(census);
  if (isOurs && (rows[0][0] !== "#" || width % 2 === 1 || saysNotDoubled(rows))) return undefined;

  const joined: Row[] = [];
  let typo: string | undefined;
  for (const [y, row] of rows.entries()) {
    const [lefts, rights] = [everyNth(row, 2), everyNth(row, 2, 1)];
    const tiles = lefts === rights ? lefts : Array.from(lefts, (left, x) => join(left, rights[x], wall));
    const odd = typeof tiles === "string" ? -1 : tiles.indexOf("");
    // Walls can fall nearly in pairs by chance in a small drawing.
    if (odd >= 0 && (isOurs || typo || rows.length < 5 || width < 6)) return undefined;
    if (odd >= 0) typo = drawing.placeOf(odd * 2, y);
    joined.push(typeof tiles === "string" ? tiles : rowOfSymbols(tiles));
  }
  if (typo) refuse(typo, "only this line lacks two characters a tile", "Correct it");
  return drawingOf(joined, (x, y) => drawing.placeOf(x * 2, y), {
    format: "text with two characters a tile",
  });
}

/** Returns the symbol that says more about a tile, such as a mark beside a trail, or "" if the two clash. */
export function join(left: string, right = " ", wall?: string): string {
  if (left === right || left + right === "[]") return left;
  if ([wall, ..."#[]"].some((whole) => whole === left || whole === right)) return "";
  if (isTrail(right) && left !== " ") return left;
  return isTrail(left) ? right : "";
}

/** Where the walls of our own text fall in pairs, it draws its first blank tile as `_` to show that they are not. */
function saysNotDoubled(rows: readonly Row[]): boolean {
  const row = rows.find((row) => row.includes("_") || row.includes(" ")) ?? "";
  const x = [...row].findIndex((symbol) => "_ ".includes(symbol));
  return row[x] === "_" && row[x % 2 === 0 ? x + 1 : x - 1] !== "#";
}

/** Without blocks or a doubled start, it takes an outer wall to show that tiles are doubled. */
function outerWallInPairs({ rows, width, census }: Drawing): string | undefined {
  const corner = commonest([rows[0][0], rows.at(-1)![0], rows[1]?.[0]]) ?? " ";
  if (/\d/.test(corner) || isPlainFloor(corner)) return undefined;
  const wallsIn = (row: Row = ""): string =>
    Array.from(row, (symbol) => (symbol === corner || symbol === "]" ? "#" : " "))
      .join("")
      .trimEnd();
  const isWalledIn =
    wallsIn(rows[0]).replaceAll(" ", "").length * 2 > width && wallsIn(rows.at(-1)).length >= width - 1;
  // A drawing that is doubled downwards as well is a maze with wide corridors.
  const isEnlarged = (): boolean =>
    rows.every((row, y) => y % 2 === 1 || wallsIn(row) === wallsIn(rows[y + 1]));
  // A single corridor has no wall that shows a pair, unless its G shows that it is not in our own format.
  const hasInnerWalls = rows.length >= 5 && rows.slice(1, -1).some((row) => /# | #/.test(wallsIn(row)));
  return isWalledIn && !isEnlarged() && (hasInnerWalls || census.has("G")) ? corner : undefined;
}
