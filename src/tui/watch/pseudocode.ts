import { isCell } from "../../core/grid";
import { type CarvingRecording } from "../../game/watch/carving-recording";
import type { SearchAction, SearchRecording } from "../../game/watch/search-recording";
import type { Change } from "../../game/watch/tape";
import { CarveState } from "../../generate/carving/carving";
import type { GeneratorName } from "../../generate/registry";
import type { SolverName } from "../../solve/names";

/** A few lines of at most 28 characters, so that they fit the smallest window. */
export interface Pseudocode {
  readonly lines: readonly string[];
  /** The index of the line that has just run. */
  readonly current: number;
}

const WHAT_IS_TAKEN: Record<SolverName, string> = {
  astar: "the least f = g + h",
  jps: "the least f = g + h",
  dijkstra: "the least f = g",
  greedy: "the least f = h",
  bfs: "the oldest (f = steps)",
  dfs: "the newest",
};

export function pseudocodeOfSearch({ entry: { algo }, action }: SearchRecording): Pseudocode {
  const lines: Record<SearchAction, string> = {
    start: "open the start",
    loop: "while any tile is open:",
    take: ` take ${WHAT_IS_TAKEN[algo]}`,
    test: " if it is the exit, stop",
    expand: ` close it, open ${algo === "jps" ? "jump points" : "neighbours"}`,
    fail: "report that no route exists",
  };
  return { lines: Object.values(lines), current: Object.keys(lines).indexOf(action) };
}

interface Step extends Change {
  readonly isFirst: boolean;
  readonly isCell: boolean;
  /** Whether the tile is the wall between a cell and the one on its right. */
  readonly isSideways: boolean;
}

/** A generator reports only the tiles that change, so each line says which changes are its own work. */
type PseudocodeLine = readonly [text: string, makes?: (step: Step) => boolean];

const { WALL, FLOOR, ACTIVE, FRONTIER } = CarveState;
const becomes =
  (state: CarveState) =>
  ({ after }: Step): boolean =>
    after === state;
const isFirst = (step: Step): boolean => step.isFirst;
const anyOther = (): boolean => true;
const opensWall = ({ isCell, before, after }: Step): boolean => !isCell && before === WALL && after !== WALL;
const changesCell = ({ isCell }: Step): boolean => isCell;
const digs = ({ before, after }: Step): boolean => before !== ACTIVE && after === FLOOR;
const endsWalk = ({ before, after }: Step): boolean => before === ACTIVE && after === FLOOR;

const GENERATOR_LINES: Record<GeneratorName, readonly PseudocodeLine[]> = {
  backtracker: [
    ["push a random cell", isFirst],
    ["while the stack has a cell:"],
    [" if a neighbour is new,"],
    ["  dig into it and push it", becomes(ACTIVE)],
    [" else pop the stack", becomes(FLOOR)],
  ],
  prim: [
    ["list the first cell's walls", isFirst],
    ["take listed walls at random:"],
    [" if a new cell is behind,"],
    ["  dig into that cell", becomes(FLOOR)],
    ["  and list its walls", becomes(FRONTIER)],
    [" else leave the wall", becomes(WALL)],
  ],
  "restart-walk": [
    ["visit a random cell", isFirst],
    ["while any cell is new:"],
    [" pick a visited cell"],
    [" dig on at random", becomes(ACTIVE)],
    [" when stuck, end the walk", becomes(FLOOR)],
  ],
  branching: [
    ["start at the first cell", isFirst],
    ["for each route and branch:"],
    [" dig towards the far edge", becomes(ACTIVE)],
    [" back out, or end the route", endsWalk],
    ["join the rest as Prim does", anyOther],
  ],
  kruskal: [
    ["give each cell its own set"],
    ["take each wall at random:"],
    [" look at the two cells' sets", changesCell],
    [" if they differ, merge them", opensWall],
    [" else leave the wall", becomes(WALL)],
  ],
  wilson: [
    ["visit a random cell", isFirst],
    ["from each cell that is new:"],
    [" wander to meet the maze", becomes(ACTIVE)],
    [" erase any loop on the way", becomes(WALL)],
    [" then dig along that walk", becomes(FLOOR)],
  ],
  "aldous-broder": [
    ["visit a random cell", isFirst],
    ["while any cell is new:"],
    [" step to a random neighbour", (step) => step.isCell && step.before !== WALL],
    [" if it is new, dig into it", anyOther],
  ],
  eller: [
    ["for each row:"],
    [" give each new cell a set", (step) => step.isCell && step.after === FLOOR],
    [" merge some sets that differ", (step) => step.isSideways],
    [" carry every set down", anyOther],
    ["in the last row, merge all"],
  ],
  "hunt-and-kill": [
    ["visit the first cell", isFirst],
    ["while any cell is new:"],
    [" dig on at random", becomes(ACTIVE)],
    [" when stuck, end the walk", endsWalk],
    [" hunt for a new cell to join", digs],
  ],
  "growing-tree": [
    ["list a random cell", isFirst],
    ["take the newest, or any:"],
    [" dig to a new neighbour", opensWall],
    [" and put that on the list", becomes(FRONTIER)],
    [" drop a cell with none left", changesCell],
  ],
  division: [
    ["start with one open room"],
    ["for each room that is left:"],
    [" build a wall across it", becomes(WALL)],
    [" leave one door in the wall"],
    [" divide both halves likewise"],
  ],
  sidewinder: [
    ["for each cell, row by row:"],
    [" add it to the run", (step) => step.isCell && step.after === ACTIVE],
    [" on heads, dig to the right", becomes(ACTIVE)],
    [" on tails, dig up in the run", digs],
    ["  and end the run", endsWalk],
  ],
  "binary-tree": [
    ["for each cell, row by row:"],
    [" visit it, and toss a coin", changesCell],
    [" on heads, dig to the right", (step) => step.isSideways],
    [" on tails, dig down", opensWall],
  ],
};

export function pseudocodeOfCarving({ algo, maze, tape, isGeneratorDone }: CarvingRecording): Pseudocode {
  const generator = GENERATOR_LINES[algo];
  const ending = maze.recipe.braid > 0 ? "open some loops and the ends" : "open the two ends";
  const lines = [...generator.map(([text]) => text), ending];
  const { latest } = tape;
  if (isGeneratorDone) return { lines, current: generator.length };
  if (!latest) return { lines, current: 0 };
  const step = {
    ...latest,
    isFirst: tape.step === 1,
    isCell: isCell(maze, latest.tile),
    isSideways: isCell(maze, latest.tile - 1),
  };
  return { lines, current: generator.findIndex(([, makes]) => makes?.(step)) };
}
