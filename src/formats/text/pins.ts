import { FLOOR, type Grid, tileAt, WALL } from "../../core/grid";

/**
 * The blank tiles that need a visible character if a drawing is to be read as it stands: the
 * reader takes a blank edge for a margin, and blank columns at even spaces for separators.
 */
export function pinsOf(grid: Grid, isBlank: (tile: number) => boolean): number[] {
  const { width, height, stride } = grid;
  const allBlank = (from: number, step: number, count: number): boolean => {
    for (let at = 0; at < count; at++) if (!isBlank(from + at * step)) return false;
    return true;
  };
  const first = tileAt(grid, 0, 0);
  const last = tileAt(grid, width - 1, height - 1);
  const pins = [];
  if (allBlank(first, 1, width) || allBlank(first, stride, height)) pins.push(first);
  if (allBlank(last, -1, width) || allBlank(last, -stride, height)) pins.push(last);
  if (width > 2 && allBlank(first + 1, stride, height)) pins.push(first + 1);
  return pins;
}

/** Whether the grid, at one character a tile, could be taken for a drawing with two. */
export function looksDoubled(grid: Grid): boolean {
  const { width, height, tiles } = grid;
  if (width % 2 === 1 || tiles[tileAt(grid, 0, 0)] !== WALL) return false;
  for (let y = 0; y < height; y++) {
    const row = tileAt(grid, 0, y);
    for (let tile = row; tile < row + width; tile += 2) if (tiles[tile] !== tiles[tile + 1]) return false;
  }
  return tiles.includes(FLOOR);
}
