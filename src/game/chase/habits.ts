import { leftOf, neighbourOf, opposite, rightOf, SIDES } from "../../core/directions";
import { FLOOR, type Grid } from "../../core/grid";
import { distancesFrom } from "../../solve/distances";
import type { Corridors } from "./corridors";
import { type Mover } from "./mover";
import type { MonsterKind } from "./rounds";

/**
 * A habit is the rule by which a monster moves. Given the corridors as they are now, it returns the tiles
 * that the monster means to walk, beginning with its own. It is asked again on every tile.
 */
export type Habit = (corridors: Corridors, monster: Mover, player: Mover) => number[];

/** How many tiles ahead of the player Seer aims. */
const FORESIGHT = 8;
/** How many tiles of Lefty's endless walk count as its plan. */
const WALK_SHOWN = 16;

const takeShortestWay: Habit = (corridors, monster, player) =>
  corridors.route(monster.tile, tileToCatch(corridors, monster, player), { algo: "astar" });

/** Greedy best-first search, followed only as far as each step comes nearer as the crow flies. */
const headStraightForPlayer: Habit = (corridors, monster, player) => {
  const plan: number[] = [];
  let nearest = Infinity;
  let isStuck = false;
  const expand = (tile: number, _g: number, h: number): void => {
    isStuck ||= h >= nearest;
    if (isStuck) return;
    plan.push(tile);
    nearest = h;
  };
  const route = corridors.route(monster.tile, tileToCatch(corridors, monster, player), {
    algo: "greedy",
    heuristic: "euclidean",
    observer: { open: () => {}, expand },
  });
  return isStuck ? plan : route;
};

/** Goes to where the player will be, and from there comes down the corridor to meet them. */
const cutPlayerOff: Habit = (corridors, monster, player) => {
  const course = walk(corridors, player, FORESIGHT, (heading) => [
    heading,
    leftOf(heading),
    rightOf(heading),
  ]);
  if (course.length === 1 || course.includes(monster.tile))
    return takeShortestWay(corridors, monster, player);
  return corridors.route(monster.tile, course[course.length - 1], { algo: "dijkstra" });
};

const followLeftWall: Habit = (corridors, monster) =>
  walk(corridors, monster, WALK_SHOWN, (heading) => [
    leftOf(heading),
    heading,
    rightOf(heading),
    opposite(heading),
  ]);

export const HABITS: Record<MonsterKind, Habit> = {
  astar: takeShortestWay,
  greedy: headStraightForPlayer,
  seer: cutPlayerOff,
  lefty: followLeftWall,
};

/** The habit of any frightened monster: one step further from the player, if there is such a step. */
export const flee: Habit = (corridors, { tile }, player) => {
  const distances = distancesFrom(corridors, [player.nearestTile]);
  const neighbours = SIDES.map((side) => neighbourOf(corridors, tile, side));
  const further = neighbours.find((next) => distances[next] > distances[tile]);
  return further === undefined ? [tile] : [tile, further];
};

/**
 * A monster aims for the player's tile. If it cannot go there or is there already, it aims just ahead or
 * behind.
 */
function tileToCatch(grid: Grid, monster: Mover, { tile, ahead, previous }: Mover): number {
  const isTarget = (candidate: number): boolean =>
    grid.tiles[candidate] === FLOOR && candidate !== monster.tile;
  return [tile, ahead, previous].find(isTarget) ?? monster.tile;
}

/** The tiles of a walk that always takes the first open direction of its `choices`. */
function walk(grid: Grid, from: Mover, steps: number, choices: (heading: number) => number[]): number[] {
  let { tile, heading } = from;
  const tiles = [tile];
  while (tiles.length <= steps) {
    const open = choices(heading).find((side) => grid.tiles[neighbourOf(grid, tile, side)] === FLOOR);
    if (open === undefined) break;
    heading = open;
    tiles.push((tile = neighbourOf(grid, tile, heading)));
  }
  return tiles;
}
