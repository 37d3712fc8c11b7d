import type { Maze } from "../../core/maze";
import { Random, seedOf } from "../../core/random";
import type { GenerateOptions } from "../../generate/generate";
import { GENERATOR_NAMES, GENERATORS } from "../../generate/registry";
import { SOLVER_NAMES } from "../../solve/names";
import type { RaceEntry } from "./entries";
import { READY_SCENE_NAMES, READY_SCENES, type ReadySceneName } from "./ready-scenes";

/** What the user asked to watch, and how. */
export interface WatchOptions {
  /** The maze to search. Without it or a ready scene, a new maze is carved from `mazeOptions`. */
  readonly maze?: Maze;
  readonly mazeOptions?: GenerateOptions;
  /** A ready scene brings its own map, searches and directions. */
  readonly readyScene?: ReadySceneName;
  readonly entries?: readonly RaceEntry[];
  readonly diagonal?: boolean;
  readonly skipCarving?: boolean;
  readonly paused?: boolean;
  readonly speed?: number;
  readonly loop?: boolean;
}

/** On more cells than this, the steps of Aldous-Broder's walk may not fit on a tape. */
const MOST_CELLS_TO_WANDER = 10_000;

/** The searches that will run. The default is A* alone. */
export function entriesOf({ readyScene, entries = [{ algo: "astar" }] }: WatchOptions): readonly RaceEntry[] {
  return readyScene ? READY_SCENES[readyScene].entries : entries;
}

/** The next ready scene, or else a new maze with random algorithms wherever the user chose none. */
export function optionsForNext(options: WatchOptions): WatchOptions {
  const { readyScene, mazeOptions = {}, entries } = options;
  if (readyScene) {
    const next = (READY_SCENE_NAMES.indexOf(readyScene) + 1) % READY_SCENE_NAMES.length;
    return { ...options, readyScene: READY_SCENE_NAMES[next] };
  }
  const random = new Random(seedOf());
  const { algo, difficulty, branches, mask, text, width = 0, height = 0 } = mazeOptions;
  const suitable = GENERATOR_NAMES.filter(
    (name) =>
      (!(mask || text) || !GENERATORS[name].needsRows) &&
      (name !== "aldous-broder" || width * height <= MOST_CELLS_TO_WANDER),
  );
  const isAlgoFree = (algo ?? difficulty ?? branches) === undefined;
  return {
    ...options,
    maze: undefined,
    mazeOptions: { ...mazeOptions, algo: isAlgoFree ? random.pick(suitable) : algo, seed: undefined },
    entries: entries ?? [{ algo: random.pick(SOLVER_NAMES) }],
  };
}

/** A perfect maze has one route, and leaves a heuristic little to gain. Loops tell the searches apart. */
export function withRaceDefaults(options: GenerateOptions): GenerateOptions {
  if (options.difficulty !== undefined) return options;
  const {
    algo = options.branches === undefined ? "kruskal" : undefined,
    ends = "corners",
    braid = 0.6,
  } = options;
  return { ...options, algo, ends, braid };
}
