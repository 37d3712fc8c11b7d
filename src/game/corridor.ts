import { countSides, firstOf, opposite, rightOf, SIDES, sidesWith, stepsOf } from "../core/directions";
import { FLOOR, type Grid } from "../core/grid";

/**
 * The directions that run from `from` along a corridor, round its bends, to the next junction, dead end
 * or tile where `stopsAt` holds. Across an open room the run goes straight on while nothing changes.
 */
export function runAlong(
  grid: Grid,
  from: number,
  heading: number,
  stopsAt: (tile: number) => boolean,
): number[] {
  const offsets = stepsOf(grid);
  const directions: number[] = [];
  let sidesBefore = 0;
  for (let tile = from + offsets[heading]; grid.tiles[tile] === FLOOR; tile += offsets[heading]) {
    directions.push(heading);
    if (tile === from || stopsAt(tile)) break;
    const sides = sidesWith(grid.tiles, tile, 1, grid.stride, FLOOR);
    const onward = sides & ~(1 << opposite(heading));
    if (!isInRoom(grid, tile, offsets)) {
      if (countSides(onward) !== 1) break;
      heading = firstOf(onward);
    } else if (directions.length > 1 && sides !== sidesBefore) break;
    sidesBefore = sides;
  }
  return directions;
}

/** Whether `tile` is part of a 2x2 square of floor. */
function isInRoom({ tiles }: Grid, tile: number, offsets: Int32Array): boolean {
  // The diagonal between a side and the next one clockwise is the direction side + 4.
  return SIDES.some((side) =>
    [side, rightOf(side), side + 4].every((direction) => tiles[tile + offsets[direction]] === FLOOR),
  );
}
