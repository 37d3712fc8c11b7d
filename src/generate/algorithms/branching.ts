import { DOWN, RIGHT } from "../../core/directions";
import { columnOf, FLOOR, rowOf, WALL } from "../../core/grid";
import { ACTIVE, type Carving } from "../carving";
import { showAsFloor } from "../walk";
import { spreadFrom } from "./prim";

/**
 * Carve a route from the entrance to the far edge, then the same from random cells of each route
 * carved, then join whatever is left.
 */
export function carve(carving: Carving, { branches = 0 }): void {
  const routes = new Routes(carving);
  routes.carveFrom(routes.cells[0]);
  const backFromExit = routes.cells.slice(0, routes.count).reverse();

  const { cells, ends } = routes;
  let next = 0;
  for (const end of ends) {
    for (let wanted = branches; wanted > 0 && next < end; next++) {
      // Shuffling as it goes draws no cell twice.
      const at = next + carving.random.below(end - next);
      const cell = cells[at];
      cells[at] = cells[next];
      cells[next] = cell;
      if (carving.neighbours(cell, WALL) === 0) continue;
      routes.carveFrom(cell);
      wanted--;
    }
    next = end;
  }
  // Joined as near the exit as it can be, what is left misleads little: the branches set the difficulty.
  spreadFrom(carving, backFromExit);
  spreadFrom(carving, cells.subarray(backFromExit.length, routes.count).reverse());
}

class Routes {
  /** Every route's cells, one route after another, and where each route ends among them. */
  readonly cells: Int32Array;
  readonly ends: number[] = [];
  count = 1;
  private readonly exit: number;
  private readonly progressOf: typeof columnOf;
  private farEdge = 0;

  constructor(private readonly carving: Carving) {
    this.cells = new Int32Array(carving.cellCount);
    this.cells[0] = carving.firstCell();
    carving.open(this.cells[0]);
    this.exit = carving.lastCell();
    this.progressOf = carving.columns >= carving.rows ? columnOf : rowOf;
    for (let index = 0; index < carving.columns * carving.rows; index++) {
      const cell = carving.nthCell(index);
      if (carving.isInside(cell)) this.farEdge = Math.max(this.farEdge, this.progressOf(carving.grid, cell));
    }
  }

  /** Digs at random, backing out where it is stuck, until it reaches the far edge or cannot. */
  carveFrom(from: number): void {
    const { carving } = this;
    const route = [from];
    for (let cell = from; this.progressOf(carving.grid, cell) < this.farEdge;) {
      const closed = carving.neighbours(cell, WALL);
      if (closed !== 0) {
        cell = this.cells[this.count++] = carving.dig(cell, this.stepAmong(closed, cell), ACTIVE);
        route.push(cell);
      } else if (route.length > 1) {
        const stuck = route.pop()!;
        cell = route[route.length - 1];
        carving.observer?.(stuck, FLOOR);
        carving.observer?.((stuck + cell) / 2, FLOOR);
      } else break;
    }
    if (carving.observer) showAsFloor(carving, from, route.slice(1));
    this.ends.push(this.count);
  }

  /** Drifts towards the exit, or one route would fill most of the maze. */
  private stepAmong(closed: number, cell: number): number {
    const { grid, steps, random } = this.carving;
    if (random.below(3) === 0) {
      const across = columnOf(grid, this.exit) - columnOf(grid, cell);
      const towards = across > rowOf(grid, this.exit) - rowOf(grid, cell) ? RIGHT : DOWN;
      if (closed & (1 << towards)) return steps[towards];
    }
    return this.carving.randomStep(closed);
  }
}
