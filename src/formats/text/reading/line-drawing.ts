import { DOWN, LEFT, RIGHT, UP } from "../../../core/directions";
import type { TextOptions } from "../../types";
import { quoted } from "../decode";
import { ACROSS, armsAt, armsOf, HATCHES, UPRIGHT } from "../strokes";
import { BLOCK, SPACE, UNCOVER } from "./blocks";
import { type Drawing, drawingOf, refuse } from "./drawing";
import { withSymbols } from "./line-marks";
import { findPosts, type Lattice, outOfLine } from "./posts";
import { SOLIDS } from "./walls";

/** Puts a block on each wall in a row of tiles. `xs` and `ys` give the column and line at the middle of each tile. */
type DrawRow = (tiles: Uint16Array, y: number) => void;

/** Turns each post, wall and cell of a line drawing into one tile. Returns nothing for other drawings. */
export function linesToTiles(drawn: Drawing, options: TextOptions): Drawing | undefined {
  const drawing = withOpenTop(drawn);
  if (!isBarsAndFloors(drawing) && !isLineDrawing(drawing)) return undefined;
  const lines = drawing.rows.map((row) =>
    typeof row === "string" ? row : row.map((symbol) => symbol[0]).join(""),
  );
  const lattice = findPosts(drawing, lines);
  const isOneCell = lattice?.columns.length === 2 && lattice.rows.length === 2;
  const isFrame = isOneCell && (drawing.width > 5 || lines.length > 3);
  if (!lattice || isFrame) return strokesAsTiles(drawing);

  const { style, columns, rows, post } = lattice;
  const [xs, ys] = [columns, rows].map(middlesOf);
  const tiles = ys.map(() => new Uint16Array(xs.length).fill(SPACE));
  tiles.forEach({ full, compact, underscore }[style](lattice, xs, ys, drawing));
  addUndrawnPosts(tiles);
  const posted = post === "+" || drawing.census.has("|") ? `${post}--${post} lines` : "box lines";
  return drawingOf(withSymbols(tiles, drawing, lattice, options), {
    format: { full: posted, compact: "compact box lines", underscore: "_ and | lines" }[style],
    walls: ["█"],
    placeOf: (x, y) => drawing.placeOf(xs[x], style === "underscore" ? (y + 1) >> 1 : ys[y]),
  });
}

/** A drawing of `_` and `|` that is open at the top begins with a blank line, which this puts back. */
function withOpenTop(drawing: Drawing): Drawing {
  const { rows, width, placeOf } = drawing;
  if (!isBarsAndFloors(drawing)) return drawing;
  const [bars, floors] = [..."|_"].map((stroke) => [...rows[0]].filter((symbol) => symbol === stroke).length);
  const beginsWithCells = width <= 4 ? bars > 0 : bars > 1 && floors * 3 < width;
  if (!beginsWithCells) return drawing;
  return drawingOf([" ", ...rows], { placeOf: (x, y) => placeOf(x, Math.max(y - 1, 0)) });
}

/** Whether it has `|` and `_` with room between them, and besides those only a few single symbols. */
function isBarsAndFloors({ census, separated }: Drawing): boolean {
  const others = [...census].filter(([symbol]) => !" |_".includes(symbol));
  const isFew = others.length < 4 && others.every(([, count]) => count === 1);
  return !separated && isFew && [..." |_"].every((symbol) => census.has(symbol));
}

/** A post that is not drawn is still there where a wall ends, and along the outside. */
function addUndrawnPosts(tiles: Uint16Array[]): void {
  for (let y = 0; y < tiles.length; y += 2) {
    const [above, row, below] = [tiles[y - 1], tiles[y], tiles[y + 1]];
    for (let x = 0; x < row.length; x += 2) {
      if (row[x] === BLOCK) continue;
      const isOutside = x === 0 || x === row.length - 1 || !above || !below;
      if (isOutside || [row[x - 1], row[x + 1], above[x], below[x]].includes(BLOCK)) row[x] = BLOCK;
    }
  }
}

/** It has strokes along the top, and upright walls or else nothing but posts and walls across. */
function isLineDrawing({ rows, census, separated }: Drawing): boolean {
  const [first, second, bottom] = [rows[0], rows[1] ?? "", rows.at(-1)!].map((row) =>
    [...row.slice(0, 200)].join(""),
  );
  // A mark may stand alone above a gap.
  const top = /^ *[^ _] *$/.test(first) ? second : first;
  const isSolid = (edge: string): boolean => SOLIDS.some((solid) => edge.includes(solid));
  if (separated || (isSolid(top) && isSolid(bottom))) return false;
  // Where a typo has spoilt the top, the bottom still shows the posts.
  if (!isSolid(top) && census.has(" ") && /^.?([+o])-+\1/.test(bottom)) return true;
  if ([...census.keys()].some((symbol) => /[|─-╿▪]/.test(symbol))) return /[-_+/─-╿▪░]|^o +o *$/.test(top);
  return (
    /^(\+[-/ ]|\/\/\/|o-+o)/.test(top) && census.get(top[0])! > 1 && (census.has(" ") || census.has("/"))
  );
}

