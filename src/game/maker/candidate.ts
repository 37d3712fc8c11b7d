import { type Point, pointOf } from "../../core/grid";
import { buildLevel } from "../level/build";
import type { Level } from "../level/level";
import { ICE } from "../level/mechanics/ice";
import { type StepResult, replay, startStateOf, tilesCrossed } from "../level/step";
import type { LevelDraft } from "./draft";
import { greedyMoveCount, surprisesIn } from "./greedy";

/** A greedy player who needs more than this many times par has simply failed. */
const MOST_GREEDY_RATIO = 1.5;
/** A longer solution scores more, until it takes more than this many moves for each surprise in it. */
const MOVES_PER_SURPRISE = 25;

/** How good a puzzle a level is. */
interface PuzzleRating {
  /** It is higher for a better puzzle. */
  readonly score: number;
  readonly defeatsGreedyPlayer: boolean;
}

/** A draft that can be won. Most are thrown away for their par alone, so the rest is worked out on demand. */
export class Candidate {
  private knownRoute: readonly Point[] | undefined;
  private knownRating: PuzzleRating | undefined;

  /** `moves` are the fewest that win. */
  constructor(
    readonly draft: LevelDraft,
    private readonly moves: readonly number[],
  ) {}

  get par(): number {
    return this.moves.length;
  }

  /** The tiles that a shortest solution crosses. */
  get route(): readonly Point[] {
    return (this.knownRoute ??= routeOf(buildLevel(this.draft.rows), this.moves));
  }

  get rating(): PuzzleRating {
    return (this.knownRating ??= rate(buildLevel(this.draft.rows), this.moves));
  }
}

function routeOf(level: Level, moves: readonly number[]): Point[] {
  const tiles = replay(level, startStateOf(level), moves).flatMap(tilesCrossed);
  return tiles.map((tile) => pointOf(level, tile));
}

function rate(level: Level, moves: readonly number[]): PuzzleRating {
  const par = moves.length;
  const solution = replay(level, startStateOf(level), moves);
  const surprises = surprisesIn(level, solution);
  const greedyRatio = Math.min(MOST_GREEDY_RATIO, greedyMoveCount(level, par * MOST_GREEDY_RATIO) / par);
  // Each slide ends in a decision, so it is worth several steps along a corridor.
  const slides = solution.filter(({ events }) => events[1]?.kind === "slide").length;
  const lengthScore = Math.min(par, 2 * MOVES_PER_SURPRISE * (surprises + 1) - par) + 5 * slides;
  return {
    score: 8 * surprises + 6 * countThingsUsed(level, solution) + 40 * greedyRatio + lengthScore / 2,
    defeatsGreedyPlayer: greedyRatio > 1,
  };
}

/** Counts the tiles, other than bare floor and ice, that the player crosses or changes. */
function countThingsUsed({ symbols }: Level, solution: readonly StepResult[]): number {
  const used = new Set<number>();
  for (const { events } of solution) {
    for (const { kind, tile } of events) {
      if (kind !== "minotaur" && symbols[tile] !== " " && symbols[tile] !== ICE) used.add(tile);
    }
  }
  return used.size;
}
