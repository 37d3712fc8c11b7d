import { MazeError } from "../../core/errors";
import { tileAt } from "../../core/grid";
import type { Maze } from "../../core/maze";
import type { SearchObserver } from "../../solve/search";
import { type Solution, solve } from "../../solve/solve";
import type { RaceEntry } from "./entries";
import { type Opening, Openings } from "./openings";

export type Visit = "unseen" | "open" | "current" | "closed";

/** What a search has just done. Each of these is one line of its pseudocode. */
export type SearchAction = "start" | "loop" | "take" | "test" | "expand" | "fail";

/** In each turn a search takes a tile, tests whether it is the exit, and expands it. */
const ACTIONS_OF_A_TURN = ["take", "test", "expand"] as const;
const STEPS_PER_TURN = ACTIONS_OF_A_TURN.length;
const NEVER = 2 ** 31 - 1;

/** One search, recorded whole. It notes when each thing happened, so it can be asked about any step at once. */
export class SearchRecording {
  readonly solution: Solution;
  /** The number of steps. The last turn finds the exit or an empty list, and expands nothing. */
  readonly length: number;
  /** The step that the other members describe. */
  step = 0;
  /** The tile that each turn took from the open list, and for each tile the turn that took it. */
  private readonly taken: number[] = [];
  private readonly turnTaken: Int32Array;
  /** The time of an opening is the number of tiles that had been expanded by then. */
  private readonly openings: Openings;

  constructor(
    maze: Maze,
    readonly entry: RaceEntry,
    diagonal: boolean,
  ) {
    const { taken } = this;
    const openings = (this.openings = new Openings(maze.tiles.length));
    const observer: SearchObserver = {
      open(tile, g, h, f) {
        const opening = { tile, g, h, f };
        const earlier = openings.of(tile, taken.length);
        if (!earlier || goesBefore(opening, earlier, entry)) openings.add(opening, taken.length);
      },
      expand(tile, g, h, f) {
        // A heap may break a tie either way, so only now is it certain which opening of the tile counts.
        if (openings.of(tile, taken.length)?.g !== g) openings.add({ tile, g, h, f }, taken.length);
        taken.push(tile);
      },
    };
    this.solution = solve(maze, { ...entry, diagonal, observer });
    if (entry.heuristic && !this.solution.heuristic) {
      throw new MazeError(`${entry.algo} uses no heuristic, so leave out ":${entry.heuristic}".`);
    }
    if (this.solution.solved) taken.push(tileAt(maze, ...this.solution.goal));
    this.turnTaken = new Int32Array(maze.tiles.length).fill(NEVER);
    taken.forEach((tile, turn) => (this.turnTaken[tile] = turn));
    this.length = (this.solution.expanded + 1) * STEPS_PER_TURN - 1;
  }

  get hasFinished(): boolean {
    return this.step === this.length;
  }

  /** How many tiles have been expanded so far. */
  get expanded(): number {
    return Math.floor(this.step / STEPS_PER_TURN);
  }

  get action(): SearchAction {
    if (this.step === 0) return "start";
    if (this.turn === this.taken.length) return this.hasFinished ? "fail" : "loop";
    return ACTIONS_OF_A_TURN[(this.step - 1) % STEPS_PER_TURN];
  }

  /** The tile that this turn took from the open list. */
  get current(): number | undefined {
    return this.taken[this.turn];
  }

  visitOf(tile: number): Visit {
    if (this.turnTaken[tile] <= this.turn) return tile === this.current ? "current" : "closed";
    return this.openingOf(tile) ? "open" : "unseen";
  }

  /** How far through the search a closed tile was taken, from 0 to 1. */
  progressAt(tile: number): number {
    return this.turnTaken[tile] / this.taken.length;
  }

  /** The g, h and f of a tile, once it has been opened. */
  openingOf(tile: number): Opening | undefined {
    return this.openings.of(tile, this.expanded);
  }

  /** The size of the open list, and its first few tiles. The very first will be taken next. */
  openList(most: number): { size: number; head: Opening[] } {
    const { turnTaken, turn } = this;
    const tiles = this.openings.tilesOpenedBy(this.expanded, (tile) => turnTaken[tile] > turn);
    const openingOf = (tile: number): Opening => this.openingOf(tile)!;
    const byF = (one: Opening, other: Opening): number =>
      one.f - other.f || turnTaken[one.tile] - turnTaken[other.tile];
    const isStack = this.entry.algo === "dfs";
    const inOrder = isStack ? tiles.slice(-most).reverse().map(openingOf) : tiles.map(openingOf).sort(byF);
    return { size: tiles.length, head: inOrder.slice(0, most) };
  }

  /** The turn that the current step belongs to, from 0. It is -1 before the first. */
  private get turn(): number {
    return Math.ceil(this.step / STEPS_PER_TURN) - 1;
  }
}

/** Whether a new opening of a tile will leave the open list before an earlier one. */
function goesBefore(opening: Opening, earlier: Opening, { algo }: RaceEntry): boolean {
  // In a tie, breadth-first search takes the older opening, and the other searches usually take the newer.
  return opening.f < earlier.f || (opening.f === earlier.f && algo !== "bfs");
}
