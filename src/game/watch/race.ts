import { clamp } from "../../core/clamp";
import type { Maze } from "../../core/maze";
import { solve } from "../../solve/solve";
import { terrainOf } from "../../solve/terrain";
import { checkTiles } from "../size-limit";
import type { RaceEntry } from "./entries";
import { SearchRecording } from "./search-recording";

/** The same costs, added up in another order, may differ by this share of their sum. */
const COST_TOLERANCE = 1e-9;

/** One or more searches of the same maze, kept in step with each other. */
export class Race {
  readonly searches: SearchRecording[];
  readonly length: number;
  /** Whether some ground costs more than the rest, so that the shortest route need not be the cheapest. */
  readonly hasTerrain: boolean;
  private readonly leastCost: number;

  constructor(
    readonly maze: Maze,
    readonly entries: readonly RaceEntry[],
    readonly diagonal: boolean,
  ) {
    checkTiles("watch", maze);
    this.searches = entries.map((entry) => new SearchRecording(maze, entry, diagonal));
    this.length = Math.max(...this.searches.map(({ length }) => length));
    this.hasTerrain = terrainOf(maze, diagonal).costs !== undefined;
    const optimal = this.searches.find(({ solution }) => solution.optimal);
    this.leastCost = (optimal?.solution ?? solve(maze, { diagonal })).cost;
  }

  get isOver(): boolean {
    return this.searches.every(({ hasFinished }) => hasFinished);
  }

  seek(step: number): void {
    for (const search of this.searches) search.step = clamp(step, 0, search.length);
  }

  foundCheapest({ solution }: SearchRecording): boolean {
    return solution.solved && solution.cost <= this.leastCost * (1 + COST_TOLERANCE);
  }

  /** The search with the fewest expansions has place 1. Searches that tie share a place. */
  placeOf(search: SearchRecording): number {
    return 1 + this.searches.filter(({ length }) => length < search.length).length;
  }
}
