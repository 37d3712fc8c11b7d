import { DX, DY, firstOf, stepsOf } from "../core/directions";
import { columnOf, rowOf } from "../core/grid";
import { Heap } from "./queues";
import { CLOSED, GOAL, type Outcome, type Search } from "./search";

export function bestFirst(search: Search, straight: number, slanted: number): Outcome {
  const { grid, marks, start, diagonal, estimate, observer } = search;
  const steps = stepsOf(grid);
  const queue = new Heap();
  const costs = observer && new Float64Array(marks.length);
  let expanded = 0;
  observer?.open(start);
  for (let entry = start << 3; entry >= 0; entry = queue.pop()) {
    const tile = entry >> 3;
    const heading = entry & 7;
    const mark = marks[tile];
    if (mark & CLOSED) continue;
    if (mark & GOAL) {
      marks[tile] = heading << 3;
      const route = [tile];
      for (let at = tile; at !== start;) route.push((at -= steps[marks[at] >> 3]));
      return { route: Int32Array.from(route.reverse()), expanded };
    }
    marks[tile] = CLOSED | (heading << 3);
    expanded++;
    const x = columnOf(grid, tile);
    const y = rowOf(grid, tile);
    const h = estimate.from(x, y);
    if (costs) {
      if (tile !== start) costs[tile] = costs[tile - steps[heading]] + (heading < 4 ? 1 : Math.SQRT2);
      observer.expand(tile, costs[tile], h);
    }
    let moves = 0;
    for (let side = 0; side < 4; side++) {
      moves |= (marks[tile + steps[side]] & 1) << side;
      if (diagonal && marks[tile + steps[side]] && marks[tile + steps[(side + 1) & 3]])
        moves |= (marks[tile + steps[side + 4]] & 1) << (side + 4);
    }
    const ahead = moves & (1 << heading);
    for (moves ^= ahead | (ahead << 8); moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves) & 7;
      const next = tile + steps[direction];
      const cost = direction < 4 ? straight : slanted;
      queue.push((next << 3) | direction, cost + estimate.from(x + DX[direction], y + DY[direction]) - h);
      observer?.open(next);
    }
  }
  return { route: new Int32Array(0), expanded };
}
