import { MazeError, oneOf } from "../core/errors";
import { Random, SEED_RANGE } from "../core/random";
import { type Grade, gradeOf, GRADES } from "../solve/grade";
import { build } from "./build";
import { completed, type Draft, type Recipe, type Size } from "./recipe";
import { GENERATOR_NAMES } from "./registry";

interface Level {
  readonly grade: Grade;
  readonly size: Size;
}

const SIZES: Record<Grade, Size> = {
  easy: { width: 10, height: 8 },
  medium: { width: 19, height: 10 },
  hard: { width: 28, height: 20 },
  expert: { width: 39, height: 30 },
};

export function levelNamed(name: string): Level {
  const grade = oneOf("difficulty", name, GRADES);
  return { grade, size: SIZES[grade] };
}

export function findRecipe({ grade }: Level, draft: Draft, shape?: Uint8Array): Recipe {
  const random = new Random(draft.seed);
  for (let tries = 0; tries < 300; tries++) {
    const algo = random.pick(GENERATOR_NAMES.slice(0, 5));
    const recipe = completed({
      algo,
      ends: random.bit() ? "far" : "corners",
      ...draft,
      seed: random.below(SEED_RANGE),
    });
    if (gradeOf(build(recipe, shape)) === grade) return recipe;
  }
  throw new MazeError(`No ${grade} maze was found with these options. Try another --size or --difficulty.`);
}
