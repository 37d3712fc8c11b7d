import { SIDES } from "../../core/directions";
import { createGrid, FLOOR, type Grid, WALL } from "../../core/grid";
import { runAlong } from "../corridor";
import { type Level, tilesHolding, type State } from "../level/level";
import { WATER } from "../level/mechanics/bridges";
import { replay, step, tilesCrossed } from "../level/step";
import { thingAt } from "../level/things";
import { directionsBetween } from "../routes";
import type { Walk } from "./walk";

/** The moves that run along a corridor to its next junction, or until something happens. */
export function planRun(level: Level, state: State, heading: number): number[] {
  const run = runAlong(dryLandOf(level), state.tile, heading, (tile) => !isBare(level, state, tile));
  return untilSomethingHappens(level, state, run);
}

/**
 * The way to a clicked tile: back over bare tiles that were already walked, or on along a corridor as far as
 * its next junction. Any other tile gives undefined, since reaching it would choose a turning for the player.
 */
export function planClick(level: Level, walk: Walk, target: number): number[] | undefined {
  return wayBack(level, walk, target) ?? wayOn(level, walk.state, target);
}

function wayBack(level: Level, { state, trail }: Walk, target: number): number[] | undefined {
  if (!trail.footsteps.includes(target)) return undefined;
  const walked = createGrid(level.width, level.height);
  for (const tile of trail.footsteps) if (isBare(level, state, tile)) walked.tiles[tile] = FLOOR;
  walked.tiles[state.tile] = walked.tiles[target] = FLOOR;
  const way = directionsBetween(walked, state.tile, target);
  return way && untilSomethingHappens(level, state, way);
}

function wayOn(level: Level, state: State, target: number): number[] | undefined {
  const ways = SIDES.flatMap((heading) => {
    const run = planRun(level, state, heading);
    const last = replay(level, state, run).findIndex((outcome) => tilesCrossed(outcome).includes(target));
    return last < 0 ? [] : [run.slice(0, last + 1)];
  });
  return ways.sort((a, b) => a.length - b.length)[0];
}

/** Cuts the moves short before one that is blocked, or after one that does more than take a step. */
function untilSomethingHappens(level: Level, from: State, moves: number[]): number[] {
  let state = from;
  for (let at = 0; at < moves.length; at++) {
    const outcome = step(level, state, moves[at]);
    if (!outcome) return moves.slice(0, at);
    if (outcome.events.length > 1) return moves.slice(0, at + 1);
    state = outcome.state;
  }
  return moves;
}

function isBare(level: Level, state: State, tile: number): boolean {
  const thing = thingAt(level, state, tile);
  return thing === undefined || thing === "openDoor";
}

/** A run treats water as wall, so that it follows a path between waters as it would a corridor. */
function dryLandOf(level: Level): Grid {
  const water = tilesHolding(level, WATER);
  if (water.length === 0) return level;
  const tiles = level.tiles.slice();
  for (const tile of water) tiles[tile] = WALL;
  return { ...level, tiles };
}
