import { bestFirst } from "./best-first";
import { usefulMoves } from "./moves";
import { Lanes } from "./open-lists/lanes";
import { Ranked } from "./open-lists/ranked";
import { TwoStacks } from "./open-lists/two-stacks";
import { watched } from "./open-lists/watched";
import type { OpenList, Outcome, Search } from "./search";

/**
 * Searches a step at a time in order of f = g + h, where g counts `straight` for each straight step
 * and `slanted` for each diagonal. That is A*. With costs of 0 it is greedy search; with no
 * heuristic, Dijkstra's; with neither, all tiles tie, the newest wins, and it is depth-first.
 */
export function stepwise(search: Search, straight: number, slanted: number): Outcome {
  const { diagonal, optimal, observer } = search;
  const open = openListFor(search, straight, slanted);
  return bestFirst(
    search,
    observer ? watched(open, search, observer) : open,
    diagonal && optimal ? usefulMoves(true) : undefined,
  );
}

/** The fastest list that keeps this search's order. */
function openListFor(search: Search, straight: number, slanted: number): OpenList {
  const { heuristic, goals, diagonal, optimal } = search;
  const isSimple = optimal && goals.length === 1;
  if (isSimple && heuristic === "manhattan") return new TwoStacks(search);
  const costs = Array.from({ length: diagonal ? 8 : 4 }, (_, direction) =>
    direction < 4 ? straight : slanted,
  );
  const hasFewRises = !heuristic || (isSimple && heuristic === "octile");
  return hasFewRises ? new Lanes(search, costs) : new Ranked(search, costs);
}
