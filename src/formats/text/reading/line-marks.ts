import type { TextOptions } from "../../types";
import { quoted } from "../decode";
import { BLOCK } from "./blocks";
import { type Drawing, isNumber, refuse, type Row, rowOfCodes } from "./drawing";
import { isPlainFloor, isTrail, isUsualMark } from "./marks";
import type { Lattice } from "./posts";

const STROKE = /[ |+_=/░▪¦–—─-╿-]/;
/** A number or a word. A route of `o`, `v` or `x` is no word. */
const NUMBER_OR_WORD = String.raw`\d+(\.\d+)?|([A-Za-np-uy])(?!\2)[A-Za-np-uy][A-Za-z]*`;

/** Puts the marks, routes and other symbols of a line drawing on the tiles where they stand, or nearest. */
export function withSymbols(
  tiles: Uint16Array[],
  drawing: Drawing,
  { style, lines, columns, rows, post }: Lattice,
  { weighted, cost }: TextOptions,
): Row[] {
  const [across, down] = [tilesAlong(columns, drawing.width), tilesAlong(rows, lines.length)];
  const sought = [...drawing.census.keys()].filter(
    (symbol) => symbol !== post && !STROKE.test(symbol) && (!isPlainFloor(symbol) || cost?.has(symbol)),
  );
  const characters = sought.map((symbol) => symbol[0].replace(/[\\\]^]/, "\\$&")).join("");
  const pattern = new RegExp(`(?=[${characters}])(?:${NUMBER_OR_WORD}|.)`, "g");
  // Cells may be numbered, as by their distance from the start, and such numbers go on into the small letters.
  const isNumbered = !weighted && [..."123"].every((digit) => drawing.census.has(digit));
  const isIgnored = (symbol: string, x: number, y: number): boolean => {
    const isOnEdge = x === 0 || y === 0 || x === tiles[0].length - 1 || y === tiles.length - 1;
    const isLabel = isOnEdge && /^([<>^v:]|\w\w+)$/.test(symbol) && !isNumber(symbol);
    const isPost = x % 2 === 0 && (style === "underscore" ? symbol === "," : y % 2 === 0 && isTrail(symbol));
    return isPost || isLabel || (isNumbered && /^[\da-z]+$/.test(symbol));
  };

  const longSymbols: string[][] = [];
  for (const [at, line] of lines.entries()) {
    // Most lines have none of a few marks, which this finds out quickest.
    if (sought.length < 9 && !sought.some((symbol) => line.includes(symbol[0]))) continue;
    const y = style === "underscore" ? Math.max(at * 2 - 1, 0) : down[at];
    for (const { 0: text, index } of line.matchAll(pattern)) {
      const symbol = text.length > 1 ? text : drawing.rows[at][index];
      const x = across[index + (text.length >> 1)];
      if (isIgnored(symbol, x, y)) continue;
      if (tiles[y][x] === BLOCK && isUsualMark(symbol)) {
        const fault = `the mark ${quoted(symbol)} is in a wall`;
        refuse(drawing.placeOf(index, at), fault, "Move it into a cell or a gap");
      }
      // A mark says more about a tile than a route beside it does.
      if (/[█A-Z\d]/.test(String.fromCharCode(tiles[y][x])) && !isUsualMark(symbol)) continue;
      tiles[y][x] = symbol.charCodeAt(0);
      if (symbol.length > 1 || longSymbols[y]?.[x]) (longSymbols[y] ??= [])[x] = symbol;
    }
  }
  return tiles.map((row, y) =>
    longSymbols[y]
      ? Array.from(row, (code, x) => longSymbols[y][x] ?? String.fromCharCode(code))
      : rowOfCodes(row),
  );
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
