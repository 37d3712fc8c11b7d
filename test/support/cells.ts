import { isFloor } from "../../src/core/grid";
import { drawn } from "./drawn";

const AROUND = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** A mask from rows in which `x` is the shape. */
export function maskOf(...rows) {
  return drawn(...rows.map((row) => row.replace(/[^x]/g, "#")));
}

/** Every floor tile, as [x, y]. */
export function floorOf(grid) {
  const points = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++) if (isFloor(grid, x, y)) points.push([x, y]);
  }
  return points;
}

export function floorAround(grid, [x, y]) {
  return AROUND.map(([dx, dy]) => [x + dx, y + dy]).filter((point) => isFloor(grid, ...point));
}

/** The open cells of a generated maze. */
export function cellsOf(maze) {
  return floorOf(maze).filter(([x, y]) => x % 2 === 1 && y % 2 === 1);
}

/** The cells with one passage to another cell, whether or not they also have a gap to the outside. */
export function deadEndsOf(maze) {
  const isEnd = (point) => `${point}` === `${maze.start}` || `${point}` === `${maze.goal}`;
  return cellsOf(maze).filter((cell) => floorAround(maze, cell).filter((way) => !isEnd(way)).length === 1);
}

/** Steps from `from` to each tile that it reaches, keyed by "x,y". */
export function stepsFrom(grid, from) {
  const steps = new Map([[`${from}`, 0]]);
  const queue = [from];
  for (const point of queue) {
    for (const next of floorAround(grid, point)) {
      if (steps.has(`${next}`)) continue;
      steps.set(`${next}`, steps.get(`${point}`) + 1);
      queue.push(next);
    }
  }
  return steps;
}
