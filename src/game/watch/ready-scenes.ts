import { namesOf } from "../../core/errors";
import type { Entry } from "./entries";

/** A small map and a race on it, which together make one point. */
export interface ReadyScene {
  readonly title: string;
  readonly point: string;
  readonly entries: readonly Entry[];
  readonly diagonal?: boolean;
  /** The map as text, in which a digit is the cost of its tile. Two of them fit side by side in 80 columns. */
  readonly rows: readonly string[];
}

const TABLE = {
  greedy: {
    title: "Greedy search goes wrong",
    point:
      "Greedy search takes every step that looks closer, and so is lured into a long detour that A* avoids.",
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
    point:
      "An estimate that is too high makes A* expand fewer tiles, but its route is no longer the shortest.",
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
    point:
      "Breadth-first search counts steps and wades through the mud, while Dijkstra counts costs and goes round.",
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
    point:
      "On open ground, jump point search expands only a few corners, and finds a route as short as that of A*.",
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
