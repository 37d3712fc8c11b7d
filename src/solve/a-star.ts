// A* (Hart, Nilsson and Raphael) for the commonest case: one goal, and every tile costs 1. It always expands
// the open tile with the least f = g + h, where g is the cost from the start and h an estimate of the rest.
//
// best-first.ts holds the general case, which takes about twice the time. Each loop here returns the goal's
// tile, or -1 with no route. They write out `entryOf`, `tileOf` and `headingOf` of open-list.ts, and pick a
// direction from a set of moves with `Math.clz32`, because V8 inlines only so many calls into one function.
import { DX, DY } from "../core/directions";
import { tileAt } from "../core/grid";
import { DIAGONAL_LENGTH, manhattan, octile } from "./heuristics";
import { canonicalMoves, movesFrom, straightMovesFrom } from "./moves";
import type { OpenList } from "./open-lists/open-list";
import type { TwoStacks } from "./open-lists/two-stacks";
import type { Search } from "./search";
import { favouriteMove, movesTowards } from "./tie-break";

export function aStarInFourDirections(search: Search, open: TwoStacks): number {
  const { terrain, marks } = search;
  const { steps } = terrain;
  const { stride } = terrain.grid;
  const { observer } = search.method;
  const { bytes } = marks;
  const [goalX, goalY] = search.goals[0];
  const goal = tileAt(terrain.grid, goalX, goalY);

  // The favourite neighbour has the same f as its parent, so it comes next without waiting on the list.
  let next = -1;
  for (let entry = open.pop(); entry >= 0; entry = next >= 0 ? next : open.pop()) {
    const tile = entry >> 3;
    const heading = entry & 7;
    next = -1;
    // A tile may wait more than once, reached from different sides. The first to come out has the least g.
    if (!marks.close(tile, heading)) continue;
    if (tile === goal) return tile;
    search.expanded++;

    const row = (tile / stride) | 0;
    const across = goalX + 1 - (tile - row * stride);
    const down = goalY + 1 - row;
    const parentH = manhattan(across, down);
    const parentG = open.f - parentH;
    observer?.expand?.(tile, parentG, parentH, open.f);

    let moves = straightMovesFrom(bytes, tile, stride);
    const towards = moves & movesTowards(across, down);
    const favourite =
      towards & (towards - 1) ? favouriteMove(terrain, tile, heading, towards, across, down) : towards;
    while (moves !== 0) {
      const direction = 31 - Math.clz32(moves);
      const move = 1 << direction;
      moves ^= move;
      const neighbour = tile + steps[direction];
      const g = parentG + 1;
      const h = move & towards ? parentH - 1 : parentH + 1;
      const f = g + h;
      observer?.open?.(neighbour, g, h, f);
      if (move === favourite) next = (neighbour << 3) | direction;
      else open.push((neighbour << 3) | direction, f);
    }
  }
  return -1;
}

export function aStarInEightDirections(search: Search, open: OpenList): number {
  const { terrain, marks, start } = search;
  const { steps } = terrain;
  const { stride } = terrain.grid;
  const { observer } = search.method;
  const { bytes } = marks;
  const [goalX, goalY] = search.goals[0];
  const goal = tileAt(terrain.grid, goalX, goalY);

  for (let entry = open.pop(); entry >= 0; entry = open.pop()) {
    const tile = entry >> 3;
    const heading = entry & 7;
    if (!marks.close(tile, heading)) continue;
    if (tile === goal) return tile;
    search.expanded++;

    const row = (tile / stride) | 0;
    const across = goalX + 1 - (tile - row * stride);
    const down = goalY + 1 - row;
    const parentG = open.g;
    observer?.expand?.(tile, parentG, octile(across, down), open.f);

    let moves = movesFrom(bytes, tile, stride, true);
    if (moves & (moves - 1) && tile !== start) moves &= canonicalMoves(bytes, tile, stride, true, heading);
    for (; moves !== 0; moves &= moves - 1) {
      const direction = 31 - Math.clz32(moves & -moves);
      const neighbour = tile + steps[direction];
      const g = parentG + (direction < 4 ? 1 : DIAGONAL_LENGTH);
      const h = octile(across - DX[direction], down - DY[direction]);
      const f = g + h;
      observer?.open?.(neighbour, g, h, f);
      open.push((neighbour << 3) | direction, f, g);
    }
  }
  return -1;
}
