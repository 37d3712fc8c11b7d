import { MazeError, option } from "../core/errors";
import { FLOOR, type Grid, isFloor, type Point, pointOf } from "../core/grid";
import { type Ends, type Maze, withEnds } from "../core/maze";
import { grouped } from "../core/words";
import type { Reading } from "./types";

export interface ParsedMaze extends Maze {
  readonly readAs: string;
  /** Which ends were used, such as "the marked ends". */
  readonly endsFrom: string;
  /** The things to collect, in a .ber map. */
  readonly gems?: readonly Point[];
}

interface NamedEnd {
  readonly at: Point;
  readonly name: string;
}

export function samePoint(a: Point, b: Point): boolean {
  return a[0] === b[0] && a[1] === b[1];
}

/** Each end is, in this order: the one given, the one marked, a lone door, or one of `unmarkedEnds`. */
export function settleEnds({ grid, starts, goals, ...details }: Reading, { from, to }: Ends): ParsedMaze {
  if (starts.length > 1 && !from) {
    throw new MazeError(
      `The maze marks ${grouped(starts.length)} starts, the first two at ${starts[0]} and ${starts[1]}. ` +
        `Choose one with ${option("from")}.`,
    );
  }
  let start = endAt(from, option("from")) ?? endAt(starts[0], "the marked start");
  const exits = goals.length > 1 ? `the nearest of ${grouped(goals.length)} marked exits` : "the marked exit";
  let goal = endAt(to, option("to")) ?? endAt(goals[0], exits);
  if (starts.length + goals.length === 1 && !(start && goal)) {
    const door = loneDoor(grid, starts[0] ?? goals[0]);
    if (starts.length > 0) goal = door;
    else start = door;
  }
  if (!start || !goal) {
    const [first, last] = unmarkedEnds(grid);
    start ??= goal && samePoint(goal.at, first.at) ? last : first;
    goal ??= samePoint(start.at, last.at) ? first : last;
  }
  const others = goals.length > 1 && { otherGoals: goals.slice(1) };
  const maze = withEnds({ ...grid, start: start.at, goal: goal.at, ...others }, { from, to });
  const both = `${start.name} to ${goal.name}`;
  return { ...maze, ...details, endsFrom: SHORT_NAMES[both] ?? both };
}

const SHORT_NAMES: Record<string, string> = {
  [`${option("from")} to ${option("to")}`]: `${option("from")} and ${option("to")}`,
  "the marked start to the marked exit": "the marked ends",
  "a gap in the outer wall to a gap in the outer wall": "the two gaps in the outer wall",
  "the first floor tile to the last floor tile": "the first and last floor tiles",
};

function endAt(at: Point | undefined, name: string): NamedEnd | undefined {
  return at && { at, name };
}

/** Returns the gaps of an outer wall that has exactly two, or else the first and last floor tiles. */
export function unmarkedEnds(grid: Grid): [NamedEnd, NamedEnd] {
  const gaps = gapsOf(grid);
  // Of wide gaps, the start is the first tile of one and the exit the last tile of the other.
  if (gaps.length === 2) return [gapEnd(gaps[0][0]), gapEnd(gaps[1].at(-1)!)];
  const first = grid.tiles.indexOf(FLOOR);
  if (first < 0)
    throw new MazeError(`The maze is all wall. Say which characters are wall with ${option("wall")}.`);
  return [
    { at: pointOf(grid, first), name: "the first floor tile" },
    { at: pointOf(grid, grid.tiles.lastIndexOf(FLOOR)), name: "the last floor tile" },
  ];
}

/** Returns the only gap in the outer wall, unless `mark` is in or beside it and so has it for its own door. */
function loneDoor(grid: Grid, [markX, markY]: Point): NamedEnd | undefined {
  const gaps = gapsOf(grid);
  const isTaken = gaps.flat().some(([x, y]) => Math.abs(x - markX) + Math.abs(y - markY) <= 1);
  return gaps.length === 1 && !isTaken ? gapEnd(gaps[0][0]) : undefined;
}

function gapEnd(at: Point): NamedEnd {
  return { at, name: "a gap in the outer wall" };
}

/** Returns the tiles of each gap, in reading order, if the maze has an outer wall with only one or two. */
function gapsOf(grid: Grid): Point[][] {
  const ring = ringOf(grid.width, grid.height);
  // The walk round the edge starts at a wall, so that it never meets one gap twice.
  const firstWall = ring.findIndex(([x, y]) => !isFloor(grid, x, y));
  const runs: Point[][] = [];
  for (let step = 0, wasWall = true; firstWall >= 0 && step < ring.length && runs.length <= 2; step++) {
    const point = ring[(firstWall + step) % ring.length];
    const isGap = isFloor(grid, point[0], point[1]);
    if (isGap && wasWall) runs.push([]);
    if (isGap) runs.at(-1)!.push(point);
    wasWall = !isGap;
  }
  const isMostlyWall = runs.flat().length * 2 < ring.length;
  if (runs.length > 2 || !isMostlyWall) return [];
  const inReadingOrder = (a: Point, b: Point): number => a[1] - b[1] || a[0] - b[0];
  return runs.map((gap) => gap.sort(inReadingOrder)).sort((a, b) => inReadingOrder(a[0], b[0]));
}

/** Returns the outermost tiles, clockwise from the top left, or none if there is no room inside them. */
export function ringOf(width: number, height: number): Point[] {
  const ring: Point[] = [];
  if (width < 3 || height < 3) return ring;
  for (let x = 0; x < width - 1; x++) ring.push([x, 0]);
  for (let y = 0; y < height - 1; y++) ring.push([width - 1, y]);
  for (let x = width - 1; x > 0; x--) ring.push([x, height - 1]);
  for (let y = height - 1; y > 0; y--) ring.push([0, y]);
  return ring;
}
