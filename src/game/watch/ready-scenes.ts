import { namesOf } from "../../core/errors";
import type { RaceEntry } from "./entries";

/** A small map and a race on it, which together make one point. */
export interface ReadyScene {
  readonly title: string;
  /** One sentence, which fits on a line of 80 columns. */
  readonly point: string;
  readonly entries: readonly RaceEntry[];
  readonly diagonal?: boolean;
  /** The map as text, in which a digit is the cost of its tile. Two of them fit side by side in 80 columns. */
  readonly rows: readonly string[];
}

const TABLE = {
  greedy: {
    title: "Greedy search goes wrong",
    point: "Greedy search takes any step that looks closer, and is lured into a detour.",
    entries: [{ algo: "greedy" }, { algo: "astar" }],
    rows: [
      "...................",
      "..###############..",
      "......#...#...#....",
      "..#.#.#.#.#.#.#.#..",
      "..#.#.#.#.#.#.#.#..",
      "S...#.#.#.#.#.#.#.E",
      "..#.#.#.#.#.#.#.#..",
      "..#.#.#.#.#.#.#.#..",
      "..#.#...#...#...#..",
      "..###############..",
      "...................",
    ],
  },
  overestimate: {
    title: "The price of an overestimate",
    point: "An overestimate makes A* expand fewer tiles, but miss the shortest route.",
    entries: [{ algo: "astar" }, { algo: "astar", heuristic: "squared" }],
    rows: [
      "...................",
      "....#.......#......",
      "....#.......#......",
      "....#...#...#...#..",
      "....#...#...#...#..",
      "S...#...#...#...#.E",
      "....#...#...#...#..",
      "........#.......#..",
      "........#.......#..",
      "....#####...#####..",
      "...................",
    ],
  },
  mud: {
    title: "Breadth-first search in mud",
    point: "Breadth-first search counts steps and not costs, so it wades through mud.",
    entries: [{ algo: "bfs" }, { algo: "dijkstra" }],
    rows: [
      "...................",
      "........333........",
      "......3355533......",
      ".....355999553.....",
      "....35599999553....",
      "S...35999999953...E",
      "....35599999553....",
      ".....355999553.....",
      "......3355533......",
      ".......33333.......",
      "........333........",
    ],
  },
  jumps: {
    title: "Where jump points win",
    point: "Jump point search leaps over open ground that A* expands tile by tile.",
    entries: [{ algo: "jps" }, { algo: "astar" }],
    diagonal: true,
    rows: [
      "..............#....",
      "..............#..E.",
      "..............#....",
      "......#.......#....",
      "......#.......#....",
      "......#.......#....",
      "......#.......#....",
      "......#.......#....",
      "......#.......#....",
      ".S....#............",
      "......#............",
    ],
  },
} satisfies Record<string, ReadyScene>;

export type ReadySceneName = keyof typeof TABLE;

export const READY_SCENES: Readonly<Record<ReadySceneName, ReadyScene>> = TABLE;
export const READY_SCENE_NAMES: readonly ReadySceneName[] = namesOf(TABLE);
