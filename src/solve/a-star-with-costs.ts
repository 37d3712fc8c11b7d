import { firstOf } from "../core/directions";
import { tileAt } from "../core/grid";
import { manhattan } from "./heuristics";
import { movesThatMayImprove } from "./moves";
import { entryOf, headingOf, tileOf } from "./open-lists/open-list";
import type { StackRing } from "./open-lists/stack-ring";
import type { Search } from "./search";
import { movesTowards } from "./tie-break";

/**
 * A* to one goal in four directions, where costs are small whole numbers. Like the loops of a-star.ts, it is a
 * common case of best-first.ts made twice as fast. It returns the goal's tile, or -1 with no route.
 */
export function aStarWithCosts(search: Search, open: StackRing): number {
  const { terrain, marks } = search;
  const { steps, cheapest } = terrain;
  const costs = terrain.costs!;
  const { stride } = terrain.grid;
  const { observer } = search.method;
  const { bytes } = marks;
  const [goalX, goalY] = search.goals[0];
  const goal = tileAt(terrain.grid, goalX, goalY);

  for (let entry = open.pop(); entry >= 0; entry = open.pop()) {
    const tile = tileOf(entry);
    if (!marks.close(tile, headingOf(entry))) continue;
    if (tile === goal) return tile;
    search.expanded++;

    const row = (tile / stride) | 0;
    const across = goalX + 1 - (tile - row * stride);
    const down = goalY + 1 - row;
    const parentH = cheapest * manhattan(across, down);
    const parentG = open.f - parentH;
    observer?.expand?.(tile, parentG, parentH, open.f);

    const towards = movesTowards(across, down);
    for (let moves = movesThatMayImprove(bytes, tile, stride, towards); moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves);
      const neighbour = tile + steps[direction];
      const isTowards = (towards >> direction) & 1;
      const g = parentG + costs[neighbour];
      const h = parentH + cheapest * (1 - 2 * isTowards);
      const f = g + h;
      marks.open(neighbour, isTowards);
      open.push(entryOf(neighbour, direction), f);
      observer?.open?.(neighbour, g, h, f);
    }
  }
  return -1;
}
