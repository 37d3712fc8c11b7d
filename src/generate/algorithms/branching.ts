import { hasSide } from "../../core/directions";
import { CarveState, type Carving } from "../carving/carving";
import { swapInto } from "../lists";
import { spreadFrom } from "./prim";
import { showWalkEnded } from "./walk";

const { FLOOR, ACTIVE } = CarveState;

/**
 * Carve a route from the entrance to the far edge. Then do the same from `branches` random cells of
 * each route that has been carved, and last of all join whatever is left.
 */
export function carve(carving: Carving, branches: number): void {
  const routes = new Routes(carving);
  routes.carveFrom(routes.cells[0]);
  const backFromExit = routes.cells.slice(0, routes.count).reverse();

  // Each branch adds to `routes.ends`, so this loop reaches the branches too.
  let start = 0;
  for (const end of routes.ends) {
    for (let picked = start, wanted = branches; wanted > 0 && picked < end; picked++) {
      const cell = routes.pickCell(picked, end);
      if (carving.sidesToUnvisited(cell) === 0) continue;
      routes.carveFrom(cell);
      wanted--;
    }
    start = end;
  }
  // What is left misleads little if it is joined near the exit, so the branches set the difficulty.
  spreadFrom(carving, backFromExit);
  spreadFrom(carving, routes.cells.subarray(backFromExit.length, routes.count).reverse());
}

/** The routes that have been carved so far. */
class Routes {
  /** Every route's cells, one route after another, and where each route ends among them. */
  readonly cells: Int32Array;
  readonly ends: number[] = [];
  count = 1;
  private readonly exit: number;
  private farEdge = 0;

  constructor(private readonly carving: Carving) {
    this.cells = new Int32Array(carving.cellCount);
    this.cells[0] = carving.firstCell();
    carving.visit(this.cells[0]);
    this.exit = carving.lastCell();
    for (let place = 0; place < carving.placeCount; place++) {
      const cell = carving.cellAt(place);
      if (carving.isInside(cell)) this.farEdge = Math.max(this.farEdge, carving.depthOf(cell));
    }
  }

  /** Swaps a random one of the cells between `from` and `to` into the place `from`, so none is picked twice. */
  pickCell(from: number, to: number): number {
    return swapInto(this.cells, from + this.carving.random.below(to - from), from);
  }

  /** Digs at random, backing out where it is stuck, until it reaches the far edge or cannot. */
  carveFrom(start: number): void {
    const { carving } = this;
    const route = [start];
    for (let cell = start; carving.depthOf(cell) < this.farEdge; cell = route[route.length - 1]) {
      const sides = carving.sidesToUnvisited(cell);
      if (sides !== 0) {
        const next = this.neighbourAmong(sides, cell);
        carving.dig(cell, next, ACTIVE);
        this.cells[this.count++] = next;
        route.push(next);
      } else if (route.length > 1) {
        route.pop();
        carving.show(cell, FLOOR);
        carving.showWall(cell, route[route.length - 1], FLOOR);
      } else break;
    }
    if (carving.observer) showWalkEnded(carving, start, route.slice(1));
    this.ends.push(this.count);
  }

  /** One step in three heads for the exit if it can. Without that drift, one route would fill most of the maze. */
  private neighbourAmong(sides: number, cell: number): number {
    const { carving } = this;
    if (carving.random.below(3) === 0) {
      const side = carving.sideTowards(cell, this.exit);
      if (hasSide(sides, side)) return carving.neighbour(cell, side);
    }
    return carving.randomNeighbour(cell, sides);
  }
}
