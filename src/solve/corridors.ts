// Most tiles of a maze lie in corridors, where there is nothing to choose. A search that takes each corridor as one
// long move needs its open list only at the junctions.
import { countSides, sidesWith } from "../core/directions";
import { FLOOR, type Grid } from "../core/grid";
import { entryOf, headingOf, nodeOf, type OpenList } from "./open-lists/open-list";
import type { Search } from "./search";
import type { Terrain } from "./terrain";

/** A longer corridor is taken in several moves, so that the f of all that waits stays in a narrow range. */
export const LONGEST_MOVE = 60;
const SAMPLED_TILES = 64;
const NO_CORRIDOR = 2;

/** Whether most of the floor lies in corridors, judged by a sample of the tiles. */
export function isMostlyCorridors({ tiles, stride }: Grid): boolean {
  let majority = 0;
  for (let sample = 0; sample < SAMPLED_TILES; sample++) {
    // Multiples of an irrational number spread evenly, and fall in step with no pattern of the map.
    const tile = Math.floor(((sample * Math.SQRT2) % 1) * tiles.length);
    if (tiles[tile] === FLOOR)
      majority += countSides(sidesWith(tiles, tile, 1, stride, FLOOR)) === 2 ? 1 : -1;
  }
  return majority > 0;
}

/** Walks along corridors for A*, on ground where every tile costs 1. */
export class CorridorWalker {
  constructor(
    private readonly search: Search,
    private readonly terrain: Terrain,
    private readonly open: OpenList,
  ) {}

  /**
   * Opens a tile or, if it lies in a corridor, closes that corridor and opens its far end. Closing it is safe,
   * because walking it backwards would only lead to a tile whose least g is already known.
   */
  openFarEnd(entry: number, f: number, g: number): void {
    const { search } = this;
    const { marks, heuristic } = search;
    const { steps, diagonal } = this.terrain;
    const { bytes } = marks;
    let tile = nodeOf(entry);
    let heading = headingOf(entry);
    const firstH = heuristic.estimate(tile);
    let walked = 0;
    // The walk stops at a goal or a closed tile, whose marks are more than FLOOR. A diagonal enters no corridor.
    for (; bytes[tile] === FLOOR && heading < 4 && walked < LONGEST_MOVE - 1; walked++) {
      const turn = turnOfCorridor(bytes, tile, steps[heading], steps[(heading + 1) & 3], diagonal);
      if (turn === NO_CORRIDOR) break;
      marks.close(tile, heading);
      heading = (heading + turn) & 3;
      tile += steps[heading];
    }
    search.expanded += walked;
    this.open.push(entryOf(tile, heading), f + walked + heuristic.estimate(tile) - firstH, g + walked);
  }
}

/** If a tile has just one way on, this is -1 for left, 0 for ahead and 1 for right. `ahead` and `right` are steps. */
function turnOfCorridor(
  marks: Uint8Array,
  tile: number,
  ahead: number,
  right: number,
  diagonal: boolean,
): number {
  const floorRight = marks[tile + right] & 1;
  const floorLeft = marks[tile - right] & 1;
  if (floorLeft + (marks[tile + ahead] & 1) + floorRight !== 1) return NO_CORRIDOR;
  const turn = floorRight - floorLeft;
  // With floor inside the bend, a diagonal step would pass this tile by.
  return diagonal && turn & marks[tile - ahead + turn * right] & 1 ? NO_CORRIDOR : turn;
}
