import { MazeError } from "../../core/errors";
import { Random } from "../../core/random";
import { buildLevel } from "../level/build";
import type { Level } from "../level/level";
import type { RuleName } from "../level/mechanics";
import type { Candidate } from "./candidate";
import type { LevelDraft } from "./draft";
import { placeThing, THINGS_BY_RULE, tweak } from "./edits";
import { Judge } from "./judge";
import { layOutLevel } from "./layout";
import { levelCodeOf, type LevelRecipe } from "./recipe";

/**
 * These budgets are in the units of `Judge.work`. Changing one, or any random draw, changes the level that
 * a code makes.
 */
const WORK = { usual: 180_000, leastPolish: 40_000, giveUp: 5_000_000 };
const TRIES_FOR_A_CHANGE = 30;
const LANTERN_RADIUS = 3;
/**
 * Gems come late, as each doubles the work of every search after it. Bridges matter only once there are
 * gems to fetch.
 */
const RULE_ORDER: readonly RuleName[] = [
  "floors",
  "ice",
  "portals",
  "one-way",
  "keys",
  "minotaur",
  "gems",
  "bridges",
  "dark",
];

/**
 * Makes a level that can be won, in which every rule matters and the greedy way fails. It lays out the
 * ground, brings in one rule at a time, and then hill-climbs: it keeps each small change that makes a better puzzle.
 */
export function makeLevel(recipe: LevelRecipe): Level {
  return finishMaking(stepsToMake(recipe));
}

/** A level that is made a little at a time. Each call of `next` does a few milliseconds of the work. */
export type LevelInProgress = Generator<void, Level>;

/** Does whatever work is left. */
export function finishMaking(making: LevelInProgress): Level {
  let progress = making.next();
  while (!progress.done) progress = making.next();
  return progress.value;
}

/** Does the work of `makeLevel` a little at a time. */
export function* stepsToMake(recipe: LevelRecipe): LevelInProgress {
  const { rules, width, height } = recipe;
  const maker = new Maker(recipe);
  while (maker.judge.work < WORK.giveUp) {
    const furnished = yield* maker.furnish();
    const best = furnished && (yield* maker.polish(furnished));
    if (!best?.rating.defeatsGreedyPlayer || best.par < width + height) continue;
    const lantern = rules.includes("dark") ? LANTERN_RADIUS : undefined;
    return buildLevel(best.draft.rows, { lantern, code: levelCodeOf(recipe) });
  }
  throw new MazeError(
    `No level of ${width}x${height} cells was found in which each of ${rules.join(", ")} matters. ` +
      "Try another size, or fewer rules.",
    "BAD_OPTION",
  );
}

/** A search that pauses after each try, and ends with what it found. */
type CandidateSearch = Generator<void, Candidate | undefined>;

class Maker {
  readonly judge = new Judge();
  private readonly random: Random;
  /** The rules that matter so far. No change may make one of them needless. */
  private settled: RuleName[] = [];

  constructor(private readonly recipe: LevelRecipe) {
    this.random = new Random(recipe.seed);
  }

  /**
   * Makes a new layout with the things of each rule in it; undefined if some rule could not be made to
   * matter.
   */
  *furnish(): CandidateSearch {
    const { rules } = this.recipe;
    let best = this.judge.consider(layOutLevel(this.recipe, this.random));
    this.settled = [];
    for (const rule of RULE_ORDER.filter((rule) => rules.includes(rule))) {
      const groups = THINGS_BY_RULE[rule] ?? [];
      // The more rules share a level, the fewer things each brings.
      const share = Math.ceil((2 * groups.length) / rules.length);
      const [first, ...others] = groups.slice(0, share);
      // A new layout costs less than a long search of one that has no place for the rule.
      if (first) best &&= yield* this.withThings(best, rule, first);
      for (const group of others) best &&= (yield* this.withThings(best, rule, group)) ?? best;
      best &&= yield* this.tweakUntilItMatters(best, rule);
      this.settled.push(rule);
    }
    return best;
  }

  /** Keeps each random change that raises the score, until the budget is spent. */
  *polish(first: Candidate): CandidateSearch {
    let best = first;
    const end = Math.max(WORK.usual, this.judge.work + WORK.leastPolish);
    while (this.judge.work < end) {
      const { route, rating } = best;
      const change = (draft: LevelDraft): void => tweak(draft, route, this.random);
      const isBetter = (next: Candidate): boolean => next.rating.score > rating.score;
      best = (yield* this.firstSuccess(best, change, isBetter, 1)) ?? best;
    }
    return best;
  }

  /** Looks for places where a group of things changes the par; undefined if it finds none. */
  private withThings(before: Candidate, rule: RuleName, group: readonly string[]): CandidateSearch {
    const change = (draft: LevelDraft): void => {
      for (const symbol of group) placeThing(draft, symbol, before.route, this.random);
    };
    // A portal may shorten the way, but not so far that little of the level is left.
    const isWorthIt = ({ par }: Candidate): boolean =>
      rule === "dark" || (par !== before.par && par > 0.7 * before.par);
    return this.firstSuccess(before, change, isWorthIt);
  }

  /** Moves the rule's things about until the level needs them; undefined if it never does. */
  private *tweakUntilItMatters(before: Candidate, rule: RuleName): CandidateSearch {
    const matters = (candidate: Candidate): boolean => this.judge.matters(rule, candidate);
    const change = (draft: LevelDraft): void => tweak(draft, before.route, this.random, rule);
    return matters(before) ? before : yield* this.firstSuccess(before, change, matters);
  }

  /**
   * Tries a random change until it leaves a level that can be won, passes the test and keeps the settled
   * rules.
   */
  private *firstSuccess(
    before: Candidate,
    change: (draft: LevelDraft) => void,
    passes: (candidate: Candidate) => boolean,
    tries = TRIES_FOR_A_CHANGE,
  ): CandidateSearch {
    for (; tries > 0; tries--) {
      yield;
      const draft = before.draft.copy();
      change(draft);
      const after = this.judge.consider(draft);
      if (after && passes(after) && this.settled.every((rule) => this.judge.matters(rule, after)))
        return after;
    }
    return undefined;
  }
}
