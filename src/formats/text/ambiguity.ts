// Some grids would be misread as they stand. The writers draw those differently, and the quick reader skips them.
import { FLOOR, type Grid, tileAt, WALL } from "../../core/grid";

/**
 * Returns the blank tiles that need a visible character. The reader takes a blank edge for a margin, and a blank
 * second column for a separator. That column may have as many as `typos` tiles that are not blank.
 */
export function misleadingBlanks(grid: Grid, isBlank: (tile: number) => boolean, typos = 0): number[] {
  const { width, height, stride } = grid;
  const allBlank = (from: number, step: number, count: number, spare = 0): boolean => {
    for (let at = 0; at < count; at++) if (!isBlank(from + at * step) && spare-- === 0) return false;
    return true;
  };
  const first = tileAt(grid, 0, 0);
  const last = tileAt(grid, width - 1, height - 1);
  const blanks = [];
  if (allBlank(first, 1, width) || allBlank(first, stride, height)) blanks.push(first);
  if (allBlank(last, -1, width) || allBlank(last, -stride, height)) blanks.push(last);
  if (width > 2 && allBlank(first + 1, stride, height, typos)) blanks.push(first + 1);
  return blanks;
}

/** Whether the grid could be taken for a drawing with two characters a tile, in which `typos` pairs differ. */
export function looksDoubled(grid: Grid, typos = 0): boolean {
  const { width, height, tiles } = grid;
  if (width % 2 === 1 || (typos === 0 && tiles[tileAt(grid, 0, 0)] !== WALL)) return false;
  for (let y = 0; y < height; y++) {
    const row = tileAt(grid, 0, y);
    for (let tile = row; tile < row + width; tile += 2) {
      if (tiles[tile] !== tiles[tile + 1] && typos-- === 0) return false;
    }
  }
  return tiles.includes(FLOOR);
}
