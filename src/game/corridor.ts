import { countSides, firstOf, opposite, sidesWith, stepsOf } from "../core/directions";
import { FLOOR, type Grid, pointOf } from "../core/grid";
import { solve } from "../solve/solve";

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
  return [0, 1, 2, 3].some((side) =>
    [side, (side + 1) % 4, side + 4].every((direction) => tiles[tile + offsets[direction]] === FLOOR),
  );
}

/** The direction of each step of a route. */
export function directionsOf(grid: Grid, route: Int32Array): number[] {
  const offsets = stepsOf(grid);
  return Array.from(route.subarray(1), (tile, step) => offsets.indexOf(tile - route[step]));
}

/** The directions of the shortest walk from one tile to another; undefined if there is none. */
export function directionsBetween(
  grid: Grid,
  from: number,
  to: number,
  diagonal = false,
): number[] | undefined {
  // A maze is a grid too, and its own exits must not end this walk.
  const { width, height, stride, tiles } = grid;
  const ends = { start: pointOf(grid, from), goal: pointOf(grid, to) };
  const { solved, route } = solve({ width, height, stride, tiles, ...ends }, { diagonal });
  return solved ? directionsOf(grid, route) : undefined;
}
