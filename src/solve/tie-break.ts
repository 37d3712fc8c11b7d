import { DOWN, LEFT, RIGHT, UP } from "../core/directions";
import { WALL } from "../core/grid";
import type { Terrain } from "./terrain";

const GO_UP = 1 << UP;
const GO_RIGHT = 1 << RIGHT;
const GO_DOWN = 1 << DOWN;
const GO_LEFT = 1 << LEFT;

/** The set of straight moves that lead towards a goal which lies `across` columns and `down` rows away. */
export function movesTowards(across: number, down: number): number {
  return (across < 0 ? GO_LEFT : across > 0 ? GO_RIGHT : 0) | (down < 0 ? GO_UP : down > 0 ? GO_DOWN : 0);
}

/**
 * Of the two directions that lead towards such a goal, picks the one to try first.
 *
 * Going straight on keeps a route from zigzagging. Turning round the end of a wall, when the goal lies more
 * that way, keeps the search from drifting to where only one direction still leads to the goal.
 */
export function favouriteDirection(
  { grid, steps }: Terrain,
  tile: number,
  heading: number,
  across: number,
  down: number,
): number {
  const sideways = across < 0 ? LEFT : RIGHT;
  const upright = down < 0 ? UP : DOWN;
  const longerWay = across * across > down * down ? sideways : upright;
  const isPastWall = grid.tiles[tile - steps[heading] + steps[longerWay]] === WALL;
  return !isPastWall && (heading === sideways || heading === upright) ? heading : longerWay;
}
