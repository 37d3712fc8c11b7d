import { MazeError, oneOf } from "../../core/errors";
import {
  HEURISTIC_NAMES,
  type HeuristicName,
  SOLVER_NAMES,
  type SolverName,
  SOLVERS,
} from "../../solve/names";

const MOST_ENTRIES = 4;

/** A search that is entered in a race. */
export interface RaceEntry {
  readonly algo: SolverName;
  readonly heuristic?: HeuristicName;
}

/** Reads a list such as "astar,astar:squared,bfs". */
export function parseEntries(list: string): RaceEntry[] {
  const names = list.split(",");
  if (names.length > MOST_ENTRIES) {
    throw new MazeError(`A race takes up to ${MOST_ENTRIES} searches, and this list names ${names.length}.`);
  }
  return names.map((name) => {
    const [algo, ...heuristic] = name.trim().split(":");
    return {
      algo: oneOf("search", algo, SOLVER_NAMES),
      heuristic: heuristic.length > 0 ? oneOf("heuristic", heuristic.join(":"), HEURISTIC_NAMES) : undefined,
    };
  });
}

/** The entries with the one at `index` changed to the next search that is not yet among them. */
export function withNextSearch(entries: readonly RaceEntry[], index: number): RaceEntry[] {
  const after = SOLVER_NAMES.indexOf(entries[index].algo) + 1;
  const inTurn = [...SOLVER_NAMES.slice(after), ...SOLVER_NAMES.slice(0, after)];
  const algo = inTurn.find((name) => entries.every((entry) => entry.algo !== name))!;
  return entries.with(index, { algo });
}

/** The name for readers, such as "A*, squared". */
export function titleOfSearch({ algo, heuristic }: RaceEntry): string {
  return SOLVERS[algo].title + (heuristic ? `, ${heuristic}` : "");
}

/** The name as it is typed, such as "astar:squared". It serves where the title has no room. */
export function shortNameOf({ algo, heuristic }: RaceEntry): string {
  return algo + (heuristic ? `:${heuristic}` : "");
}
