import { MazeError } from "../../core/errors";
import { Random } from "../../core/random";
import { buildLevel } from "../level/build";
import type { Level } from "../level/level";
import type { RuleName } from "../level/mechanics";
import { place, THINGS_OF, tweak } from "./edits";
import { type Candidate, Judge } from "./judge";
import { layOut } from "./layout";
import { levelCodeOf, type LevelRecipe } from "./recipe";

/** In the Judge's measure of work. Codes depend on these numbers, as on every random draw. */
const WORK = { polish: 170_000, giveUp: 6_000_000 };
const TRIES_FOR_A_THING = 20;
const LANTERN = 3;

/**
 * Makes a level that can be won, in which every rule matters and the greedy way fails. It lays out the
 * ground, adds each rule's things, and then climbs: it keeps each small change that makes a better puzzle.
 */
export function makeLevel(recipe: LevelRecipe): Level {
  const { rules, width, height } = recipe;
  const random = new Random(recipe.seed);
  const judge = new Judge();
  while (judge.work < WORK.giveUp) {
    const furnished = furnish(recipe, judge, random);
    const best = furnished && polish(furnished, rules, judge, random);
    if (!best?.defeatsGreed) continue;
    const lantern = rules.includes("dark") ? LANTERN : undefined;
    return buildLevel(best.draft.rows, { lantern, code: levelCodeOf(recipe) });
  }
  throw new MazeError(
    `No level of ${width}x${height} cells was found in which each of ${rules.join(", ")} matters. ` +
      "Try another size, or fewer rules.",
    "BAD_OPTION",
  );
}

/** A layout with the things of each rule added; undefined if that leaves a rule that does not matter. */
function furnish(recipe: LevelRecipe, judge: Judge, random: Random): Candidate | undefined {
  let best = judge.consider(layOut(recipe, random));
  // Gems go in last, as each one doubles the work of every search after it.
  for (const rule of recipe.rules.toReversed()) {
    const groups = THINGS_OF[rule] ?? [];
    // The more rules share a level, the fewer things each brings.
    const share = Math.ceil((2 * groups.length) / recipe.rules.length);
    for (const group of groups.slice(0, share)) best &&= withThings(best, rule, group, judge, random);
  }
  for (const rule of recipe.rules) best &&= madeToMatter(best, rule, judge, random);
  return best && allMatter(recipe.rules, best, judge) ? best : undefined;
}

/** A later rule's things can make an earlier rule's needless. This moves those until they matter again. */
function madeToMatter(first: Candidate, rule: RuleName, judge: Judge, random: Random): Candidate | undefined {
  let candidate = first;
  for (let tries = 0; !judge.matters(rule, candidate); tries++) {
    if (tries === TRIES_FOR_A_THING) return undefined;
    const draft = candidate.draft.copy();
    tweak(draft, candidate.route, random, rule);
    candidate = judge.consider(draft) ?? candidate;
  }
  return candidate;
}

/** Tries places for a group of things until they change the par. If none does, they are left out. */
function withThings(
  before: Candidate,
  rule: RuleName,
  group: readonly string[],
  judge: Judge,
  random: Random,
): Candidate {
  for (let tries = 0; tries < TRIES_FOR_A_THING; tries++) {
    const draft = before.draft.copy();
    for (const symbol of group) place(draft, symbol, before.route, random);
    const after = judge.consider(draft);
    if (after && (rule === "dark" || isChangeWorthMaking(before.par, after.par))) return after;
  }
  return before;
}

/** A portal may shorten the way, but not so far that little of the level is left. */
function isChangeWorthMaking(parBefore: number, parAfter: number): boolean {
  return parAfter !== parBefore && parAfter > parBefore * 0.7;
}

function polish(first: Candidate, rules: readonly RuleName[], judge: Judge, random: Random): Candidate {
  let best = first;
  for (const end = judge.work + WORK.polish; judge.work < end;) {
    const draft = best.draft.copy();
    tweak(draft, best.route, random);
    const next = judge.consider(draft);
    if (next && next.score > best.score && allMatter(rules, next, judge)) best = next;
  }
  return best;
}

function allMatter(rules: readonly RuleName[], candidate: Candidate, judge: Judge): boolean {
  return rules.every((rule) => judge.matters(rule, candidate));
}
