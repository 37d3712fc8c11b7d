import { clamp } from "../../../core/clamp";
import { DX, DY, SIDES } from "../../../core/directions";
import { contains, createGrid, FLOOR, type Grid, isFloor, tileAt, WALL } from "../../../core/grid";
import type { Cuts } from "./cuts";
import { INK, PAPER, type Sketch } from "./sketch";

/** Letters or dots in ink may mark the two ends of a maze with thin walls. */
const MOST_BLOTS = 4;

const INKED = 1 << INK;
const BARE = 1 << PAPER;
const MIXED = INKED | BARE;

/** The pixels that decide each column of tiles: `count` of them, from `first`. */
interface Spans {
  readonly first: Int32Array;
  readonly count: Int32Array;
}

/** How the tiles between cuts are drawn: all alike, as posts with walls between, or with those walls thin. */
export type Style = "squares" | "lattice" | "thin";

/** The tiles between the cuts, or nothing if the cuts leave tiles that are part wall and part floor. */
export function sample(sketch: Sketch, columns: Cuts, rows: Cuts, style: Style): Grid | undefined {
  const grid = createGrid(columns.length - 1, rows.length - 1);
  const thin = style === "thin";
  const across = spansOf(columns, sketch.width, thin);
  const down = spansOf(rows, sketch.height, thin);
  const { width, pixels } = sketch;
  // Where lines end or meet, their caps may fill only part of a post.
  const roughPosts = thin || (style === "lattice" && !sketch.crisp);
  let blotsLeft = thin && Math.min(grid.width, grid.height) > 5 ? MOST_BLOTS : 0;
  for (let y = 0; y < grid.height; y++) {
    const height = down.count[y];
    for (let x = 0, tile = tileAt(grid, 0, y); x < grid.width; x++, tile++) {
      const corner = down.first[y] * width + across.first[x];
      const isPost = roughPosts && (x | y) % 2 === 0;
      const isThinWall = thin && (x + y) % 2 === 1;
      const seen =
        y % 2 === 0
          ? kindsIn(pixels, corner, across.count[x], 1, height, width, isThinWall)
          : kindsIn(pixels, corner, height, width, across.count[x], 1, isThinWall);
      const mixed = (seen & MIXED) === MIXED && !isPost;
      const inside = x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
      if (mixed && ((inside && isThinWall) || blotsLeft-- === 0)) return undefined;
      grid.tiles[tile] = seen & INKED && !mixed ? WALL : FLOOR;
    }
  }
  if (thin) closeCorners(grid);
  return grid;
}

/** One bit for each kind of pixel in a patch. A thin wall may lie in any of the pixels across it. */
function kindsIn(
  pixels: Uint8Array,
  corner: number,
  length: number,
  along: number,
  breadth: number,
  across: number,
  isThinWall: boolean,
): number {
  let seen = 0;
  for (let line = 0; line < length; line++) {
    let kinds = 0;
    for (let at = 0; at < breadth; at++) kinds |= 1 << pixels[corner + line * along + at * across];
    seen |= isThinWall && kinds !== BARE ? kinds & INKED : kinds;
  }
  return seen;
}

/** The middle of each tile, clear of the blur at its edges; but both pixels that a thin wall may straddle. */
function spansOf(cuts: Cuts, size: number, thin: boolean): Spans {
  const first = new Int32Array(cuts.length - 1);
  const count = new Int32Array(cuts.length - 1);
  for (let at = 0; at < first.length; at++) {
    const width = cuts[at + 1] - cuts[at];
    const middle = (cuts[at] + cuts[at + 1]) / 2;
    const reach = thin && at % 2 === 0 ? Math.max(width / 4, 0.49) : width / 4 - 0.5;
    const within = (pixel: number): number => clamp(Math.floor(pixel), 0, size - 1);
    first[at] = within(middle - Math.max(reach, 0));
    count[at] = within(middle + Math.max(reach, 0)) - first[at] + 1;
  }
  return { first, count };
}

/** Lines that are drawn with no caps can leave the corner between them bare. */
function closeCorners(grid: Grid): void {
  const isWall = (x: number, y: number): boolean => contains(grid, x, y) && !isFloor(grid, x, y);
  for (let y = 0; y < grid.height; y += 2) {
    for (let x = 0, post = tileAt(grid, 0, y); x < grid.width; x += 2, post += 2) {
      if (grid.tiles[post] === WALL) continue;
      if (SIDES.some((side) => isWall(x + DX[side], y + DY[side]))) grid.tiles[post] = WALL;
    }
  }
}
