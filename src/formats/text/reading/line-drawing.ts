import { DOWN, LEFT, RIGHT, UP } from "../../../core/directions";
import { option } from "../../../core/errors";
import { quoted } from "../decode";
import { ACROSS, armsAt, HATCHES, UPRIGHT } from "../strokes";
import { BLOCK, SPACE, UNCOVER } from "./blocks";
import { type Drawing, drawingOf, refuse, rowOfCodes } from "./drawing";
import { withSymbols } from "./line-marks";
import { findPosts, outOfLine } from "./posts";
import { SOLIDS } from "./walls";

/** Returns the code of what a tile shows: a block, a space, or the stroke of a route. */
type TileCodes = (x: number, y: number) => number;

/** Turns each post, wall and cell of a line drawing into one tile. Returns nothing for other drawings. */
export function linesToTiles(drawing: Drawing, weighted = false): Drawing | undefined {
  if (!isLineDrawing(drawing)) return undefined;
  const lines = drawing.rows.map((row) =>
    typeof row === "string" ? row : row.map((symbol) => symbol[0]).join(""),
  );
  const lattice = findPosts(drawing, lines);
  const isFrame =
    lattice?.columns.length === 2 && lattice.rows.length === 2 && (drawing.width > 5 || lines.length > 3);
  if (!lattice || isFrame) return strokesAsTiles(drawing, lines);

  const { style, columns, rows, post } = lattice;
  const [xs, ys] = [columns, rows].map(middlesOf);
  const codeAt = { full, compact, underscore }[style](lines, xs, ys, drawing);
  const walls = wallsOf(xs.length, ys.length, codeAt, (x, y) => lines[ys[y]][xs[x]] === post);
  const posted = post === "+" || drawing.census.has("|") ? `${post}--${post} lines` : "box lines";
  return drawingOf(withSymbols(walls, drawing, lattice, weighted), {
    format: { full: posted, compact: "compact box lines", underscore: "_ and | lines" }[style],
    walls: ["█"],
    placeOf: (x, y) => drawing.placeOf(xs[x], style === "underscore" ? (y + 1) >> 1 : ys[y]),
  });
}

function wallsOf(
  width: number,
  height: number,
  codeAt: TileCodes,
  hasPost: (x: number, y: number) => boolean,
): string[] {
  const rows = Array.from({ length: height }, () => new Uint16Array(width));
  rows.forEach((row, y) => {
    for (let x = 0; x < width; x++) row[x] = codeAt(x, y);
  });
  // A post that is not drawn is still there where a wall ends, and along the outside.
  for (let y = 0; y < height; y += 2) {
    const [above, row, below] = [rows[y - 1], rows[y], rows[y + 1]];
    for (let x = 0; x < width; x += 2) {
      const isOutside = x === 0 || x === width - 1 || !above || !below;
      const isPost =
        isOutside || row[x - 1] === BLOCK || row[x + 1] === BLOCK || above[x] === BLOCK || below[x] === BLOCK;
      if (isPost || hasPost(x, y)) row[x] = BLOCK;
    }
  }
  return rows.map(rowOfCodes);
}

/** It has strokes along the top, and upright walls or else nothing but posts and walls across. */
function isLineDrawing({ rows, census, separated }: Drawing): boolean {
  const [first, second, bottom] = [rows[0], rows[1] ?? "", rows.at(-1)!].map((row) =>
    [...row.slice(0, 200)].join(""),
  );
  // A mark may stand alone above a gap.
  const top = first.trim().length === 1 ? second : first;
  const isSolid = (edge: string): boolean => SOLIDS.some((solid) => edge.includes(solid));
  if (separated || (isSolid(top) && isSolid(bottom))) return false;
  if ([...census.keys()].some((symbol) => /[|─-╿▪]/.test(symbol))) return /[-_+/─-╿▪░]/.test(top);
  return /^(\+[-/ ]|\/\/\/|o-+o)/.test(top) && (census.has(" ") || census.has("/"));
}

