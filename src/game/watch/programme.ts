import type { Maze } from "../../core/maze";
import { Random, seedOf } from "../../core/random";
import type { GenerateOptions } from "../../generate/generate";
import { GENERATOR_NAMES, GENERATORS } from "../../generate/registry";
import { SOLVER_NAMES } from "../../solve/names";
import type { Entry } from "./racer";

/** What the user asked to watch. */
export interface Programme {
  /** To search; without it, a new one is carved from `options`. */
  readonly maze?: Maze;
  readonly options?: GenerateOptions;
  /** By default, A* alone. */
  readonly entries?: readonly Entry[];
  readonly diagonal?: boolean;
  readonly loop?: boolean;
}

/** On more cells than this, the steps of Aldous-Broder's walk may not fit on a tape. */
const WANDERING_CELLS = 10_000;

/** A new maze with new algorithms, keeping to whatever the user chose. */
export function variationOf({ options = {}, entries, diagonal }: Programme): Programme {
  const random = new Random(seedOf());
  const { algo, difficulty, branches, mask, text, width = 0, height = 0 } = options;
  const suitable = GENERATOR_NAMES.filter(
    (name) =>
      (!(mask || text) || !GENERATORS[name].needsRows) &&
      (name !== "aldous-broder" || width * height <= WANDERING_CELLS),
  );
  const isFree = (algo ?? difficulty ?? branches) === undefined;
  return {
    options: { ...options, algo: isFree ? random.pick(suitable) : algo, seed: undefined },
    entries: entries ?? [{ algo: random.pick(SOLVER_NAMES) }],
    diagonal,
  };
}

/** A perfect maze has one route, and leaves a heuristic little to gain. An open one tells the searches apart. */
export function forRacing(options: GenerateOptions): GenerateOptions {
  if (options.difficulty !== undefined) return options;
  const {
    algo = options.branches === undefined ? "kruskal" : undefined,
    ends = "corners",
    braid = 0.6,
  } = options;
  return { ...options, algo, ends, braid };
}
