import { DOWN, LEFT, RIGHT, UP } from "../core/directions";
import { FLOOR } from "../core/grid";
import { CLOSED } from "./marks";
import { entryOf } from "./open-lists/open-list";
import type { Search } from "./search";
import { favouriteMove } from "./tie-break";

/** It gives up after this many expansions for each step that the goal lies away. */
const PATIENCE = 3;

/**
 * Looks for a route in four directions that never steps away from the goal, as no route could be shorter. Among
 * scattered obstacles there mostly is one. A* would expand the same tiles in the same order, but it also has to
 * keep every step away for later, which is most of its work. Returns the goal's tile, or -1.
 */
export function headStraightForGoal(search: Search): number {
  const { terrain, marks, start } = search;
  const { stride } = terrain.grid;
  const { bytes } = marks;
  const [goalX, goalY] = search.goals[0];
  const [startAcross, startDown] = [goalX + 1 - (start % stride), goalY + 1 - Math.floor(start / stride)];
  const sideways = startAcross < 0 ? LEFT : RIGHT;
  const upright = startDown < 0 ? UP : DOWN;
  const [sideStep, uprightStep] = [terrain.steps[sideways], terrain.steps[upright]];
  const [floor, floorOrClosed, bothMoves] = [FLOOR, FLOOR | CLOSED, (1 << sideways) | (1 << upright)];
  const mostExpanded = PATIENCE * (Math.abs(startAcross) + Math.abs(startDown));

  const untried: number[] = [];
  let entry: number | undefined = entryOf(start, 0);
  for (let expanded = 0; entry !== undefined && expanded <= mostExpanded; entry ??= untried.pop()) {
    const tile: number = entry >> 3;
    const heading = entry & 7;
    entry = undefined;
    if (!marks.close(tile, heading)) continue;
    const across = goalX + 1 - (tile % stride);
    const down = goalY + 1 - ((tile / stride) | 0);
    if (across === 0 && down === 0) {
      search.expanded = expanded;
      return tile;
    }
    expanded++;
    if (across !== 0 && (bytes[tile + sideStep] & floorOrClosed) === floor)
      entry = ((tile + sideStep) << 3) | sideways;
    if (down === 0 || (bytes[tile + uprightStep] & floorOrClosed) !== floor) continue;
    const vertical = ((tile + uprightStep) << 3) | upright;
    if (entry === undefined) entry = vertical;
    else if (favouriteMove(terrain, tile, heading, bothMoves, across, down) === 1 << sideways)
      untried.push(vertical);
    else {
      untried.push(entry);
      entry = vertical;
    }
  }
  return -1;
}
