import { DOWN, RIGHT } from "../../core/directions";
import { columnOf, FLOOR, rowOf, WALL } from "../../core/grid";
import { ACTIVE, type Carving } from "../carving";
import { showAsFloor, walkUntilStuck } from "../walk";
import { spreadFrom } from "./prim";

/**
 * Carve one route from the entrance to the far edge, then branches from random cells of each route
 * carved, then join whatever is left.
 */
export function carve(carving: Carving, { branches = 0 }): void {
  // Every route's cells, one route after another, and where each route ends.
  const cells = new Int32Array(carving.cellCount);
  let count = carveMainRoute(carving, cells);
  const routeEnds = [count];
  let next = 0;
  for (const end of routeEnds) {
    for (let wanted = branches; wanted > 0 && next < end; next++) {
      // Shuffling as it goes draws no cell twice.
      const at = next + carving.random.below(end - next);
      const cell = cells[at];
      cells[at] = cells[next];
      cells[next] = cell;
      const before = count;
      count = walkUntilStuck(carving, cell, cells, count);
      if (count === before) continue;
      routeEnds.push(count);
      wanted--;
    }
    next = end;
  }
  spreadFrom(carving, cells.subarray(0, count));
}

/** Writes the cells that it opens into `cells`, and counts them. Backs out where it is stuck. */
function carveMainRoute(carving: Carving, cells: Int32Array): number {
  const { grid, random, observer } = carving;
  const [forward, progressOf] = carving.columns >= carving.rows ? [RIGHT, columnOf] : [DOWN, rowOf];
  let farEdge = 0;
  for (let index = 0; index < carving.columns * carving.rows; index++) {
    const cell = carving.nthCell(index);
    if (carving.isInside(cell)) farEdge = Math.max(farEdge, progressOf(grid, cell));
  }

  const route = [carving.firstCell()];
  let cell = (cells[0] = route[0]);
  let count = 1;
  carving.open(cell);
  while (progressOf(grid, cell) < farEdge) {
    const closed = carving.neighbours(cell, WALL);
    if (closed === 0) {
      route.pop();
      const previous = route[route.length - 1];
      observer?.(cell, FLOOR);
      observer?.((cell + previous) / 2, FLOOR);
      cell = previous;
    } else {
      // With no drift, the route would fill most of the maze and leave no room for branches.
      const drifts = closed & (1 << forward) && random.below(5) === 0;
      cell = cells[count++] = carving.dig(cell, drifts ? forward : carving.randomSide(closed), ACTIVE);
      route.push(cell);
    }
  }
  showAsFloor(carving, route[0], Int32Array.from(route.slice(1)));
  return count;
}
