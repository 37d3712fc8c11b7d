import { stepsOf } from "../core/directions";
import { type Grid, pointOf } from "../core/grid";
import { solve } from "../solve/solve";

/** The direction of each step of a route. */
export function directionsOf(grid: Grid, route: ArrayLike<number>): number[] {
  const offsets = stepsOf(grid);
  return Array.from({ length: route.length - 1 }, (_, step) =>
    offsets.indexOf(route[step + 1] - route[step]),
  );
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

/** The tiles from the start of a flood to `end`. `parents` has, for each later tile, the one that led to it. */
export function routeFromParents(parents: ReadonlyMap<number, number>, end: number): number[] {
  const route: number[] = [];
  for (let tile: number | undefined = end; tile !== undefined; tile = parents.get(tile)) route.push(tile);
  return route.reverse();
}
