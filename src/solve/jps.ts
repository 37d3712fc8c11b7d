import { DX, DY, firstOf } from "../core/directions";
import { rowOf, tileAt } from "../core/grid";
import { doubled, FIRST_ROOM } from "./doubled";
import { DIAGONAL_LENGTH } from "./heuristics";
import { jump } from "./jumps";
import { canonicalMoves, movesFrom } from "./moves";
import { EMPTY, entryOf, headingOf, type OpenList, tileOf } from "./open-lists/open-list";
import type { Search } from "./search";

/** The entry that the open list begins with. It stands for the start. */
export const FIRST_JUMP = 0;

/**
 * Jump point search (Harabor and Grastien) is A* in which each move goes on until a turn may pay. It supposes
 * that all ground costs the same, so on other terrain it finds the shortest route and not the cheapest.
 */
export function jumpPointSearch(search: Search, open: OpenList): Int32Array {
  const { terrain, heuristic, marks } = search;
  const { grid, steps, diagonal, cheapest } = terrain;
  const { optimal, observer } = search.method;
  const jumps = new Jumps(search.start);

  // An entry of this open list is the number of a jump.
  for (let parent = open.pop(); parent !== EMPTY; parent = open.pop()) {
    const tile = tileOf(jumps.ends[parent]);
    const heading = headingOf(jumps.ends[parent]);
    if (!marks.close(tile, heading)) continue;
    if (marks.isGoal(tile)) return jumps.routeTo(parent, steps, optimal);

    search.expanded++;
    const parentG = open.g;
    const y = rowOf(grid, tile);
    const x = tile - tileAt(grid, 0, y);
    observer?.expand?.(tile, parentG, heuristic.estimate(x, y), open.f);

    let moves = movesFrom(marks.bytes, tile, grid.stride, diagonal);
    // Leaving moves out is safe only when every tile is first reached by a shortest way.
    if (optimal && parent !== FIRST_JUMP)
      moves &= canonicalMoves(marks.bytes, tile, grid.stride, diagonal, heading);

    for (; moves !== 0; moves &= moves - 1) {
      const direction = firstOf(moves);
      const length = jump(terrain, marks.bytes, tile, direction);
      const jumpPoint = tile + length * steps[direction];
      if (length === 0 || marks.isClosed(jumpPoint)) continue;

      const g = parentG + cheapest * length * (direction < 4 ? 1 : DIAGONAL_LENGTH);
      const h = heuristic.estimate(x + length * DX[direction], y + length * DY[direction]);
      const f = g + h;
      open.push(jumps.add(entryOf(jumpPoint, direction), parent), f, g);
      observer?.open?.(jumpPoint, g, h, f);
    }
  }
  return new Int32Array(0);
}

/** Every jump made so far, by number. */
class Jumps {
  /** The tile where each jump ends, with its direction. */
  ends = new Int32Array(FIRST_ROOM);
  private parents = new Int32Array(FIRST_ROOM);
  private count = 1;

  constructor(start: number) {
    this.ends[FIRST_JUMP] = entryOf(start, 0);
  }

  add(end: number, parent: number): number {
    if (this.count === this.ends.length) {
      this.ends = doubled(this.ends);
      this.parents = doubled(this.parents);
    }
    this.ends[this.count] = end;
    this.parents[this.count] = parent;
    return this.count++;
  }

  /** Every tile from the start to the end of jump `last`. */
  routeTo(last: number, steps: Int32Array, isShortest: boolean): Int32Array {
    const { ends, parents } = this;
    const tiles = [tileOf(ends[last])];
    for (let at = last; at !== FIRST_JUMP; at = parents[at]) {
      const step = steps[headingOf(ends[at])];
      const origin = tileOf(ends[parents[at]]);
      for (let tile = tileOf(ends[at]); tile !== origin;) tiles.push((tile -= step));
    }
    return new Int32Array(isShortest ? tiles : withoutLoops(tiles)).reverse();
  }
}

/** Jumps that are not the shortest can cross. This cuts out what lies between two visits to a tile. */
function withoutLoops(tiles: readonly number[]): number[] {
  const lastVisits = new Map(tiles.map((tile, at) => [tile, at]));
  const kept = [];
  for (let at = 0; at < tiles.length; at = lastVisits.get(tiles[at])! + 1) kept.push(tiles[at]);
  return kept;
}
