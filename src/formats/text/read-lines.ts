import { DOWN, LEFT, RIGHT, UP } from "../../core/directions";
import { createGrid, FLOOR, type Grid, type Point, tileAt, WALL } from "../../core/grid";
import type { Reading } from "../types";
import type { Census, Drawing } from "./drawing";
import type { Lattice, Posts } from "./lattice";
import { BOTH_ENDS, checkMarks, marksOf } from "./marks";
import { ACROSS, HATCHES, UPRIGHT } from "./strokes";

type WallTest = (x: number, y: number) => boolean;

/** A drawing whose walls are lines between posts. Each post, wall and cell becomes one tile. */
export function readLines(drawing: Drawing, census: Census, lattice: Lattice, arms: Uint8Array): Reading {
  const { style, columns, rows, post } = lattice;
  const grid = createGrid(columns.length * 2 - 1, rows.length * 2 - 1);
  const isWall = { full, compact, underscore }[style](drawing, lattice, arms);
  for (let y = 0; y < grid.height; y++) {
    const first = tileAt(grid, 0, y);
    for (let x = 0; x < grid.width; x++) grid.tiles[first + x] = isWall(x, y) ? WALL : FLOOR;
  }
  raisePosts(grid);

  // Cells that are numbered, as by their distance from the start, go on into the small letters.
  const labels = census.has("1") ? [...census.keys()].filter((name) => /[\da-z]/.test(name)) : [];
  const marks = marksOf(census, [post, ...labels]);
  const [starts, goals] = [marks.start, marks.goal].map((name) =>
    name ? marked(drawing, lattice, grid, name) : [],
  );
  if (BOTH_ENDS.includes(marks.start ?? "")) goals.unshift(...starts);
  const posted = post === "+" || census.has("|") ? `${post}--${post} lines` : "box lines";
  const readAs = { full: posted, compact: "compact box lines", underscore: "_ and | lines" }[style];
  return { grid, starts, goals, readAs: marks.note ? `${readAs}, ${marks.note}` : readAs };
}

/** Each tile shows in the character at its middle. */
function full(
  { rows: lines, alphabet }: Drawing,
  { columns, rows, post }: Lattice,
  arms: Uint8Array,
): WallTest {
  const isHatch = alphabet.tableOf(HATCHES);
  const postCode = post.charCodeAt(0);
  return (x, y) => {
    const code = lines[middleOf(rows, y)].charCodeAt(middleOf(columns, x)) || 0;
    if (isHatch[code]) return true;
    if (x % 2 === 1) return y % 2 === 0 && (arms[code] & ACROSS) !== 0;
    return y % 2 === 1 ? (arms[code] & UPRIGHT) !== 0 : code === postCode || arms[code] !== 0;
  };
}

/** Each wall shows in the arms of the posts at its ends, or in a stroke between them. */
function compact({ rows: lines }: Drawing, { columns, rows }: Lattice, arms: Uint8Array): WallTest {
  const armsAt = (x: number, y: number): number =>
    arms[lines[middleOf(rows, y)].charCodeAt(middleOf(columns, x)) || 0];
  const has = (x: number, y: number, direction: number): boolean => ((armsAt(x, y) >> direction) & 1) === 1;
  return (x, y) => {
    if (y % 2 === 1) return x % 2 === 0 && (has(x, y - 1, DOWN) || has(x, y + 1, UP));
    if (x % 2 === 0) return armsAt(x, y) !== 0;
    return columns[1] - columns[0] > 1
      ? (armsAt(x, y) & ACROSS) !== 0
      : has(x - 1, y, RIGHT) || has(x + 1, y, LEFT);
  };
}

/** Each line has a row of cells, with the walls beside and beneath them. */
function underscore({ rows: lines }: Drawing, { columns, rows }: Lattice): WallTest {
  return (x, y) => {
    const line = lines[(y + 1) >> 1];
    if (x % 2 === 0) return y % 2 === 0 || line[middleOf(columns, x)] === "|";
    if (y % 2 === 1) return false;
    const span = line.slice(middleOf(columns, x - 1) + 1, middleOf(columns, x + 1));
    // A mark or a route in the last row hides the outer wall beneath it.
    return span.includes("_") || (y === rows.length * 2 - 2 && span.trim() !== "");
  };
}

/** The column or line at the middle of a tile. */
function middleOf(posts: Posts, tile: number): number {
  return (posts[tile >> 1] + posts[(tile + 1) >> 1]) >> 1;
}

/** For each of `count` columns or lines, the tile that it falls in, or the nearest. */
function tilesAlong(posts: Posts, count: number): Int32Array {
  const tiles = new Int32Array(count).fill(posts.length * 2 - 2, posts.at(-1));
  for (let post = 0; post < posts.length - 1; post++) {
    tiles[posts[post]] = post * 2;
    tiles.fill(post * 2 + 1, posts[post] + 1, posts[post + 1]);
  }
  return tiles;
}

/** A post that is not drawn is still there where a wall ends, and along the outside. */
function raisePosts(grid: Grid): void {
  const { tiles, stride } = grid;
  for (let y = 0; y < grid.height; y += 2) {
    for (let tile = tileAt(grid, 0, y), x = 0; x < grid.width; tile += 2, x += 2) {
      tiles[tile] &= tiles[tile - 1] & tiles[tile + 1] & tiles[tile - stride] & tiles[tile + stride];
    }
  }
}

/** The floor tiles that `name` marks. The letters of a label such as START are no marks. */
function marked(drawing: Drawing, { style, columns, rows }: Lattice, grid: Grid, name: string): Point[] {
  const symbol = drawing.alphabet.symbolOf(name);
  const isOtherLetter = (char = ""): boolean => char !== symbol && /[A-Za-np-uy]/.test(char);
  const [across, down] = [tilesAlong(columns, drawing.width), tilesAlong(rows, drawing.rows.length)];
  const found = new Map<number, Point>();
  drawing.rows.forEach((row, line) => {
    for (let at = row.indexOf(symbol); at >= 0; at = row.indexOf(symbol, at + 1)) {
      if (isOtherLetter(row[at - 1]) || isOtherLetter(row[at + 1])) continue;
      const x = across[at];
      const y = style === "underscore" ? Math.max(line * 2 - 1, 0) : down[line];
      if (grid.tiles[tileAt(grid, x, y)] === FLOOR) found.set(tileAt(grid, x, y), [x, y]);
    }
    checkMarks(found.size);
  });
  return [...found.values()];
}
