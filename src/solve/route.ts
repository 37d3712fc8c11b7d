// A route is a list of tiles, and a path is the same list as points.
import type { Grid, Point } from "../core/grid";
import type { Terrain } from "./terrain";

/** A path with its cost, and how many nodes were expanded to find it. With no route the path is empty. */
export interface CostedPath {
  readonly path: Point[];
  readonly cost: number;
  readonly expanded: number;
}

export function pathOf({ stride }: Grid, route: Int32Array): Point[] {
  const path = new Array<Point>(route.length);
  // This is `pointOf` written out: the loop often runs just once, before V8 could inline a call.
  for (let at = 0; at < route.length; at++) {
    const column = route[at] % stride;
    path[at] = [column - 1, (route[at] - column) / stride - 1];
  }
  return path;
}

/** A step costs what the tile that it lands on costs, times √2 for a diagonal. */
export function costOfRoute(
  { grid: { stride }, diagonal, costs, cheapest }: Terrain,
  route: Int32Array,
): number {
  if (!diagonal && !costs) return cheapest * Math.max(route.length - 1, 0);
  let straights = 0;
  let diagonals = 0;
  for (let at = 1; at < route.length; at++) {
    const step = Math.abs(route[at] - route[at - 1]);
    const cost = costs ? costs[route[at]] : cheapest;
    if (step === 1 || step === stride) straights += cost;
    else diagonals += cost;
  }
  return straights + diagonals * Math.SQRT2;
}
