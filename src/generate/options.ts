import { MazeError, oneOf, printable, wholeNumber } from "../core/errors";
import type { Grid } from "../core/grid";
import { LIMITS } from "../core/limits";
import { grouped } from "../core/words";
import type { Watchers } from "./build";
import { END_CHOICES, MOST_BRANCHES, type Recipe, type Size } from "./recipe";
import { GENERATOR_NAMES, generatorNamed, type GeneratorName, GENERATORS } from "./registry";

export interface GenerateOptions extends Watchers {
  /** Rebuilds a maze. It goes with no other maze option but `mask`. */
  readonly code?: string;
  /** One of `GENERATOR_NAMES`, or "dfs". The default is "backtracker". */
  readonly algo?: string;
  /** In cells. The default is 19x10, unless `mask` or `difficulty` picks the size. */
  readonly width?: number;
  readonly height?: number;
  /** Any text. The default is a new seed each time. */
  readonly seed?: string | number;
  /** "far" (the default) or "corners". */
  readonly ends?: string;
  /** The share of dead ends to remove, from 0 (the default) to 1. It is rounded to hundredths. */
  readonly braid?: number;
  /** "easy", "medium", "hard" or "expert". It picks whichever of `algo`, `ends` and size are not given. */
  readonly difficulty?: string;
  /** How many branches leave each route. It implies the algorithm "branching". */
  readonly branches?: number;
  /** The maze's shape: the floor of this grid, scaled to the maze's size. */
  readonly mask?: Grid;
}

/** The parts of a recipe that the user chose. */
export type Choices = Partial<Omit<Recipe, "seed" | "maskFingerprint">>;

const LONGEST_SIDE = (LIMITS.sideInTiles - 1) / 2;

/** Checks each option by itself. */
export function choicesOf({ algo, width, height, ends, braid, branches }: GenerateOptions): Choices {
  const choices: { -readonly [Name in keyof Choices]: Choices[Name] } = {};
  if (algo !== undefined) choices.algo = generatorNamed(algo);
  if (width !== undefined) choices.width = wholeNumber("The width in --size", width, 1, LONGEST_SIDE);
  if (height !== undefined) choices.height = wholeNumber("The height in --size", height, 1, LONGEST_SIDE);
  if (ends !== undefined) choices.ends = oneOf("--ends", ends, END_CHOICES);
  if (braid !== undefined) choices.braid = inHundredths(braid);
  if (branches !== undefined) {
    choices.branches = wholeNumber("--branches", branches, 0, MOST_BRANCHES);
    if ((choices.algo ??= "branching") !== "branching") {
      throw new MazeError(`--branches does nothing for ${algo}. Leave it out, or use --algo branching.`);
    }
  }
  return choices;
}

function inHundredths(braid: number): number {
  if (typeof braid !== "number" || !(braid >= 0 && braid <= 1)) {
    throw new MazeError(
      `--braid must be a share from 0 to 1, such as 0.25, not ${printable(String(braid))}.`,
    );
  }
  // Whoever asks for a few loops should not get none.
  return braid === 0 ? 0 : Math.max(1, Math.round(braid * 100)) / 100;
}

/** Refuses a size past the limits, and an algorithm that cannot do the job. */
export function checkJob({ width, height }: Size, algo: GeneratorName | undefined, masked: boolean): void {
  if ((2 * width + 1) * (2 * height + 1) > LIMITS.tiles || Math.max(width, height) > LONGEST_SIDE) {
    throw new MazeError(
      `A maze of ${width}x${height} cells is too large. Give a --size with no more area than 5000x5000.`,
    );
  }
  if (algo === "aldous-broder" && width * height > LIMITS.aldousBroderCells) {
    throw new MazeError(
      `aldous-broder is too slow for more than ${grouped(LIMITS.aldousBroderCells)} cells. ` +
        "--algo wilson makes the same kind of maze much faster.",
    );
  }
  if ((algo === "wilson" || algo === "aldous-broder") && Math.max(width, height) > LIMITS.randomWalkSide) {
    throw new MazeError(
      `${algo} is too slow for a side of more than ${grouped(LIMITS.randomWalkSide)} cells. ` +
        "--algo kruskal makes a maze much like it at any size.",
    );
  }
  if (algo && masked && !GENERATORS[algo].followsMask) {
    const able = GENERATOR_NAMES.filter((name) => GENERATORS[name].followsMask);
    throw new MazeError(
      `${algo} needs a whole rectangle, so it cannot follow a mask.\nThese can: ${able.join(", ")}.`,
    );
  }
}
