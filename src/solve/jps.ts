import { firstOf, withoutFirst } from "../core/directions";
import { doubled, FIRST_ROOM } from "./doubled";
import { jump } from "./jumps";
import { canonicalMovesFrom, movesFrom } from "./moves";
import { EMPTY, entryOf, headingOf, nodeOf, type OpenList, openStart } from "./open-lists/open-list";
import type { Outcome, Search } from "./search";
import { lengthOf, type Terrain } from "./terrain";

/** The jump that stands for the start. */
const FIRST_JUMP = 0;

/**
 * Jump point search (Harabor and Grastien) is A* in which each move goes on until a turn may pay. It supposes
 * that all ground costs the same, so on other terrain it finds the shortest route and not the cheapest.
 */
export function jumpPointSearch(search: Search, terrain: Terrain, open: OpenList): Outcome {
  const { heuristic, marks } = search;
  const { grid, steps, diagonal, cheapest } = terrain;
  const { optimal, observer } = search.method;
  const jumps = new JumpLog(search.start);

  // An entry of this open list is the number of a jump, since a heading alone cannot tell where a jump began.
  openStart(search, open, FIRST_JUMP);
  for (let parent = open.pop(); parent !== EMPTY; parent = open.pop()) {
    const tile = nodeOf(jumps.ends[parent]);
    const heading = headingOf(jumps.ends[parent]);
    if (!marks.close(tile, heading)) continue;
    if (marks.isGoal(tile))
      return { route: jumps.routeTo(parent, steps, optimal), expanded: search.expanded };
    search.expanded++;
    const parentG = open.g;
    observer?.expand?.(tile, parentG, heuristic.estimate(tile), open.f);

    // Leaving moves out is safe only when every tile is first reached by a shortest way.
    let moves =
      optimal && parent !== FIRST_JUMP
        ? canonicalMovesFrom(marks.bytes, tile, grid.stride, diagonal, heading)
        : movesFrom(marks.bytes, tile, grid.stride, diagonal);
    for (; moves !== 0; moves = withoutFirst(moves)) {
      const direction = firstOf(moves);
      const length = jump(terrain, marks.bytes, tile, direction);
      const jumpPoint = tile + length * steps[direction];
      if (length === 0 || marks.isClosed(jumpPoint)) continue;

      const g = parentG + cheapest * length * lengthOf(direction);
      const h = heuristic.estimate(jumpPoint);
      const f = g + h;
      open.push(jumps.add(entryOf(jumpPoint, direction), parent), f, g);
      observer?.open?.(jumpPoint, g, h, f);
    }
  }
  return { route: new Int32Array(0), expanded: search.expanded };
}

/** Every jump made so far, by number. */
class JumpLog {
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
    const tiles = [nodeOf(ends[last])];
    for (let at = last; at !== FIRST_JUMP; at = parents[at]) {
      const step = steps[headingOf(ends[at])];
      const origin = nodeOf(ends[parents[at]]);
      for (let tile = nodeOf(ends[at]); tile !== origin;) tiles.push((tile -= step));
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