/** Lines that make no cells are a tile a character, unless they look like cells that slipped out of line. */
function strokesAsTiles(drawing: Drawing, lines: string[]): Drawing {
  const inner = lines.slice(1, -1).filter((line) => /[+-]/.test(line));
  const alternates = inner.length > 0 && !inner.some((line) => line.includes("|")) && drawing.census.has("|");
  for (const [y, line] of alternates && lines[0].includes("+") ? lines.entries() : []) {
    const x = [...line].findIndex((symbol, x) => "+|".includes(symbol) && lines[0][x] !== "+");
    if (x >= 0)
      outOfLine(drawing, x, y, `Line it up, or if each character is a tile, give ${option("wall", "+-|")}`);
  }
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

/** Each tile shows in the character at its middle. */
function full(lines: string[], xs: number[], ys: number[], drawing: Drawing): TileCodes {
  const [slash, shade] = [...HATCHES].map((hatch) => hatch.charCodeAt(0));
  return (x, y) => {
    const line = lines[ys[y]];
    const wallArms = (y % 2 === 0 ? ACROSS : 0) | (x % 2 === 0 ? UPRIGHT : 0);
    const isPartlyDrawn =
      wallArms === ACROSS &&
      (armsAt(line, xs[x - 1] + 1) === ACROSS) !== (armsAt(line, xs[x + 1] - 1) === ACROSS);
    if (isPartlyDrawn) refuse(drawing.placeOf(xs[x], ys[y]), "this wall is only partly drawn", "Correct it");
    const code = xs[x] < line.length ? line.charCodeAt(xs[x]) : SPACE;
    const arms = armsAt(line, xs[x]);
    if (arms & wallArms || code === slash || code === shade) return BLOCK;
    return arms === 0 ? SPACE : code;
  };
}

/** Each wall shows in the arms of the posts at its ends, or in a stroke between them. */
function compact(lines: string[], xs: number[], ys: number[]): TileCodes {
  const has = (x: number, y: number, direction: number): number =>
    armsAt(lines[ys[y]], xs[x]) & (1 << direction);
  const isWall = (x: number, y: number): number => {
    if (y % 2 === 1) return x % 2 === 0 ? has(x, y - 1, DOWN) | has(x, y + 1, UP) : 0;
    if (x % 2 === 0) return armsAt(lines[ys[y]], xs[x]);
    return xs[2] - xs[0] > 1
      ? has(x, y, LEFT) | has(x, y, RIGHT)
      : has(x - 1, y, RIGHT) | has(x + 1, y, LEFT);
  };
  return (x, y) => (isWall(x, y) ? BLOCK : SPACE);
}

/** Each line has a row of cells, with the walls beside and beneath them. */
function underscore(lines: string[], xs: number[], ys: number[], drawing: Drawing): TileCodes {
  return (x, y) => {
    const line = lines[(y + 1) >> 1];
    const isOnPost =
      x % 2 === 0 && line[xs[x]] === "_" && line.slice(Math.max(xs[x] - 1, 0), xs[x] + 2).trim() === "_";
    if (isOnPost) outOfLine(drawing, xs[x], (y + 1) >> 1);
    if (x % 2 === 0) return y % 2 === 0 || line[xs[x]] === "|" ? BLOCK : SPACE;
    if (y % 2 === 1) return SPACE;
    const cell = line.slice(xs[x - 1] + 1, xs[x + 1]);
    if (cell.includes("_")) return BLOCK;
    if (cell.includes(" ") || cell === "" || y === 0) return SPACE;
    // Beneath the last row is the outer wall, so what a mark hides there cannot change a route.
    if (y === ys.length - 1) return BLOCK;
    return refuse(drawing.placeOf(xs[x], y >> 1), `${quoted(cell)} may hide a wall beneath it`, UNCOVER);
  };
}
