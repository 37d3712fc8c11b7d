import { DX, DY, SIDES } from "../../../core/directions";
import { contains, createGrid, FLOOR, type Grid, isFloor, tileAt, WALL } from "../../../core/grid";
import type { Cuts } from "./cuts";
import { INK, PAPER, type Sketch } from "./sketch";

/** Letters or dots in ink may mark the two ends of a maze with thin walls. */
const MOST_BLOTS = 4;

/** The pixels that decide each column of tiles: from `first` to `last`. */
interface Spans {
  readonly first: Int32Array;
  readonly last: Int32Array;
}

/** The tiles between the cuts, or nothing if the cuts leave tiles that are part wall and part floor. */
export function sample(sketch: Sketch, columns: Cuts, rows: Cuts, thin: boolean): Grid | undefined {
  const grid = createGrid(columns.length - 1, rows.length - 1);
  const across = spansOf(columns, sketch.width, thin);
  const down = spansOf(rows, sketch.height, thin);
  const { width, pixels } = sketch;
  let blotsLeft = thin && Math.min(grid.width, grid.height) > 5 ? MOST_BLOTS : 0;
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0, tile = tileAt(grid, 0, y); x < grid.width; x++, tile++) {
      // A thin wall is judged along its length, and may lie in any of the pixels across it.
      const level = thin && y % 2 === 0;
      const upright = thin && x % 2 === 0;
      const along = level ? across : down;
      const athwart = level ? down : across;
      const at = level ? x : y;
      const to = level ? y : x;
      const [step, side] = level ? [1, width] : [width, 1];
      let inked = 0;
      let bare = 0;
      for (let line = along.first[at]; line <= along.last[at]; line++) {
        let kinds = 0;
        for (let pixel = athwart.first[to]; pixel <= athwart.last[to]; pixel++) {
          kinds |= 1 << pixels[line * step + pixel * side];
        }
        if (kinds & (1 << INK)) inked++;
        if (level || upright ? kinds === 1 << PAPER : kinds & (1 << PAPER)) bare++;
      }
      const isPost = level && upright;
      const isCell = thin && !level && !upright;
      const inside = x > 0 && y > 0 && x < grid.width - 1 && y < grid.height - 1;
      const mixed = inked > 0 && bare > 0 && !isPost;
      if (mixed && ((inside && !isCell) || blotsLeft-- === 0)) return undefined;
      grid.tiles[tile] = inked === 0 || mixed ? FLOOR : WALL;
    }
  }
  if (thin) closeCorners(grid);
  return grid;
}

/** The middle of each tile, clear of the blur at its edges; but both pixels that a thin wall may straddle. */
function spansOf(cuts: Cuts, size: number, thin: boolean): Spans {
  const first = new Int32Array(cuts.length - 1);
  const last = new Int32Array(cuts.length - 1);
  for (let at = 0; at < first.length; at++) {
    const width = cuts[at + 1] - cuts[at];
    const middle = (cuts[at] + cuts[at + 1]) / 2;
    const reach = thin && at % 2 === 0 ? Math.max(width / 4, 0.49) : width / 4 - 0.5;
    const within = (pixel: number): number => Math.max(0, Math.min(size - 1, Math.floor(pixel)));
    first[at] = within(middle - Math.max(reach, 0));
    last[at] = within(middle + Math.max(reach, 0));
  }
  return { first, last };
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
