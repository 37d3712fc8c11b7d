import { DOWN, neighbourOf, SIDES } from "../../core/directions";
import { floodFill, type Neighbours, STOP } from "../../core/flood-fill";
import { WALL } from "../../core/grid";
import { distancesFrom } from "../../solve/distances";
import { routeFromParents } from "../routes";
import { Chase, DROP_WALL } from "./chase";
import type { Round } from "./round";
import { ticksIn } from "./ticks";

/** Simple players that the rounds are tuned against. One is asked before every tick for its actions. */
export type ComputerPlayer = (chase: Chase) => number[];

const REACTION_TICKS = ticksIn(0.25);
/** The monsters are a little slower than the player. */
const MONSTER_STEPS_PER_STEP = 0.8;
/** How many steps ahead of every monster the careful player must be. It saves a power gem until one is near. */
const HEAD_START = { toPass: 1.5, forGem: 3, tooLongForPowerGem: 8 };

/** Presses one key to start each life, and then does nothing. */
export function stillPlayer(): ComputerPlayer {
  return () => [DOWN];
}

/** Runs for the nearest gem as if there were no monsters. */
export function recklessPlayer(): ComputerPlayer {
  return ({ round }) => follow(round, chooseRoute(round, []));
}

/**
 * Runs for the nearest gem that it can reach well before any monster, or else away, and drops a wall
 * on a monster at its heels. It decides four times a second, from what it saw the time before.
 */
export function carefulPlayer(): ComputerPlayer {
  let seen: number[] = [];
  let route: number[] = [];
  return ({ round, phase, ticks }) => {
    if (phase === "ready") seen = dangersIn(round);
    else if (ticks % REACTION_TICKS !== 0) return follow(round, route);
    const { behind, nearestTile } = round.player;
    const danger = distancesFrom(round.corridors, seen);
    const isFollowed = danger[behind] >= 0 && danger[behind] < danger[nearestTile] && danger[behind] <= 2;
    route = chooseRoute(round, seen);
    seen = dangersIn(round);
    return [...(isFollowed ? [DROP_WALL] : []), ...follow(round, route)];
  };
}

/** Plays until the game is over, or has lasted `mostTicks`. */
export function playOut(seed: number, player: ComputerPlayer, mostTicks = ticksIn(1800)): Chase {
  const chase = new Chase(seed);
  while (chase.phase !== "over" && chase.ticks < mostTicks) {
    for (const action of player(chase)) chase.press(action);
    chase.tick();
  }
  return chase;
}

/** The tiles of the monsters that hunt, or are about to. */
function dangersIn({ monsters, powerLeft }: Round): number[] {
  return monsters
    .filter(({ mood }) => mood === "hunting" || (mood === "scared" && powerLeft < ticksIn(1)))
    .map((monster) => monster.nearestTile);
}

/** The route to the nearest prize that the player would reach before the monsters, or else away from them. */
function chooseRoute(round: Round, dangers: readonly number[]): number[] {
  const tiles = round.arena.level.tiles.slice();
  if (round.droppedWall) tiles[round.droppedWall.tile] = WALL;
  const danger = distancesFrom({ ...round.corridors, tiles }, dangers);
  const stepsForMonster = (tile: number): number => (dangers.length === 0 ? Infinity : danger[tile]);
  const isPrize = (tile: number): boolean => ["gem", "exit"].includes(round.thingAt(tile) ?? "");
  const start = round.player.nearestTile;
  const parents = new Map<number, number>();
  const tooRisky = new Set<number>();
  let target = start;

  const weigh = (tile: number, steps: number): typeof STOP | undefined => {
    const headStart = stepsForMonster(tile) - MONSTER_STEPS_PER_STEP * steps;
    const isWorthTaking =
      (isPrize(tile) && headStart >= HEAD_START.forGem) ||
      (round.powerGems.has(tile) && headStart < HEAD_START.tooLongForPowerGem);
    if (tile !== start && headStart < HEAD_START.toPass) tooRisky.add(tile);
    else if (isWorthTaking) {
      target = tile;
      return STOP;
    } else if (stepsForMonster(tile) > stepsForMonster(target)) target = tile;
    return undefined;
  };
  const walkOn: Neighbours = (tile, frontier) => {
    if (tooRisky.has(tile)) return;
    for (const side of SIDES) {
      const next = neighbourOf(round.corridors, tile, side);
      const isOpen = round.hasWay(tile, side) && round.thingAt(next) !== "portal";
      if (isOpen && frontier.reach(next)) parents.set(next, tile);
    }
  };
  floodFill(round.arena.level.tiles.slice(), walkOn, [start], weigh);
  return routeFromParents(parents, target);
}

/** The key to press now to keep to `route`. */
function follow({ corridors, player }: Round, route: readonly number[]): number[] {
  const keyFrom = (tile: number): number | undefined =>
    route.includes(tile)
      ? SIDES.find((side) => neighbourOf(corridors, tile, side) === route[route.indexOf(tile) + 1])
      : undefined;
  const isAboutToArrive = player.nearestTile !== player.tile;
  return [(isAboutToArrive ? keyFrom(player.ahead) : keyFrom(player.tile)) ?? player.wanted ?? DOWN];
}
