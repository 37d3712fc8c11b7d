import { FLOOR, isFloor, tileAt, WALL } from "../../../core/grid";
import { boxOf, isEmpty, marginOf, shareOf, sidesOf, trimmed } from "./box";
import { type Cuts, type Profile, profilesOf } from "./cuts";
import { GREY, type Sketch } from "./ink";
import { greatestCommonDivisor, sumOf } from "./numbers";
import { type GridFit, isPost } from "./outer-wall";
import { piecesOf } from "./pieces";
import type { Tiles } from "./tiles";

/** Whether the lines of a lattice are a whole number of pixels apart, as they are until it is resized. */
export function hasWholePitch(cuts: Cuts): boolean {
  const [span, cells] = [cuts.at(-2)! - cuts[0], cuts.length / 2 - 1];
  return Math.abs(span - cells * Math.round(span / cells)) < 0.5;
}

/** Whether a maze of cells is only what shrinking has left of a larger one. */
export function isShrunkLattice(tiles: Tiles, isThin: boolean): boolean {
  const { grid, columns, rows } = tiles;
  // At about a pixel a tile, two cells a side fit by chance, and a doubled line or two is as likely a lost one.
  const sparePixels = sumOf([columns, rows], (cuts) => cuts.at(-1)! - cuts[0] - (cuts.length - 1));
  const isTiny = sidesOf(boxOf(grid))[0] < 7 && sparePixels < 2 * (grid.width + grid.height);
  const fewSpare = sidesOf(boxOf(grid))[0] < 9 ? grid.width + grid.height : 3;
  if (isTiny || (sparePixels > 0 && sparePixels < fewSpare)) return true;
  if (
    !hasEmptyHairline(columns, grid.height, (x, y) => isFloor(grid, x, y)) &&
    !hasEmptyHairline(rows, grid.width, (y, x) => isFloor(grid, x, y))
  )
    return false;
  // A line that was dropped leaves bare posts or loops, and one that is empty by design seldom does.
  const barePosts = grid.tiles.filter((tile, at) => tile === FLOOR && isPost(grid, at)).length;
  if ([columns, rows].every(hasWholePitch)) return isThin && barePosts > 2;
  return barePosts + piecesOf(grid, FLOOR)[0].holes > 0;
}

/** Whether the walls are about a pixel wide, and some line of `length` tiles has none. */
function hasEmptyHairline(
  cuts: Cuts,
  length: number,
  isOpen: (line: number, at: number) => boolean,
): boolean {
  const sides = Array.from({ length: length >> 1 }, (_, cell) => 2 * cell + 1);
  return (
    cuts[1] - cuts[0] <= 1.5 &&
    cuts.some((_, line) => line % 2 === 0 && sides.every((at) => isOpen(line, at)))
  );
}

/**
 * Whether a map of pixels is only what shrinking has left of a maze. Whatever lines that drops, the rest are still
 * lines of wall or lines of cells. Two of the first cross at a post and two of the second on floor, so much of the
 * picture is forced, and the remainder is as rough as the tosses of a coin.
 */
export function isShrunkMaze(sketch: Sketch, { grid, floors: [largest, ...others] }: GridFit): boolean {
  const { tiles, stride } = grid;
  const margin = tiles[tileAt(grid, 0, 0)];
  const drawn = trimmed(grid, margin);
  const box = trimmed(grid, margin, isEmpty, drawn);
  const [columns, rows] = [box.right - box.left, box.bottom - box.top].map((length) =>
    Array<number>(length).fill(0),
  );
  let [edges, corners] = [0, 0];
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0, tile = tileAt(grid, box.left, box.top + y); x < columns.length; x++, tile++) {
      columns[x] += 1 - tiles[tile];
      rows[y] += 1 - tiles[tile];
      const across = x && tiles[tile] ^ tiles[tile - 1];
      const down = y && tiles[tile] ^ tiles[tile - stride];
      edges += across + down;
      corners += across & down & (tiles[tile - 1] ^ tiles[tile - stride - 1]);
    }
  }
  const [area, forced] = [columns.length * rows.length, mostForced(columns, rows)];
  // A few tiles can look like anything, unless they are one whole room.
  const isRoom = margin === WALL && marginOf(boxOf(grid), drawn) <= 1 && sidesOf(drawn)[0] > 4;
  if (area < 150 && !(isRoom && largest > 3 * sumOf(others) && !hasWideMark(sketch))) return true;
  // Close to half size, only the tosses are left.
  const isEven = Math.abs(shareOf(grid, WALL, box) - 0.5) < 0.13;
  if (area < 1500 && isEven && corners > area / 25 && others.length > 0) return true;
  // A small or sparse map can split by chance, so it takes more to refuse one.
  const isForced = area > 20 && forced > (area < 110 ? 0.45 : 0.25) * area;
  const isRough = edges > (area < 2000 && forced < 0.75 * area ? 0.65 : 0.45) * (area - forced);
  return isForced && isRough && !profilesOf(sketch, boxOf(sketch)).every(isInStep);
}

/** A mark of two pixels by two is on a tile at least that large. */
function hasWideMark({ tiles, stride }: Sketch): boolean {
  return tiles.some(
    (kind, at) => kind > GREY && [1, stride, stride + 1].every((step) => tiles[at + step] === kind),
  );
}

/** Walls that keep a whole pitch from the picture's corner on have at most been cut off at the far side. */
function isInStep({ begins }: Profile): boolean {
  const starts = [...begins.keys()].filter((at) => begins[at] > 0);
  return starts.length > 4 && starts.reduce(greatestCommonDivisor) > 1;
}

/**
 * The most tiles that any split into lines of wall and lines of cells forces, given the walls in each line. By the
 * Gale-Ryser theorem, the fullest columns can be the lines of wall only if the rows could give them no more.
 */
function mostForced(columns: number[], rows: number[]): number {
  let most = 0;
  const fullest = columns.toSorted((one, other) => other - one);
  for (let lines = 0, held = 0; lines <= columns.length; held += fullest[lines++]) {
    const forcedIn = (walls: number): number =>
      Math.max(walls >= lines ? lines : 0, walls <= lines ? columns.length - lines : 0);
    if (held >= sumOf(rows, (walls) => Math.min(walls, lines))) most = Math.max(most, sumOf(rows, forcedIn));
  }
  return most;
}
