import { DOWN, LEFT, RIGHT, UP } from "../core/directions";
import { WALL } from "../core/grid";
import type { Terrain } from "./terrain";

const [GO_UP, GO_RIGHT, GO_DOWN, GO_LEFT] = [UP, RIGHT, DOWN, LEFT].map((direction) => 1 << direction);

const HORIZONTAL = GO_LEFT | GO_RIGHT;

/** The straight moves that lead towards a goal which lies `across` columns and `down` rows away. */
export function movesTowards(across: number, down: number): number {
  return (across < 0 ? GO_LEFT : across > 0 ? GO_RIGHT : 0) | (down < 0 ? GO_UP : down > 0 ? GO_DOWN : 0);
}

/**
 * Picks which of the moves `towards` the goal to try first, and returns it as a set of one move.
 *
 * Going straight on keeps a route from zigzagging. Turning round the end of a wall, when the goal lies more
 * that way, keeps the search from drifting to where only one direction still leads to the goal.
 */
export function favouriteMove(
  { grid, steps }: Terrain,
  tile: number,
  heading: number,
  towards: number,
  across: number,
  down: number,
): number {
  const longer = towards & (across * across > down * down ? HORIZONTAL : ~HORIZONTAL);
  if (longer === 0) return towards;
  const isPastWall = grid.tiles[tile - steps[heading] + steps[31 - Math.clz32(longer)]] === WALL;
  return isPastWall ? longer : towards & (1 << heading) || longer;
}
