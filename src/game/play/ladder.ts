import { generate } from "../../generate/generate";
import type { Grade } from "../../solve/grade";
import type { Challenge } from "./challenge";

interface Rung {
  readonly difficulty: Grade;
  readonly braid?: number;
  readonly fog?: boolean;
  /** Shown where the level brings something new. */
  readonly tip?: string;
}

const LOOPS = 0.1;

const RUNGS: readonly Rung[] = [
  { difficulty: "easy", tip: "Walk to the flag. Hold Shift to run to the next junction." },
  { difficulty: "medium", tip: "The mazes outgrow the window now: m shows the map, - zooms out." },
  {
    difficulty: "medium",
    braid: LOOPS,
    tip: "Loops! There is more than one way out, and only one is shortest.",
  },
  { difficulty: "medium", fog: true, tip: "Fog! You see only what is in your line of sight." },
  { difficulty: "hard", tip: "Hard: wrong turns lead deep. u takes back a whole run." },
  { difficulty: "hard", braid: LOOPS },
  { difficulty: "hard", fog: true },
  { difficulty: "expert", tip: "Expert: the way that heads for the exit is often the wrong one." },
  { difficulty: "expert", braid: LOOPS },
  { difficulty: "expert", fog: true },
];
/** Past the top, the last rungs repeat at ever larger sizes. */
const REPEATED = 3;
/** The least room in which every grade can be met. */
const SMALLEST = { width: 8, height: 5 };

/** A new maze for a level. The first fills the `window`, given in cells, and each next one is larger. */
export function levelChallenge(
  level: number,
  window: { width: number; height: number },
  seed?: string,
): Challenge {
  const past = level - 1 - RUNGS.length;
  const {
    difficulty,
    braid,
    fog = false,
  } = past < 0 ? RUNGS[level - 1] : RUNGS.at((past % REPEATED) - REPEATED)!;
  const width = Math.max(window.width, SMALLEST.width) + 2 * (level - 1);
  const height = Math.max(window.height, SMALLEST.height) + (level - 1);
  return { maze: generate({ width, height, difficulty, braid, seed }), fog, level };
}

export function tipFor(level: number): string | undefined {
  return RUNGS[level - 1]?.tip;
}
