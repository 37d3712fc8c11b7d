// A* (Hart, Nilsson and Raphael) as it runs by default: in four directions to one goal, with small whole costs.
// It always expands the open tile with the least f = g + h, where g is the cost from the start and h an estimate of
// the rest. best-first.ts would find a route as cheap, but takes longer, as it has to store g and allow for fractions.
import { firstOf } from "../core/directions";
import { type Point, tileAt } from "../core/grid";
import { manhattan } from "./heuristics";
import { movesThatMayImprove, straightMovesFrom } from "./moves";
import { EMPTY, entryOf, headingOf, nodeOf, type OpenList } from "./open-lists/open-list";
import { NOT_FOUND, type Search } from "./search";
import type { Terrain } from "./terrain";
import { favouriteDirection, movesTowards } from "./tie-break";

/** Returns the goal's tile once it leaves the open list. */
export function aStar(search: Search, terrain: Terrain, [goalX, goalY]: Point, open: OpenList): number {
  const { marks } = search;
  const { bytes } = marks;
  const { observer } = search.method;
  const { grid, steps, costs, cheapest } = terrain;
  const { stride } = grid;
  const goal = tileAt(grid, goalX, goalY);
  // These count the ring of wall round the map, as tiles do.
  const goalColumn = goalX + 1;
  const goalRow = goalY + 1;
  const isEven = costs === undefined;

  for (let entry = open.pop(); entry !== EMPTY; entry = open.pop()) {
    const tile = nodeOf(entry);
    const heading = headingOf(entry);
    if (!marks.close(tile, heading)) continue;
    if (tile === goal) return tile;
    search.expanded++;

    const row = (tile / stride) | 0;
    const across = goalColumn - (tile - row * stride);
    const down = goalRow - row;
    const parentH = cheapest * manhattan(across, down);
    const parentG = open.f - parentH;
    observer?.expand?.(tile, parentG, parentH, open.f);

    const towards = movesTowards(across, down);
    let moves = isEven
      ? straightMovesFrom(bytes, tile, stride)
      : movesThatMayImprove(bytes, tile, stride, towards);
    const hasTie = isEven && (moves & towards) === towards && across !== 0 && down !== 0;
    const favourite = hasTie ? 1 << favouriteDirection(terrain, tile, heading, across, down) : 0;
    while (moves !== 0) {
      // Of entries that tie the newest comes out first, so the favourite move is opened last.
      const direction = firstOf(moves & ~favourite || moves);
      const move = 1 << direction;
      moves &= ~move;
      const neighbour = tile + steps[direction];
      const isTowards = (move & towards) !== 0;
      const g = parentG + (isEven ? cheapest : costs[neighbour]);
      const h = isTowards ? parentH - cheapest : parentH + cheapest;
      const f = g + h;
      if (!isEven) marks.open(neighbour, isTowards);
      open.push(entryOf(neighbour, direction), f, g);
      observer?.open?.(neighbour, g, h, f);
    }
  }
  return NOT_FOUND;
}
