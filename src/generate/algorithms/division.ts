import { CarveState } from "../carving/carving";
import type { SquareCarving } from "../carving/square-carving";

const { WALL, FLOOR } = CarveState;

/** What to add to a tile to reach the one on its right. */
const RIGHTWARDS = 1;
/** Recording the splits of narrower rooms would take more time than it saves in finding the ends. */
const NARROWEST_RECORDED = 16;

/** Start with one room. Split it by a wall with one door, and then split each half, down to corridors. */
export function carve(carving: SquareCarving): void {
  const { columns, rows, stride } = carving;
  clearRoom(carving);
  if (columns > 1 && rows > 1) divide(carving, carving.firstCell(), columns, rows, RIGHTWARDS, stride);
}

/**
 * Divides the room whose top left cell is `corner`. It reaches `length` cells in the direction
 * `along` and `breadth` cells in the direction `across`. Each direction is a step of one tile.
 */
function divide(
  carving: SquareCarving,
  corner: number,
  length: number,
  breadth: number,
  along: number,
  across: number,
): void {
  const { random, states } = carving;
  // The wall is to cut the longer side. In a square room, a coin decides which side counts as longer.
  if (breadth > length || (breadth === length && random.bit() === coinFor(across))) {
    [length, breadth, along, across] = [breadth, length, across, along];
  }

  const cut = 1 + random.below(length - 1);
  const secondCorner = corner + 2 * cut * along;
  const wallStart = secondCorner - along;
  const wallEnd = wallStart + 2 * (breadth - 1) * across;
  const door = wallStart + 2 * random.below(breadth) * across;
  for (let tile = wallStart; tile <= wallEnd; tile += 2 * across) states[tile] = WALL;
  states[door] = FLOOR;

  if (carving.observer !== undefined) showWall(carving, wallStart, wallEnd, across, door);
  if (breadth >= NARROWEST_RECORDED) carving.splits.push(corner, secondCorner, door);
  // In the end there is about one piece of wall for each cell, so the pieces measure progress.
  carving.countDone(breadth - 1);

  if (cut > 1) divide(carving, corner, cut, breadth, along, across);
  if (length - cut > 1) divide(carving, secondCorner, length - cut, breadth, along, across);
}

/** The face of the coin that stands for a direction: 1 for rightwards and 0 for downwards. */
function coinFor(direction: number): number {
  return +(direction === RIGHTWARDS);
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
