import { clamp } from "../core/clamp";
import { MazeError, oneOf, option } from "../core/errors";
import { Random, SEED_RANGE } from "../core/random";
import { isShaped, type ShapeName } from "../core/shapes/shaped-maze";
import { type Grade, GRADES, ratingOf } from "../solve/grade";
import { ratingOfShaped } from "../solve/shaped/grade";
import { build, type Watchers } from "./build";
import type { Footprint } from "./carving/carving";
import { type Draft, END_CHOICES, type Recipe, withDefaults } from "./recipe";
import type { GeneratorName } from "./registry";
import { sizeWith } from "./shapes";
import type { Size } from "./size";
import { tooThin, wastedSteps } from "./wandering";

/** Where to look for mazes of one grade, as far as the user leaves it open. */
interface Approach {
  readonly size: Size;
  /** The size of a built-in outline, as a share of its usual size. */
  readonly outlineScale: number;
  /** The scores well inside the grade, so that one grade feels clearly unlike the next. */
  readonly aim: readonly [least: number, most: number];
  readonly algos: readonly GeneratorName[];
  readonly ends: Recipe["ends"];
  readonly branches: number;
}

const APPROACHES: Readonly<Record<Grade, Approach>> = {
  easy: {
    size: { width: 10, height: 8 },
    outlineScale: 0.55,
    aim: [1, 6],
    algos: ["prim", "kruskal"],
    ends: "corners",
    branches: 0,
  },
  medium: {
    size: { width: 19, height: 10 },
    outlineScale: 0.75,
    aim: [15, 20],
    algos: ["prim", "kruskal", "growing-tree", "backtracker"],
    ends: "corners",
    branches: 1,
  },
  hard: {
    size: { width: 28, height: 20 },
    outlineScale: 1,
    aim: [27, 35],
    algos: ["backtracker", "growing-tree", "kruskal"],
    ends: "far",
    branches: 3,
  },
  expert: {
    size: { width: 39, height: 30 },
    outlineScale: 1.35,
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
/** The grade's own ends get at least this many tries before both kinds are tried. */
const TRIES_WITH_OWN_ENDS = 20;
/** The search also gives up once random walks have lost about this many steps in a thin maze. */
const WANDERING_BUDGET = 50_000_000;
/** A search that cannot afford this many tries is not begun. */
const FEWEST_WANDERING_TRIES = 5;
/** A search among mazes larger than this is rehearsed on a model, unless the model would be too thin. */
const MOST_UNREHEARSED_CELLS = 1_000_000;
const MODEL_CELLS = 10_000;
const SHORTEST_MODEL_SIDE = 10;

export function gradeNamed(name: string): Grade {
  return oneOf("difficulty", name, GRADES);
}

/** Other shapes get as many cells as squares do, in proportions that suit a page rather than a terminal. */
export function sizeForGrade(grade: Grade, shape: ShapeName): Size {
  const { size } = APPROACHES[grade];
  return shape === "square" ? size : sizeWith(size.width * size.height, 1, shape);
}

export function outlineScaleFor(grade: Grade): number {
  return APPROACHES[grade].outlineScale;
}

/** Makes mazes from the draft's seed until one measures as `grade`, and returns that one's recipe. */
export function findRecipe(
  grade: Grade,
  draft: Draft,
  footprint?: Footprint,
  watchers: Watchers = {},
): Recipe {
  const model = footprint ? undefined : modelOf(draft);
  const rehearsal =
    model && tryMazes(grade, model, undefined, { onProgress: () => watchers.onProgress?.(0, 1) });
  const outcome = Array.isArray(rehearsal) ? rehearsal : tryMazes(grade, draft, footprint, watchers);
  if (Array.isArray(outcome)) throw notFound(grade, draft, outcome);
  return outcome;
}

/**
 * A small maze like a huge one, on which to rehearse its search. Scores hardly depend on size, so
 * a grade that a thousand models miss is not worth the minutes that thirty huge mazes would take.
 */
function modelOf(draft: Draft): Draft | undefined {
  const cells = draft.width * draft.height;
  const [width, height] = [draft.width, draft.height].map((side) =>
    Math.round(side * Math.sqrt(MODEL_CELLS / cells)),
  );
  const isAlike = Math.min(width, height) >= SHORTEST_MODEL_SIDE;
  return cells > MOST_UNREHEARSED_CELLS && isAlike ? { ...draft, width, height } : undefined;
}

/** Returns a recipe of the grade, or else the grades that it did find. */
function tryMazes(
  grade: Grade,
  draft: Draft,
  footprint: Footprint | undefined,
  watchers: Watchers,
): Recipe | Grade[] {
  const { aim, algos, ends, branches } = APPROACHES[grade];
  const random = new Random(draft.seed);
  const tries = triesFor(draft, footprint);
  const aimedTries = Math.min(
    Math.floor(AIMING_BUDGET / (draft.width * draft.height)),
    MOST_AIMED_TRIES,
    tries - 1,
  );
  const found = new Map<Grade, Recipe>();
  for (let tried = 0; tried < tries; tried++) {
    const isAiming = tried < aimedTries;
    const recipe = withDefaults({
      // Branching can be steered, so it still meets the rarer grades where there is time for few tries.
      algo: !isAiming && random.bit() ? "branching" : random.pick(algos),
      ends: isAiming || tried < TRIES_WITH_OWN_ENDS ? ends : random.pick(END_CHOICES),
      branches,
      ...draft,
      seed: random.below(SEED_RANGE),
    });
    const maze = build(recipe, footprint, {
      onProgress: (share) => watchers.onProgress?.(tried + share, tries),
    });
    const rating = isShaped(maze) ? ratingOfShaped(maze) : ratingOf(maze)!;
    if (rating.score >= aim[0] && rating.score <= aim[1]) return recipe;
    found.set(rating.grade, recipe);
    if (!isAiming && found.has(grade)) return found.get(grade)!;
  }
  return GRADES.filter((name) => found.has(name));
}

function triesFor(draft: Draft, footprint?: Footprint): number {
  const affordable = Math.floor(WANDERING_BUDGET / wastedSteps(draft, footprint));
  if (affordable < FEWEST_WANDERING_TRIES) {
    throw tooThin(draft, `a ${option("difficulty")} in a maze this long and thin`);
  }
  const tries = clamp(Math.floor(CELL_BUDGET / (draft.width * draft.height)), FEWEST_TRIES, MOST_TRIES);
  return Math.min(tries, affordable);
}

function notFound(grade: Grade, draft: Draft, found: Grade[]): MazeError {
  const given = (["algo", "ends", "braid", "branches"] as const).filter((name) => draft[name]);
  const choices = given.length > 0 ? ` with ${given.map((name) => option(name, draft[name])).join(" ")}` : "";
  const wayOut =
    given.length > 0
      ? `leave out ${given.map((name) => option(name)).join(" or ")}`
      : "give a larger, squarer size";
  return new MazeError(
    `Found no ${grade} maze of ${draft.width}x${draft.height} cells${choices}, only ${found.join(", ")}.\n` +
      `Ask for another ${option("difficulty")}, or ${wayOut}.`,
    "BAD_OPTION",
  );
}
