import { WALL } from "../../core/grid";
import type { Carving } from "../carving";

/** Start with one room. Split it by a wall with one door, then split each half, down to corridors. */
export function carve(carving: Carving): void {
  const { stride, random } = carving;
  const first = carving.firstCell();
  for (let left = first; left <= carving.lastCell(); left += stride) {
    for (let tile = left; tile < left + 2 * carving.columns - 1; tile++) carving.open(tile);
  }

  // Each room is its top left cell, its columns and its rows.
  const rooms = [first, carving.columns, carving.rows];
  while (rooms.length > 0) {
    const rows = rooms.pop()!;
    const columns = rooms.pop()!;
    const corner = rooms.pop()!;
    if (columns < 2 || rows < 2) continue;
    if (columns > rows || (columns === rows && random.bit())) {
      const left = 1 + random.below(columns - 1);
      buildWall(carving, corner + 2 * left - 1, stride, rows);
      rooms.push(corner + 2 * left, columns - left, rows, corner, left, rows);
    } else {
      const above = 1 + random.below(rows - 1);
      buildWall(carving, corner + (2 * above - 1) * stride, 1, columns);
      rooms.push(corner + 2 * above * stride, columns, rows - above, corner, columns, above);
    }
  }
}

function buildWall({ tiles, random, observer }: Carving, from: number, step: number, cells: number): void {
  const door = 2 * random.below(cells);
  for (let along = 0; along < 2 * cells - 1; along++) {
    if (along === door) continue;
    tiles[from + along * step] = WALL;
    observer?.(from + along * step, WALL);
  }
}
