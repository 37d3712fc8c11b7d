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
    for (const bridge of chooseBridges(whole, tiling, setup.random)) {
      const [over, under] = setup.random.bit() ? [LEFT, UP] : [UP, LEFT];
      for (const side of [over, under]) {
        const first = tiling.neighbour(bridge, side);
        const second = tiling.neighbour(bridge, opposite(side));
        partners[first] = second;
        partners[second] = first;
        footprint[bridge] = footprint[second] = Excluded.HOLE;
      }
      const mouth = tiling.neighbour(bridge, under);
      tiling.tunnelUnder(bridge, under);
      whole.link(mouth, partners[mouth]);
      whole.link(bridge, tiling.neighbour(bridge, over));
      whole.link(bridge, tiling.neighbour(bridge, opposite(over)));
    }
    super(tiling, { ...setup, footprint }, 2 * tiling.sideCount);
    this.partners = partners;
  }

  /** Sides 0 to 3 are a cell's own, and 4 to 7 are its partner's. */
  override neighbour(cell: number, side: number): number {
    const neighbour = this.tiling.neighbour(this.ownerOf(cell, side), side & 3);
    return Math.min(neighbour, this.partners[neighbour]);
  }

  override link(cell: number, other: number): void {
    const side = firstOf(this.sidesBetween(cell, other));
    const owner = this.ownerOf(cell, side);
    this.whole.passages[owner] |= 1 << (side & 3);
    this.whole.passages[this.tiling.neighbour(owner, side & 3)] |= 1 << opposite(side & 3);
  }

  /** Opens the true cells, once the algorithm is done. */
  finish(): void {
    const { whole } = this;
    for (let cell = 0; cell < whole.placeCount; cell++) {
      if (whole.isClosed(cell)) whole.states[cell] = CarveState.FLOOR;
    }
  }

  private ownerOf(cell: number, side: number): number {
    return side < 4 ? cell : this.partners[cell];
  }
}

/** The chance that a bridge is put where one fits is one in this. */
const BRIDGE_ODDS = 3;

/**
 * Picks bridges at random, and at least one if any fits. Each has cells all round it, so the way round
 * it stays whole, and no two of them share a neighbour.
 */
function chooseBridges(whole: TilingCarving, tiling: WeaveTiling, random: Random): number[] {
  const { columns } = tiling;
  const isTaken = new Uint8Array(tiling.cellCount);
  const isSurrounded = (cell: number): boolean => whole.sidesToClosed(cell) === 0b1111;
  const fits = (cell: number): boolean =>
    !(isTaken[cell - columns] | isTaken[cell - 1] | isTaken[cell] | isTaken[cell + 1]) &&
    whole.isClosed(cell) &&
    isSurrounded(cell) &&
    hasSides(cell - columns) &&
    hasSides(cell + columns);
  const hasSides = (cell: number): boolean => whole.isClosed(cell - 1) && whole.isClosed(cell + 1);

  const bridges: number[] = [];
  let passedOver: number | undefined;
  for (let cell = columns; cell < tiling.cellCount - columns; cell++) {
    if (!fits(cell)) continue;
    if (random.below(BRIDGE_ODDS) > 0) passedOver = cell;
    else {
      bridges.push(cell);
      isTaken[cell] = 1;
      for (let side = UP; side <= LEFT; side++) isTaken[tiling.neighbour(cell, side)] = 1;
    }
  }
  return bridges.length === 0 && passedOver !== undefined ? [passedOver] : bridges;
}
