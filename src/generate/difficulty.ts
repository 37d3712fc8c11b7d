import { clamp } from "../core/clamp";
import { MazeError, oneOf } from "../core/errors";
import { Random, SEED_RANGE } from "../core/random";
import { type Grade, GRADES, ratingOf } from "../solve/grade";
import { build, type Watchers } from "./build";
import { completed, type Draft, END_CHOICES, type Recipe, type Size } from "./recipe";
import type { GeneratorName } from "./registry";

/** Where to look for mazes of one grade, as far as the user leaves it open. */
interface Level {
  readonly size: Size;
  /** The scores well inside the grade, so that one level feels clearly unlike the next. */
  readonly aim: readonly [least: number, most: number];
  readonly algos: readonly GeneratorName[];
  readonly ends: Recipe["ends"];
  readonly branches: number;
}

export const LEVELS: Readonly<Record<Grade, Level>> = {
  easy: {
    size: { width: 10, height: 8 },
    aim: [1, 6],
    algos: ["prim", "kruskal"],
    ends: "corners",
    branches: 0,
  },
  medium: {
    size: { width: 19, height: 10 },
    aim: [15, 20],
    algos: ["prim", "kruskal", "growing-tree", "backtracker"],
    ends: "corners",
    branches: 1,
  },
  hard: {
    size: { width: 28, height: 20 },
    aim: [27, 35],
    algos: ["backtracker", "growing-tree", "kruskal"],
    ends: "far",
    branches: 3,
  },
  expert: {
    size: { width: 39, height: 30 },
    aim: [52, 100],
    algos: ["restart-walk", "hunt-and-kill", "backtracker"],
    ends: "far",
    branches: 10,
  },
};

/** The search gives up after about this many cells, within these bounds on the count of mazes. */
const CELL_BUDGET = 10_000_000;
const FEWEST_TRIES = 30;
const MOST_TRIES = 3000;
/** After about this many cells, any maze of the grade will do. */
const AIMING_BUDGET = 100_000;
const MOST_AIMED_TRIES = 100;
/** The level's own ends get at least this many tries before both kinds are tried. */
const TRIES_WITH_OWN_ENDS = 20;

export function gradeNamed(name: string): Grade {
  return oneOf("difficulty", name, GRADES);
}

/** Makes mazes from the draft's seed until one measures as `grade`, and returns that one's recipe. */
export function findRecipe(
  grade: Grade,
  draft: Draft,
  shape?: Uint8Array,
  { onProgress }: Watchers = {},
): Recipe {
  const { aim, algos, ends, branches } = LEVELS[grade];
  const random = new Random(draft.seed);
  const cells = draft.width * draft.height;
  const tries = clamp(Math.floor(CELL_BUDGET / cells), FEWEST_TRIES, MOST_TRIES);
  const aimedTries = Math.min(Math.floor(AIMING_BUDGET / cells), MOST_AIMED_TRIES);
  const found = new Map<Grade, Recipe>();
  for (let tried = 0; tried < tries; tried++) {
    onProgress?.(tried, tries);
    const isAiming = tried < aimedTries;
    const recipe = completed({
      // Branching can be steered, so it still meets the rarer grades where tries are dear.
      algo: !isAiming && random.bit() ? "branching" : random.pick(algos),
      ends: isAiming || tried < TRIES_WITH_OWN_ENDS ? ends : random.pick(END_CHOICES),
      branches,
      ...draft,
      seed: random.below(SEED_RANGE),
    });
    const rating = ratingOf(build(recipe, shape))!;
    if (rating.score >= aim[0] && rating.score <= aim[1]) return recipe;
    found.set(rating.grade, recipe);
    if (!isAiming && found.has(grade)) return found.get(grade)!;
  }
  throw notFound(
    grade,
    draft,
    GRADES.filter((name) => found.has(name)),
  );
}

function notFound(grade: Grade, draft: Draft, seen: Grade[]): MazeError {
  const given = (["algo", "ends", "braid", "branches"] as const).filter((name) => draft[name]);
  const flags = given.map((name) => ` --${name} ${draft[name]}`).join("");
  const wayOut = given.length > 0 ? `leave out --${given.join(" or --")}` : "give a larger, squarer --size";
  return new MazeError(
    `Found no ${grade} maze with --size ${draft.width}x${draft.height}${flags}, only ${seen.join(", ")}.\n` +
      `Ask for another --difficulty, or ${wayOut}.`,
  );
}
