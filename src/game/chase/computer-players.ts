import { DOWN, SIDES } from "../../core/directions";
import { WALL } from "../../core/grid";
import { distancesFrom } from "../../solve/distances";
import { Chase, DROP_WALL } from "./chase";
import { neighbourOf } from "./mover";
import type { Round } from "./round";
import { ticksIn } from "./ticks";

/** Simple players that the rounds are tuned against. One is asked before every tick for its actions. */
export type ComputerPlayer = (chase: Chase) => number[];

const REACTION_TICKS = ticksIn(0.25);
/** The careful player wants to reach a tile this many steps before any monster could. */
const SAFETY_MARGIN = 3;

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

/** A breadth-first search over the tiles that the player would reach before the monsters. */
function chooseRoute(round: Round, dangers: readonly number[]): number[] {
  const tiles = round.arena.level.tiles.slice();
  if (round.droppedWall) tiles[round.droppedWall.tile] = WALL;
  const danger = distancesFrom({ ...round.corridors, tiles }, dangers);
  const stepsForMonster = (tile: number): number => (dangers.length === 0 ? Infinity : danger[tile]);
  const isPrize = (tile: number): boolean => ["gem", "exit"].includes(round.thingAt(tile) ?? "");
  const routes = new Map([[round.player.nearestTile, [round.player.nearestTile]]]);
  let refuge = [round.player.nearestTile];
  for (const [tile, route] of routes) {
    // The monsters are a little slower than the player.
    const lead = stepsForMonster(tile) - 0.8 * (route.length - 1);
    if (route.length > 1 && lead < 1.5) continue;
    if ((isPrize(tile) && lead >= SAFETY_MARGIN) || (round.powerGems.has(tile) && lead < 8)) return route;
    if (stepsForMonster(tile) > stepsForMonster(refuge[refuge.length - 1])) refuge = route;
    for (const side of SIDES) {
      const next = neighbourOf(round.corridors, tile, side);
      const isPortal = round.thingAt(next)?.startsWith("portal");
      if (round.hasWay(tile, side) && !isPortal && !routes.has(next)) routes.set(next, [...route, next]);
    }
  }
  return refuge;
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
