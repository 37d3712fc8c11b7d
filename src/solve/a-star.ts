// A* (Hart, Nilsson and Raphael) as it runs by default: in four directions to one goal, with small whole costs.
// It always expands the open tile with the least f = g + h, where g is the cost from the start and h an estimate of
// the rest. best-first.ts would find a route as cheap, but with costs it takes about twice as long. Here g is never
// stored, as it follows from f, and every number is a small integer.
import { countSides, firstOf, hasSide, withoutSide } from "../core/directions";
import { columnOf, type Point, rowOf, tileAt } from "../core/grid";
import type { CorridorWalker } from "./corridors";
import { manhattan } from "./heuristics";
import { movesThatMayImprove, straightMovesFrom } from "./moves";
import { EMPTY, entryOf, headingOf, nodeOf } from "./open-lists/open-list";
import type { StackRing } from "./open-lists/stack-ring";
import { NOT_FOUND, type Search } from "./search";
import type { Terrain } from "./terrain";
import { favouriteDirection, movesTowards } from "./tie-break";

const NO_DIRECTION = 8;

/**
 * Returns the goal's tile once it leaves the open list. That list is always of one class, because V8 would make
 * the loop take up to 1.5 times as long if it were given lists of several classes.
 */
export function aStar(
  search: Search,
  terrain: Terrain,
  [goalX, goalY]: Point,
  open: StackRing,
  corridors?: CorridorWalker,
): number {
  const { marks } = search;
  const { bytes } = marks;
  const { observer } = search.method;
  const { grid, steps, costs, cheapest } = terrain;
  const { stride } = grid;
  const goal = tileAt(grid, goalX, goalY);
  const isEven = costs === undefined;

  for (let entry = open.pop(); entry !== EMPTY; entry = open.pop()) {
    const tile = nodeOf(entry);
    const heading = headingOf(entry);
    // A tile may wait more than once, reached from different sides. The first to come out has the least g.
    if (!marks.close(tile, heading)) continue;
    if (tile === goal) return tile;
    search.expanded++;

    const across = goalX - columnOf(grid, tile);
    const down = goalY - rowOf(grid, tile);
    const parentH = cheapest * manhattan(across, down);
    const parentG = open.f - parentH;
    observer?.expand?.(tile, parentG, parentH, open.f);

    const towards = movesTowards(across, down);
    let moves = isEven
      ? straightMovesFrom(bytes, tile, stride)
      : movesThatMayImprove(bytes, tile, stride, towards);
    const hasTie = isEven && countSides(moves & towards) === 2;
    const favourite = hasTie ? favouriteDirection(terrain, tile, heading, across, down) : NO_DIRECTION;
    while (moves !== 0) {
      // Of entries that tie the newest comes out first, so the favourite is opened last.
      const direction = firstOf(withoutSide(moves, favourite) || moves);
      moves = withoutSide(moves, direction);
      const neighbour = tile + steps[direction];
      const isTowards = hasSide(towards, direction);
      const g = parentG + (isEven ? cheapest : costs[neighbour]);
      // A straight step changes the Manhattan distance by exactly one.
      const h = isTowards ? parentH - cheapest : parentH + cheapest;
      const f = g + h;
      if (!isEven) marks.open(neighbour, isTowards);
      const step = entryOf(neighbour, direction);
      if (corridors) corridors.openFarEnd(step, f, g);
      else open.push(step, f);
      observer?.open?.(neighbour, g, h, f);
    }
  }
  return NOT_FOUND;
}