/** Lines that make no cells are a tile a character. */
function strokesAsTiles(drawing: Drawing): Drawing {
  const isWall = (symbol: string): boolean =>
    armsAt(symbol, 0) !== 0 ||
    "+_▪".includes(symbol) ||
    (SOLIDS.includes(symbol) && drawing.census.get(symbol)! > 1);
  return { ...drawing, walls: [...drawing.census.keys()].filter(isWall) };
}

/** Returns the column or line at the middle of each tile. */
function middlesOf(posts: readonly number[]): number[] {
  return Array.from(
    { length: posts.length * 2 - 1 },
    (_, tile) => (posts[tile >> 1] + posts[(tile + 1) >> 1]) >> 1,
  );
}

/** Each tile shows in the character at its middle. A stroke that is no wall there is kept, as it may be a route. */
function full({ lines, rows, post }: Lattice, xs: number[], ys: number[], drawing: Drawing): DrawRow {
  const [slash, shade, postCode] = [...HATCHES, post].map((character) => character.charCodeAt(0));
  return (tiles, y) => {
    const line = lines[ys[y]];
    const wallArms = y % 2 === 0 ? [ACROSS | UPRIGHT, ACROSS] : [UPRIGHT, 0];
    for (let x = 0; x < xs.length && xs[x] < line.length; x++) {
      const code = line.charCodeAt(xs[x]);
      const arms = armsOf(code);
      const isSolid = code === slash || code === shade || (code === postCode && (x | y) % 2 === 0);
      tiles[x] = isSolid || arms & wallArms[x % 2] ? BLOCK : arms ? code : SPACE;
    }
    for (let x = 1; y % 2 === 0 && x < xs.length; x += 2) {
      if ((armsAt(line, xs[x - 1] + 1) === ACROSS) === (armsAt(line, xs[x + 1] - 1) === ACROSS)) continue;
      refuse(drawing.placeOf(xs[x], ys[y]), "this wall is only partly drawn", "Correct it");
    }
    const [first, last] = [lines[rows[y >> 1] + 1], lines[rows[(y + 1) >> 1] - 1]];
    for (let x = 0; y % 2 === 1 && first !== last && x < xs.length; x += 2) {
      if (
        [line, last].every((other) => (armsAt(other, xs[x]) & UPRIGHT) === (armsAt(first, xs[x]) & UPRIGHT))
      )
        continue;
      refuse(drawing.placeOf(xs[x], ys[y]), "this wall is only partly drawn", "Correct it");
    }
  };
}

/** Each wall shows in the arms of the posts at its ends, or in a stroke between them. */
function compact({ lines, post }: Lattice, xs: number[], ys: number[]): DrawRow {
  const has = (x: number, y: number, direction: number): number =>
    armsAt(lines[ys[y]], xs[x]) & (1 << direction);
  const isWall = (x: number, y: number): number | boolean => {
    if (y % 2 === 1) return x % 2 === 0 && has(x, y - 1, DOWN) | has(x, y + 1, UP);
    if (x % 2 === 0) return armsAt(lines[ys[y]], xs[x]) || lines[ys[y]][xs[x]] === post;
    const [left, right] = xs[2] - xs[0] > 1 ? [x, x] : [x - 1, x + 1];
    return has(left, y, RIGHT) | has(right, y, LEFT);
  };
  return (tiles, y) => xs.forEach((_, x) => (tiles[x] = isWall(x, y) ? BLOCK : SPACE));
}

/** Each line has a row of cells, with the walls beside and beneath them. */
function underscore({ lines }: Lattice, xs: number[], ys: number[], drawing: Drawing): DrawRow {
  const isWall = (x: number, y: number): boolean => {
    const line = lines[(y + 1) >> 1];
    const isOnPost =
      x % 2 === 0 && line[xs[x]] === "_" && line.slice(Math.max(xs[x] - 1, 0), xs[x] + 2).trim() === "_";
    if (isOnPost) outOfLine(drawing, xs[x], (y + 1) >> 1);
    if (x % 2 === 0) return y % 2 === 0 || line[xs[x]] === "|";
    if (y % 2 === 1) return false;
    const cell = line.slice(xs[x - 1] + 1, xs[x + 1]);
    if (cell.includes("_")) return true;
    if (cell.includes(" ") || cell === "" || y === 0) return false;
    // Beneath the last row is the outer wall, so what a mark hides there cannot change a route.
    if (y === ys.length - 1) return true;
    return refuse(drawing.placeOf(xs[x], y >> 1), `${quoted(cell)} may hide a wall beneath it`, UNCOVER);
  };
  return (tiles, y) => xs.forEach((_, x) => (tiles[x] = isWall(x, y) ? BLOCK : SPACE));
}
