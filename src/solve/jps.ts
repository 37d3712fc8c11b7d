import { DX, DY, firstOf, stepsOf } from "../core/directions";
import { columnOf, FLOOR, rowOf } from "../core/grid";
import { DIAGONAL_COST } from "./heuristics";
import { Heap } from "./queues";
import { CLOSED, GOAL, type Outcome, type Search } from "./search";

export function jumpPointSearch(search: Search): Outcome {
  const { grid, marks, start, diagonal, estimate, observer } = search;
  const steps = stepsOf(grid);
  const queue = new Heap();
  const nodes = [{ tile: start, heading: -1, parent: -1, g: 0 }];

  function run(tile: number, direction: number): number {
    const step = steps[direction];
    const side = steps[(direction + 1) & 3];
    for (let length = 1; ; length++) {
      const next = tile + step;
      if (!marks[next]) return 0;
      if (marks[next] & GOAL) return length;
      if (marks[next + side] & ~marks[tile + side] & FLOOR) return length;
      if (marks[next - side] & ~marks[tile - side] & FLOOR) return length;
      tile = next;
    }
  }
  function jump(tile: number, direction: number): number {
    if (diagonal ? direction < 4 : direction & 1) return run(tile, direction);
    const one = diagonal ? direction & 3 : 1;
    const other = diagonal ? (direction + 1) & 3 : 3;
    for (let length = 1; ; length++) {
      if (diagonal && !(marks[tile + steps[one]] && marks[tile + steps[other]])) return 0;
      tile += steps[direction];
      if (!marks[tile]) return 0;
      if (marks[tile] & GOAL || run(tile, one) || run(tile, other)) return length;
    }
  }

  let expanded = 0;
  observer?.open(start);
  for (let node = 0; node >= 0; node = queue.pop()) {
    const { tile, g } = nodes[node];
    if (marks[tile] & CLOSED) continue;
    if (marks[tile] & GOAL) {
      const route = [tile];
      for (let at = nodes[node], on = tile; at.parent >= 0; at = nodes[at.parent])
        while (on !== nodes[at.parent].tile) route.push((on -= steps[at.heading]));
      return { route: Int32Array.from(route.reverse()), expanded };
    }
    marks[tile] |= CLOSED;
    expanded++;
    const x = columnOf(grid, tile);
    const y = rowOf(grid, tile);
    const h = estimate.from(x, y);
    observer?.expand(tile, g, h);
    for (let moves = diagonal ? 255 : 15; moves !== 0; moves &= moves - 1) {
      const heading = firstOf(moves);
      const length = jump(tile, heading);
      const next = tile + length * steps[heading];
      if (marks[next] & CLOSED) continue;
      const cost = heading < 4 ? length : length * DIAGONAL_COST;
      queue.push(nodes.length, cost + estimate.from(x + length * DX[heading], y + length * DY[heading]) - h);
      nodes.push({ tile: next, heading, parent: node, g: g + cost });
      observer?.open(next);
    }
  }
  return { route: new Int32Array(0), expanded };
}
