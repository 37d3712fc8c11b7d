import { DX, DY, firstOf } from "../core/directions";
import { DIAGONAL_LENGTH } from "./heuristics";
import { canonicalMoves, movesFrom } from "./moves";
import type { SolverName } from "./names";
import { EMPTY, entryOf, headingOf, type OpenList, tileOf } from "./open-lists/open-list";
import type { Search } from "./search";
import { favouriteMove, movesTowards } from "./tie-break";

/**
 * The f by which a tile waits on the open list, which is all that tells these searches apart. `g` is the cost
 * from the start and `h` the estimate of the rest, which for Dijkstra's search is always 0.
 */
export function priority(algo: SolverName, g: number, h: number, parentF: number): number {
  if (algo === "astar" || algo === "dijkstra") return g + h;
  if (algo === "greedy") return h;
  // Breadth-first search counts steps. In depth-first search all tiles tie, so the newest is next.
  return algo === "bfs" ? parentF + 1 : 0;
}

/**
 * A*, Dijkstra's, greedy, breadth-first and depth-first search, on any terrain and to any number of goals. Each
 * expands the open tile with the least f until that is a goal. It returns the goal's tile, or -1 with no route.
 */
export function bestFirstSearch(search: Search, open: OpenList): number {
  const { marks } = search;
  for (let entry = open.pop(); entry !== EMPTY; entry = open.pop()) {
    const tile = tileOf(entry);
    if (!marks.close(tile, headingOf(entry))) continue;
    if (marks.isGoal(tile)) return tile;
    search.expanded++;
    expand(search, open, tile, headingOf(entry));
  }
  return -1;
}

/** Opens the neighbours of the tile that was popped last. */
function expand(search: Search, open: OpenList, tile: number, heading: number): void {
  const { terrain, heuristic, marks, method } = search;
  const { steps, diagonal, costs, cheapest } = terrain;
  const { stride } = terrain.grid;
  const { algo, optimal, observer } = method;
  const { g: parentG, f: parentF } = open;
  const y = ((tile / stride) | 0) - 1;
  const x = tile - (y + 1) * stride - 1;
  observer?.expand?.(tile, parentG, heuristic.estimate(x, y), parentF);

  let moves = movesFrom(marks.bytes, tile, stride, diagonal);
  let favourite = 0;
  if (!costs && diagonal && optimal && tile !== search.start) {
    moves &= canonicalMoves(marks.bytes, tile, stride, diagonal, heading);
  } else if (!costs && !diagonal && method.heuristic) {
    const across = search.goals[0][0] - x;
    const down = search.goals[0][1] - y;
    favourite = favouriteMove(terrain, tile, heading, moves & movesTowards(across, down), across, down);
  }

  while (moves !== 0) {
    // Of entries that tie the newest comes out first, so the favourite move is opened last.
    const direction = firstOf(moves & ~favourite || moves);
    moves ^= 1 << direction;
    const neighbour = tile + steps[direction];
    const g = parentG + (costs ? costs[neighbour] : cheapest) * (direction < 4 ? 1 : DIAGONAL_LENGTH);
    if (costs && optimal && !marks.improve(neighbour, g)) continue;
    const h = heuristic.estimate(x + DX[direction], y + DY[direction]);
    const f = priority(algo, g, h, parentF);
    open.push(entryOf(neighbour, direction), f, g);
    observer?.open?.(neighbour, g, h, f);
  }
}
