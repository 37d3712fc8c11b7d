import { CarveState } from "../carving/carving";
import type { SquareCarving } from "../carving/square-carving";

const { WALL, FLOOR } = CarveState;

/** Start with one room. Split it by a wall with one door, and then split each half, down to corridors. */
export function carve(carving: SquareCarving): void {
  clearRoom(carving);
  divide(carving, carving.firstCell(), carving.columns, carving.rows);
}

/** Divides the room whose top left cell is `corner`. A wall cuts the longer side, or for a square a random one. */
function divide(carving: SquareCarving, corner: number, columns: number, rows: number): void {
  const { random, stride } = carving;
  // The first half of a split is divided by recursion, and the second by the next turn of this loop.
  while (columns > 1 && rows > 1) {
    // This is all ones for an upright wall and 0 for a level one. Choosing by it takes no branch,
    // which the processor could not predict here.
    const upright = 0 - (columns === rows ? random.bit() : +(columns > rows));
    const across = either(upright, 1, stride);
    const along = 1 + stride - across;
    const sideToCut = either(upright, columns, rows);
    const wallLength = columns + rows - sideToCut;
    const cut = 1 + random.below(sideToCut - 1);
    const secondCorner = corner + 2 * Math.imul(cut, across);
    buildWall(carving, secondCorner - across, 2 * along, wallLength);
    const firstColumns = either(upright, cut, columns);
    if (cut > 1) divide(carving, corner, firstColumns, cut + wallLength - firstColumns);
    corner = secondCorner;
    columns -= cut & upright;
    rows -= cut & ~upright;
  }
}

function either(mask: number, ifOnes: number, ifZero: number): number {
  return (ifOnes & mask) | (ifZero & ~mask);
}

/** Closes `length` tiles that lie `step` apart, except for a random one, which is the door. */
function buildWall(carving: SquareCarving, first: number, step: number, length: number): void {
  const { states } = carving;
  const door = first + step * carving.random.below(length);
  const last = first + step * (length - 1);
  // Most walls are two or three cells long, and so need no loop, whose end the processor could not predict.
  states[first] = states[first + step] = states[last] = WALL;
  for (let tile = first + 2 * step; tile < last; tile += step) states[tile] = WALL;
  states[door] = FLOOR;
  if (carving.observer !== undefined) showWall(carving, first, last, step / 2, door);
  // In the end there is about one closed tile for each cell.
  carving.countOpened(length - 1);
}

/** Opens everything but the posts, which all end up in some wall. A watcher sees them only when they do. */
function clearRoom(carving: SquareCarving): void {
  const { states, stride } = carving;
  const width = 2 * carving.columns - 1;
  const betweenRows = new Uint8Array(width).map((_, x) => (x % 2 === 0 ? FLOOR : WALL));
  for (let y = 0, left = carving.firstCell(); y < 2 * carving.rows - 1; y++, left += stride) {
    if (y % 2 === 0) states.fill(FLOOR, left, left + width);
    else states.set(betweenRows, left);
    if (carving.observer) for (let tile = left; tile < left + width; tile++) carving.show(tile, FLOOR);
  }
}

function showWall(carving: SquareCarving, first: number, last: number, step: number, door: number): void {
  for (let tile = first; tile <= last; tile += step) if (tile !== door) carving.show(tile, WALL);
}
