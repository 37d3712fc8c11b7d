import { clamp } from "../../../core/clamp";
import { createGrid, FLOOR, type Grid, isFloor, tileAt, WALL } from "../../../core/grid";
import type { Cuts } from "./cuts";
import { BLOT, INK, PAPER, type Sketch } from "./ink";
import { gridFrom } from "./outer-wall";
import type { Box } from "./picture";

/** A tile that the picture shows as part wall and part floor. One is enough to rule out a grid. */
const MIXED = 2;
const FAINT = 3;
const BLOTTED = 4;

/** The pixels that decide a column or a row of tiles, from the first up to but not including the second. */
type Span = [from: number, to: number];

/** Reads solid tiles, or gives nothing unless drawing them back would give the picture. */
export function solidTiles(sketch: Sketch, box: Box, columns: Cuts, rows: Cuts): Grid | undefined {
  const { width, kinds } = sketch;
  if (columns.length > box.right - box.left && rows.length > box.bottom - box.top) {
    const corner = box.top * width + box.left;
    return gridFrom(
      columns.length - 1,
      rows.length - 1,
      (x, y) => kinds[corner + y * width + x] !== INK && kinds[corner + y * width + x] !== BLOT,
    );
  }
  // The edge of a tile may be blurred or misplaced, so only its middle counts.
  const insetOf = (size: number): number => 1 + size / (sketch.crisp ? 20 : 8);
  const across = spansOf(columns, box.left, box.right, insetOf);
  const down = spansOf(rows, box.top, box.bottom, insetOf);
  return gridOf(across.length, down.length, (x, y) => solidTile(sketch, across[x], down[y], BLOT));
}

/** Reads thin walls round cells, or gives nothing unless drawing them back would give the picture. */
export function thinTiles(sketch: Sketch, box: Box, columns: Cuts, rows: Cuts): Grid | undefined {
  // Cells keep clear of the walls' round ends, and walls are looked for a little to each side of their line.
  const [across, down] = [columns, rows].map((cuts, axis) => {
    const [wall, cell] = [cuts[1] - cuts[0], cuts[2] - cuts[1]];
    const insets = [
      -Math.min(cell / 4, 0.8 + cell / 25),
      Math.min(sketch.crisp && cell <= 2 ? 0 : cell / 4, 1 + wall / 2 + cell / 20),
    ];
    return spansOf(cuts, axis ? box.top : box.left, axis ? box.bottom : box.right, (_, at) => insets[at % 2]);
  });
  const isOutside = (cuts: Cuts, at: number, from: number, to: number): boolean =>
    cuts[at] > to - 0.6 || cuts[at + 1] < from + 0.6;
  let [open, faint] = [0, 0];
  const grid = gridOf(across.length, down.length, (x, y) => {
    if (x % 2 && y % 2) return solidTile(sketch, across[x], down[y], INK);
    if (isOutside(columns, x, box.left, box.right) || isOutside(rows, y, box.top, box.bottom)) return WALL;
    if (x % 2 === y % 2) return FLOOR;
    const seen =
      y % 2
        ? thinWall(sketch, down[y], sketch.width, across[x], 1)
        : thinWall(sketch, across[x], 1, down[y], sketch.width);
    // A blot in the outer wall is an arrow or a letter in a door.
    if (seen === BLOTTED)
      return x * y === 0 || x === across.length - 1 || y === down.length - 1 ? FLOOR : MIXED;
    open += Number(seen === FLOOR);
    faint += Number(seen === FAINT);
    return seen === FAINT ? FLOOR : seen;
  });
  // Faint lines on most open sides are ruling, but on a few they may be walls that have faded.
  if (!grid || (faint > 0 && faint < open)) return undefined;
  // A post stands wherever a wall ends, and wherever the picture shows one alone.
  const isWall = (x: number, y: number): boolean => !!across[x] && !!down[y] && !isFloor(grid, x, y);
  for (let y = 0; y < grid.height; y += 2) {
    for (let x = 0; x < grid.width; x += 2) {
      const endsWall = isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1);
      if (endsWall || inkIn(sketch, across[x], down[y], INK) > 0) grid.tiles[tileAt(grid, x, y)] = WALL;
    }
  }
  return grid;
}

function gridOf(width: number, height: number, read: (x: number, y: number) => number): Grid | undefined {
  const grid = createGrid(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, tile = tileAt(grid, 0, y); x < width; x++, tile++) {
      grid.tiles[tile] = read(x, y);
      if (grid.tiles[tile] === MIXED) return undefined;
    }
  }
  return grid;
}

function spansOf(
  cuts: Cuts,
  first: number,
  last: number,
  insetOf: (size: number, at: number) => number,
): Span[] {
  return cuts.slice(1).map((end, at) => {
    const inset = Math.min(insetOf(end - cuts[at], at), (end - cuts[at] - 1) / 2);
    const from = clamp(Math.round(cuts[at] + inset), first, last - 1);
    return [from, clamp(Math.round(end - inset), from + 1, last)];
  });
}

/** Counts the pixels of ink, and of the kind `alsoInk`. */
function inkIn({ width, kinds }: Sketch, across: Span, down: Span, alsoInk: number): number {
  let ink = 0;
  for (let row = down[0] * width; row < down[1] * width; row += width) {
    for (let pixel = row + across[0]; pixel < row + across[1]; pixel++) {
      ink += Number(kinds[pixel] === INK || kinds[pixel] === alsoInk);
    }
  }
  return ink;
}

function solidTile(sketch: Sketch, across: Span, down: Span, alsoInk: number): number {
  const ink = inkIn(sketch, across, down, alsoInk);
  const width = across[1] - across[0];
  const height = down[1] - down[0];
  // Less ink than a line across the tile is only a stray corner.
  if (ink < Math.min(width, height) / 2) return FLOOR;
  return ink > 0.85 * width * height ? WALL : MIXED;
}

/** A wall has ink at every place along it that no colour hides. Blots along it may be the dashes of a wall. */
function thinWall(
  { kinds, isFaintLine }: Sketch,
  along: Span,
  step: number,
  across: Span,
  sideStep: number,
): number {
  let inked = 0;
  let blotted = 0;
  let bare = 0;
  let faint = 0;
  for (let at = along[0]; at < along[1]; at++) {
    let seen = 0;
    let isFaint = false;
    for (let side = across[0]; side < across[1]; side++) {
      seen |= 1 << kinds[at * step + side * sideStep];
      isFaint ||= faint === at - along[0] && isFaintLine(at * step + side * sideStep);
    }
    faint += Number(isFaint);
    if (seen & (1 << INK)) inked++;
    else if (seen & (1 << BLOT)) blotted++;
    else if (seen === 1 << PAPER) bare++;
  }
  const length = along[1] - along[0];
  if (inked > 0.2 * length) return bare <= 0.15 * length ? WALL : MIXED;
  if (blotted >= 0.4 * length) return BLOTTED;
  return faint === length && length > 3 ? FAINT : FLOOR;
}
