import { type Census, marksOf, TRAILS } from "./legend";
import { type Drawing, nameOf, symbolFor } from "./symbols";

/** The drawing at one symbol a tile, if it has two, as people draw them to make tiles look square. */
export function halved(drawing: Drawing, census: Census, walls: readonly string[]): Drawing | undefined {
  if (drawing.separated || !isLikelyDoubled(drawing, census, walls)) return undefined;
  const wallSymbols = walls.map((name) => symbolFor(drawing, name));
  // The symbol that says most about a tile stands for it.
  const rank = (symbol: string): number =>
    symbol === " " ? 0 : TRAILS.includes(nameOf(drawing, symbol)) ? 1 : 2;
  const rows = [];
  for (const row of drawing.rows) {
    const tiles = [];
    for (let x = 0; x < row.length; x += 2) {
      const left = row[x];
      const right = row[x + 1] ?? " ";
      if (left !== right) {
        const isSplit = [left, right].some((symbol) => symbol === "_" || wallSymbols.includes(symbol));
        if (isSplit || rank(left) + rank(right) === 4) return undefined;
      }
      tiles.push(left === right || rank(left) > rank(right) ? left : right);
    }
    rows.push(tiles.join(""));
  }
  const placeOf = (x: number, y: number): string => drawing.placeOf(x * 2, y);
  return { ...drawing, rows, width: Math.ceil(drawing.width / 2), separated: true, placeOf };
}

/** Walls can fall in pairs by chance, so more is needed: blocks, a doubled start, or an outer wall. */
function isLikelyDoubled(drawing: Drawing, census: Census, walls: readonly string[]): boolean {
  const { rows, width } = drawing;
  if (walls.some((name) => /[█▓▒]/.test(name))) return true;
  if (census.get("S") === 2 || census.get("&") === 2) return true;
  const isWall = (symbol = " "): boolean => walls.includes(nameOf(drawing, symbol));
  const corners = [rows[0], rows[rows.length - 1]].flatMap((row) => [row[0], row[width - 1]]);
  const hasOuterWall = corners.every(isWall) && [...rows[0]].filter(isWall).length * 2 > width;
  const isSquareAlready = rows.every(
    (row, y) =>
      y % 2 === 1 ||
      (row.length === rows[y + 1]?.length &&
        [...row].every((symbol, x) => isWall(symbol) === isWall(rows[y + 1][x]))),
  );
  const isOwnCorridor = rows.length < 5 && marksOf(census, walls).goal === "E";
  return hasOuterWall && !isSquareAlready && !isOwnCorridor && !walls.some((name) => /\d/.test(name));
}
