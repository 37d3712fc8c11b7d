import { quoted } from "../decode";
import { type Drawing, isNumber, refuse, type Row } from "./drawing";
import { isTrail, isUsualMark } from "./marks";
import type { Lattice } from "./posts";

/** A number, a word, or any one character that is not part of a line. A route of `o`, `v` or `x` is no word. */
const SYMBOL = /\d+(\.\d+)?|([A-Za-np-uy])(?!\2)[A-Za-np-uy][A-Za-z]*|[^ |+_=/░▪¦–—─-╿-]/g;

/** Puts the marks, routes and other symbols of a line drawing on the tiles where they stand, or nearest. */
export function withSymbols(walls: string[], drawing: Drawing, lattice: Lattice, weighted: boolean): Row[] {
  const { style, lines, columns, rows, post } = lattice;
  const [across, down] = [tilesAlong(columns, drawing.width), tilesAlong(rows, lines.length)];
  // Cells may be numbered, as by their distance from the start, and such numbers go on into the small letters.
  const isNumbered = !weighted && [..."123"].every((digit) => drawing.census.has(digit));
  const isIgnored = (symbol: string, x: number, y: number): boolean => {
    const isOnEdge = x === 0 || y === 0 || x === walls[0].length - 1 || y === walls.length - 1;
    const isLabel = isOnEdge && /^([<>^v:]|\w\w+)$/.test(symbol) && !isNumber(symbol);
    const isPost =
      x % 2 === 0 && (style === "underscore" ? ".,".includes(symbol) : y % 2 === 0 && isTrail(symbol));
    return symbol === post || isPost || isLabel || (isNumbered && /^[\da-z]+$/.test(symbol));
  };

  const placed = walls.map(() => new Map<number, string>());
  lines.forEach((line, at) => {
    const y = style === "underscore" ? Math.max(at * 2 - 1, 0) : down[at];
    for (const { 0: text, index } of line.matchAll(SYMBOL)) {
      const symbol = text.length > 1 ? text : drawing.rows[at][index];
      const x = across[index + (text.length >> 1)];
      if (isIgnored(symbol, x, y)) continue;
      if (walls[y][x] !== "█") {
        // A mark says more about a tile than a route beside it does.
        if (!/^[A-Z\d]/.test(placed[y].get(x) ?? "") || isUsualMark(symbol)) placed[y].set(x, symbol);
      } else if (isUsualMark(symbol)) {
        refuse(
          drawing.placeOf(index, at),
          `the mark ${quoted(symbol)} is in a wall`,
          "Move it into a cell or a gap",
        );
      }
    }
  });
  return walls.map((row, y) => withPlaced(row, placed[y]));
}

function withPlaced(row: string, placed: Map<number, string>): Row {
  if ([...placed.values()].some((symbol) => symbol.length > 1))
    return Array.from(row, (tile, x) => placed.get(x) ?? tile);
  let result = "";
  for (const [x, symbol] of [...placed].sort((a, b) => a[0] - b[0]))
    result += row.slice(result.length, x) + symbol;
  return result + row.slice(result.length);
}

/** Returns, for each of `count` columns or lines, the tile that it falls in or is nearest to. */
function tilesAlong(posts: readonly number[], count: number): Int32Array {
  const tiles = new Int32Array(count).fill(posts.length * 2 - 2, posts.at(-1));
  for (let post = 0; post < posts.length - 1; post++) {
    tiles[posts[post]] = post * 2;
    tiles.fill(post * 2 + 1, posts[post] + 1, posts[post + 1]);
  }
  return tiles;
}
