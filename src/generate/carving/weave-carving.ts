import { firstOf, LEFT, opposite, UP } from "../../core/directions";
import type { Random } from "../../core/random";
import type { WeaveTiling } from "../../core/shapes/weave";
import { CarveState, type CarvingSetup, Excluded } from "./carving";
import { TilingCarving } from "./tiling-carving";

/**
 * Lets any algorithm carve a weave. The crossings are laid first, and each joins two pairs of cells:
 * one over the bridge and one under it. The algorithm then sees a pair as a single cell with the
 * sides of both, so it joins everything else to the crossings and makes no loop through them.
 */
export class WeaveCarving extends TilingCarving {
  /** The cell at the other end of a cell's bridge or tunnel, or `nowhere`. The lower of the two stands for both. */
  private readonly partners: Int32Array;

  /** `whole` is the carving of the weave's true cells, which receives every link. */
  constructor(
    private readonly whole: TilingCarving,
    tiling: WeaveTiling,
    setup: CarvingSetup,
  ) {
    const partners = new Int32Array(tiling.cellCount + 1).fill(tiling.nowhere);
    const footprint = whole.states.slice(0, tiling.cellCount);
    const pairAcross = (bridge: number, side: number): void => {
      const first = tiling.neighbour(bridge, side);
      const second = tiling.neighbour(bridge, opposite(side));
      partners[first] = second;
      partners[second] = first;
      footprint[second] = Excluded.HOLE;
      whole.passages[first] |= 1 << opposite(side);
      whole.passages[second] |= 1 << side;
    };
    for (const bridge of chooseBridges(whole, tiling, setup.random)) {
      const under = setup.random.bit() ? UP : LEFT;
      const over = under === UP ? LEFT : UP;
      pairAcross(bridge, UP);
      pairAcross(bridge, LEFT);
      whole.passages[bridge] = (1 << over) | (1 << opposite(over));
      footprint[bridge] = Excluded.HOLE;
      tiling.tunnelUnder(bridge, under);
    }
    super(tiling, { ...setup, footprint }, 2 * tiling.sideCount);
    this.partners = partners;
  }

  /** Sides 0 to 3 are a cell's own, and 4 to 7 are its partner's. */
  override neighbour(cell: number, side: number): number {
    const neighbour = this.tiling.neighbour(side < 4 ? cell : this.partners[cell], side & 3);
    return Math.min(neighbour, this.partners[neighbour]);
  }

  /** Most cells have no partner, and so need only their own four sides looked at. */
  override sidesWith(cell: number, state: number): number {
    const partner = this.partners[cell];
    const own = this.ownSidesWith(cell, state);
    return partner === this.tiling.nowhere ? own : own | (this.ownSidesWith(partner, state) << 4);
  }

  override link(cell: number, other: number): void {
    const { whole, partners } = this;
    const from = this.sidesToPair(cell, other) !== 0 ? cell : partners[cell];
    const side = firstOf(this.sidesToPair(from, other));
    whole.passages[from] |= 1 << side;
    whole.passages[this.tiling.neighbour(from, side)] |= 1 << opposite(side);
  }

  /** Visits the true cells, once the algorithm is done. */
  finish(): void {
    const { whole } = this;
    for (let cell = 0; cell < whole.placeCount; cell++) {
      if (whole.isUnvisited(cell)) whole.states[cell] = CarveState.FLOOR;
    }
  }

  private ownSidesWith(cell: number, state: number): number {
    const { states, partners } = this;
    const { neighbours } = this.tiling;
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      const neighbour = neighbours[4 * cell + side];
      sides |= +(states[Math.min(neighbour, partners[neighbour])] === state) << side;
    }
    return sides;
  }

  /** The set of a true cell's sides that lead to `other` or to its partner. */
  private sidesToPair(cell: number, other: number): number {
    const { neighbours, nowhere } = this.tiling;
    const partner = this.partners[other] === nowhere ? other : this.partners[other];
    let sides = 0;
    for (let side = 0; side < 4; side++) {
      const neighbour = neighbours[4 * cell + side];
      sides |= (+(neighbour === other) | +(neighbour === partner)) << side;
    }
    return sides;
  }
}

/** The next cell to be tried as a bridge is at most this many after the last. */
const LONGEST_SKIP = 5;

/** Picks bridges at random, and at least one if any fits. No two of them share a neighbour. */
function chooseBridges(
  { states }: TilingCarving,
  { columns, cellCount }: WeaveTiling,
  random: Random,
): number[] {
  // A cell is taken if it is a bridge, or lies on the right of one or below one.
  const isTaken = new Uint8Array(cellCount);
  const isRowKept = (cell: number): boolean =>
    (states[cell - 1] | states[cell] | states[cell + 1]) === CarveState.WALL;
  const isOffTheSides = (cell: number): boolean => (cell + 1) % columns > 1;
  // With cells all round it, the way round a bridge stays whole.
  const fits = (cell: number): boolean =>
    (isTaken[cell - columns] | isTaken[cell - 1] | isTaken[cell] | isTaken[cell + 1]) === 0 &&
    isOffTheSides(cell) &&
    isRowKept(cell - columns) &&
    isRowKept(cell) &&
    isRowKept(cell + columns);

  const bridges: number[] = [];
  const end = cellCount - columns;
  for (let cell = columns + random.below(LONGEST_SKIP); cell < end; cell += 1 + random.below(LONGEST_SKIP)) {
    if (!fits(cell)) continue;
    bridges.push(cell);
    isTaken[cell] = isTaken[cell + 1] = isTaken[cell + columns] = 1;
  }
  for (let cell = columns; bridges.length === 0 && cell < end; cell++) if (fits(cell)) bridges.push(cell);
  return bridges;
}
