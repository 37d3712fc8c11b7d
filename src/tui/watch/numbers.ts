import type { Opening } from "../../game/watch/openings";
import type { SearchRecording } from "../../game/watch/search-recording";

const UNUSED = "-";

/** A cost with at most two decimal places, and none where it is large. */
export function costText(cost: number): string {
  if (cost >= 1e7 || (cost > 0 && cost < 0.01)) return cost.toExponential(1);
  return String(Number(cost.toFixed(cost < 1000 ? 2 : 0)));
}

/** A cost for the face of a tile, such as "7.4", "128" or "12k". */
export function shortCostText(cost: number): string {
  const forms = [
    String(Number(cost.toFixed(1))),
    cost.toFixed(0),
    `${(cost / 1e3).toFixed(0)}k`,
    `${(cost / 1e6).toFixed(1).replace(/^0/, "")}M`,
    `${(cost / 1e6).toFixed(0)}M`,
  ];
  return forms.find((form) => form.length <= 3) ?? "big";
}

/** The names and values of g, h and f. A dash stands for one that this search does not use. */
export function scoresOf({ entry, solution }: SearchRecording, { g, h, f }: Opening): [string, string][] {
  return [
    ["g", costText(g)],
    ["h", solution.heuristic ? costText(h) : UNUSED],
    ["f", entry.algo === "dfs" ? UNUSED : costText(f)],
  ];
}

export function usedScoresOf(search: SearchRecording, opening: Opening): [string, string][] {
  return scoresOf(search, opening).filter(([, value]) => value !== UNUSED);
}

/** The g, h and f of the tile that a search is working on. There are none before it starts or after it ends. */
export function currentScoresOf(search: SearchRecording): [string, string][] {
  const opening =
    search.hasFinished || search.current === undefined ? undefined : search.openingOf(search.current);
  return opening ? usedScoresOf(search, opening) : [];
}
