import { MazeError, oneOf } from "../../core/errors";
import type { Maze } from "../../core/maze";
import { HEURISTIC_NAMES, type HeuristicName, SOLVER_NAMES, type SolverName } from "../../solve/names";
import { type SearchObserver, type Solution, solve } from "../../solve/solve";
import { Tape } from "./tape";

export const Visit = { NONE: 0, OPEN: 1, CLOSED: 2 } as const;

const MOST_RACERS = 4;

/** A search as `--race` names it. */
export interface Entry {
  readonly algo: SolverName;
  readonly heuristic?: HeuristicName;
}

/** Reads "astar,astar:squared,bfs". */
export function parseEntries(list: string): Entry[] {
  const names = list.split(",");
  if (names.length > MOST_RACERS) {
    throw new MazeError(`A race takes up to ${MOST_RACERS} searches, and --race names ${names.length}.`);
  }
  return names.map((name) => {
    const [algo, ...heuristic] = name.trim().split(":");
    return {
      algo: oneOf("search", algo, SOLVER_NAMES),
      heuristic: heuristic.length > 0 ? oneOf("heuristic", heuristic.join(":"), HEURISTIC_NAMES) : undefined,
    };
  });
}

/** One search, recorded. A step of its tape is one expansion. */
export class Racer {
  readonly tape: Tape;
  readonly solution: Solution;
  readonly route: ReadonlySet<number>;
  /** g and h of each expansion in turn. */
  private readonly costs: number[] = [];

  constructor(
    maze: Maze,
    readonly entry: Entry,
    diagonal: boolean,
  ) {
    const tape = new Tape(maze.tiles.length);
    const observer: SearchObserver = {
      open: (tile) => {
        if (tape.states[tile] === Visit.NONE) tape.record(tile, Visit.OPEN, false);
      },
      expand: (tile, g, h) => {
        tape.record(tile, Visit.CLOSED, true);
        this.costs.push(g, h);
      },
    };
    this.solution = solve(maze, { ...entry, diagonal, observer });
    if (entry.heuristic && !this.solution.heuristic) {
      throw new MazeError(`${entry.algo} uses no heuristic, so leave out ":${entry.heuristic}".`);
    }
    this.route = new Set(this.solution.route);
    this.tape = tape;
  }

  /** The cost so far and the estimate to go of the tile expanded last. */
  get current(): { g: number; h: number } {
    const [g = 0, h = 0] = this.costs.slice(2 * this.tape.step - 2, 2 * this.tape.step);
    return { g, h };
  }
}
