import { type CodeLayout, decodeCode, encodeCode, newerCodeError } from "../../core/code";
import { MazeError, oneOf, wholeNumber } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { seedOf } from "../../core/random";
import { type Grade, GRADES } from "../../solve/grade";
import { buildDungeon } from "./building/build";
import { TUNINGS } from "./building/tuning";
import type { Dungeon } from "./dungeon";

export interface HuntOptions {
  /** Rebuilds a level. It goes with no other option. */
  readonly code?: string;
  /** The size is in cells. By default the difficulty picks it. */
  readonly width?: number;
  readonly height?: number;
  /** Any text. The default is a new seed each time. */
  readonly seed?: string | number;
  /** "easy" (the default), "medium", "hard" or "expert". */
  readonly difficulty?: string;
}

/** Everything that decides which level is built. The size is in cells. */
export interface HuntRecipe {
  readonly width: number;
  readonly height: number;
  readonly seed: number;
  readonly difficulty: Grade;
}

export interface HuntLevel extends Dungeon {
  readonly code: string;
  readonly recipe: HuntRecipe;
}

/** Released codes are written this way, so it must never change. */
const LAYOUT = [
  ["seed", 30],
  ["difficulty", 2],
  ["width", 8],
  ["height", 8],
] as const satisfies CodeLayout<string>;

/**
 * Builds a level that can be finished, with all its gold, without a guess. The same options give the same
 * level.
 */
export function createHuntLevel({ code, ...choices }: HuntOptions = {}): HuntLevel {
  if (code !== undefined && Object.values(choices).some((choice) => choice !== undefined)) {
    throw new MazeError(
      "A code already fixes the size, seed and difficulty. Give the code or those options.",
    );
  }
  const recipe = code === undefined ? chosenRecipe(choices) : recipeOfHuntCode(code);
  const { width, height, seed, difficulty } = recipe;
  return {
    ...buildDungeon(width, height, seed, TUNINGS[difficulty]),
    code: encodeCode("H", LAYOUT, { ...recipe, difficulty: GRADES.indexOf(difficulty) }),
    recipe,
  };
}

function chosenRecipe(choices: HuntOptions): HuntRecipe {
  const difficulty = oneOf("difficulty", choices.difficulty ?? "easy", GRADES);
  const { least, most } = LIMITS.huntSide;
  const side = (name: "width" | "height"): number =>
    wholeNumber(`A hunt's ${name} in --size`, choices[name] ?? TUNINGS[difficulty][name], least, most);
  return { width: side("width"), height: side("height"), seed: seedOf(choices.seed), difficulty };
}

function recipeOfHuntCode(code: string): HuntRecipe {
  const { width, height, seed, difficulty } = decodeCode("H", LAYOUT, code);
  const { least, most } = LIMITS.huntSide;
  if (Math.min(width, height) < least || Math.max(width, height) > most) throw newerCodeError(code);
  return { width, height, seed, difficulty: GRADES[difficulty] };
}
