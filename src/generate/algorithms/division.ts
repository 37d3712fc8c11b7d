import { CarveState } from "../carving/carving";
import type { SquareCarving } from "../carving/square-carving";

const { WALL, FLOOR } = CarveState;

/** Start with one room. Split it by a wall with one door, and then split each half, down to corridors. */
export function carve(carving: SquareCarving): void {
  clearRoom(carving);
  divide(carving, carving.firstCell(), carving.columns, carving.rows);
}

/** Divides the room whose top left cell is `corner`. */
function divide(carving: SquareCarving, corner: number, columns: number, rows: number): void {
  const { random, stride } = carving;
  if (columns < 2 || rows < 2) return;
  if (columns > rows || (columns === rows && random.bit())) {
    const left = 1 + random.below(columns - 1);
    buildWall(carving, corner + 2 * left - 1, stride, rows);
    divide(carving, corner, left, rows);
    divide(carving, corner + 2 * left, columns - left, rows);
  } else {
    const above = 1 + random.below(rows - 1);
    buildWall(carving, corner + (2 * above - 1) * stride, 1, columns);
    divide(carving, corner, columns, above);
    divide(carving, corner + 2 * above * stride, columns, rows - above);
  }
}

function clearRoom(carving: SquareCarving): void {
  const width = 2 * carving.columns - 1;
  for (let left = carving.firstCell(); left <= carving.lastCell(); left += carving.stride) {
    carving.states.fill(FLOOR, left, left + width);
    if (carving.observer) for (let tile = left; tile < left + width; tile++) carving.show(tile, FLOOR);
  }
}

function buildWall(
  { states, random, observer }: SquareCarving,
  from: number,
  step: number,
  cells: number,
): void {
  const door = 2 * random.below(cells);
  for (let along = 0; along < 2 * cells - 1; along++) {
    if (along === door) continue;
    states[from + along * step] = WALL;
    observer?.(from + along * step, WALL);
  }
}
