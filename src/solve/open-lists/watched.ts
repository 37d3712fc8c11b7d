import { firstOf } from "../../core/directions";
import { pointOf } from "../../core/grid";
import { Estimate } from "../heuristics";
import type { OpenList, Search, SearchObserver } from "../search";

/** `open`, telling `observer` what it is given. An unwatched search thus pays nothing for watching. */
export function watched(open: OpenList, search: Search, observer: SearchObserver): OpenList {
  const { grid, steps, start } = search;
  const estimate = new Estimate(search);
  const g = new Float64Array(grid.tiles.length);
  observer.open(start);
  return {
    add(tile, moves, heading) {
      if (tile !== start) g[tile] = g[tile - steps[heading]] + (heading < 4 ? 1 : Math.SQRT2);
      observer.expand(tile, g[tile], estimate.from(...pointOf(grid, tile)));
      for (let left = moves; left !== 0; left &= left - 1) observer.open(tile + steps[firstOf(left)]);
      open.add(tile, moves, heading);
    },
    take: () => open.take(),
  };
}
