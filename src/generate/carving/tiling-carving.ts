import { listSides } from "../../core/directions";
import type { Tiling } from "../../core/shapes/tiling";
import { CarveState, Carving, type CarvingSetup, Excluded } from "./carving";

/** The sides of each set, listed once so that picking one is a look-up. */
const SIDES_OF_SET = Array.from({ length: 256 }, (_, set) => listSides(set));

/** A maze of any shape but square being made. Its tiling says which cells are neighbours. */
export class TilingCarving extends Carving {
  /** For each cell, the set of sides that have been opened. */
  readonly passages: Uint8Array;

  constructor(
    readonly tiling: Tiling,
    setup: CarvingSetup,
    sideCount = tiling.sideCount,
  ) {
    super(new Uint8Array(tiling.cellCount + 1), tiling.cellCount, sideCount, setup);
    this.passages = new Uint8Array(tiling.cellCount + 1);
    if (setup.footprint) this.states.set(setup.footprint);
    this.states[tiling.nowhere] = Excluded.OUTSIDE;
  }

  cellAt(place: number): number {
    return place;
  }

  placeOf(cell: number): number {
    return cell;
  }

  neighbour(cell: number, side: number): number {
    return this.tiling.neighbour(cell, side);
  }

  placeBeyond(place: number, side: number): number {
    return this.neighbour(place, side);
  }

  sidesToLaterCells(cell: number): number {
    let sides = 0;
    for (let side = 0; side < this.sideCount; side++) {
      const neighbour = this.neighbour(cell, side);
      if (neighbour > cell && this.isUnvisited(neighbour)) sides |= 1 << side;
    }
    return sides;
  }

  exits(cell: number): number {
    return this.passages[cell];
  }

  sidesWith(cell: number, state: number): number {
    const { states } = this;
    const { neighbours, sideCount } = this.tiling;
    const first = cell * sideCount;
    let sides = 0;
    for (let side = 0; side < sideCount; side++)
      sides |= +(states[neighbours[first + side]] === state) << side;
    return sides;
  }

  sidesToUnvisited(cell: number): number {
    return this.sidesWith(cell, CarveState.WALL);
  }

  dig(cell: number, neighbour: number): void {
    this.link(cell, neighbour);
    this.visit(neighbour);
  }

  randomNeighbour(cell: number, sides: number): number {
    return this.neighbour(cell, this.random.pick(SIDES_OF_SET[sides]));
  }

  link(cell: number, other: number): void {
    const { neighbours, sideCount } = this.tiling;
    const first = cell * sideCount;
    const otherFirst = other * sideCount;
    let out = 0;
    let back = 0;
    for (let side = 0; side < sideCount; side++) {
      out |= +(neighbours[first + side] === other) << side;
      back |= +(neighbours[otherFirst + side] === cell) << side;
    }
    this.passages[cell] |= out;
    this.passages[other] |= back;
  }

  depthOf(cell: number): number {
    return this.tiling.depthOf(cell);
  }

  sideTowards(cell: number, target: number): number {
    const centre = this.tiling.centreOf(target);
    let best = 0;
    let least = Infinity;
    for (let side = 0; side < this.sideCount; side++) {
      const neighbour = this.neighbour(cell, side);
      if (!this.isInside(neighbour)) continue;
      // Rounding keeps the last bit of a sine, which may differ between machines, from deciding a tie.
      const distance = Math.round(1000 * this.tiling.distanceFrom(centre, neighbour));
      if (distance >= least) continue;
      best = side;
      least = distance;
    }
    return best;
  }
}
