import { type Census, type Drawing, rowOfCodes } from "./drawing";
import { TRAILS } from "./legend";

const SPACE = 32;

/** The drawing at one symbol a tile, if it has two, as people draw them to make tiles look square. */
export function halved(drawing: Drawing, census: Census, walls: readonly string[]): Drawing | undefined {
  if (drawing.separated || !isLikelyDoubled(drawing, census, walls)) return undefined;
  const fillsTile = drawing.alphabet.tableOf([...walls, "_"]);
  const isTrail = drawing.alphabet.tableOf(TRAILS);
  let paired = true;
  // Of two different symbols, a mark says more about a tile than a trail does, and a trail more than a space.
  const merge = (left: number, right: number): number => {
    if (left === right || (fillsTile[left] && fillsTile[right])) return left;
    if (fillsTile[left] || fillsTile[right] || !(isTrail[left] || isTrail[right])) paired = false;
    return left === SPACE || !isTrail[right] ? right : left;
  };
  const rows = [];
  for (const row of drawing.rows) {
    const length = Math.ceil(row.length / 2);
    rows.push(rowOfCodes(length, (x) => merge(row.charCodeAt(x * 2), row.charCodeAt(x * 2 + 1) || SPACE)));
    if (!paired) return undefined;
  }
  const placeOf = (x: number, y: number): string => drawing.placeOf(x * 2, y);
  return { ...drawing, rows, width: Math.ceil(drawing.width / 2), placeOf };
}

/** Walls can fall in pairs by chance, so more is needed: blocks, a doubled start, or an outer wall. */
function isLikelyDoubled(
  { rows, width, alphabet }: Drawing,
  census: Census,
  walls: readonly string[],
): boolean {
  if (walls.some((name) => /[█▓▒]/.test(name)) || census.get("S") === 2 || census.get("&") === 2) return true;
  const wallCodes = alphabet.tableOf(walls);
  const wallsIn = (row = ""): string =>
    rowOfCodes(row.length, (x) => SPACE + wallCodes[row.charCodeAt(x)]).trimEnd();
  const [top, bottom] = [rows[0], rows.at(-1)].map(wallsIn);
  const hasCorners = [top, bottom].every((row) => row.length === width && row[0] !== " ");
  const hasOuterWall = hasCorners && top.replaceAll(" ", "").length * 2 > width;
  // What is doubled downwards as well is a maze with wide corridors.
  const isEnlarged = rows.every((row, y) => y % 2 === 1 || wallsIn(row) === wallsIn(rows[y + 1]));
  // A single corridor has too few walls to tell by, unless its G shows that it is not in our own format.
  const isOneCorridor = rows.length < 5 && !census.has("G");
  return hasOuterWall && !isEnlarged && !isOneCorridor && !walls.some((name) => /\d/.test(name));
}
