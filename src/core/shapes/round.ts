import type { Point } from "../grid";
import { CORRIDOR, Tiling } from "./tiling";

/** A cell has one or two neighbours in the next ring out. The centre has six, one on each side. */
export const RoundSide = {
  INWARD: 0,
  CLOCKWISE: 1,
  SECOND_OUTWARD: 2,
  OUTWARD: 3,
  ANTICLOCKWISE: 4,
} as const;
const { INWARD, CLOCKWISE, SECOND_OUTWARD, OUTWARD, ANTICLOCKWISE } = RoundSide;

const FIRST_RING_CELLS = 6;
/** A ring has twice the cells of the one inside it if their doorways are still this share of a corridor. */
const NARROWEST_DOORWAY = 0.75;
const TOP = -Math.PI / 2;

/** Where a cell lies. Angles are in radians, clockwise from the right, and radii are from the centre. */
export interface Sector {
  readonly inner: number;
  readonly outer: number;
  readonly from: number;
  readonly to: number;
}

/** Rings of cells round a centre. They are numbered clockwise from the top of the rim, and the centre is last. */
export class RoundTiling extends Tiling {
  readonly width: number;
  readonly height: number;
  readonly stepsAcross: number;
  readonly longestStep = 2 * CORRIDOR;
  /** How many cells each ring has, and the first of them. Ring 0 is the centre. */
  private readonly ringSizes: number[];
  private readonly ringStarts: number[];

  /** Takes the number of rings that comes nearest to `wantedCells`. */
  constructor(wantedCells: number) {
    const ringSizes = ringSizesFor(wantedCells);
    let cellCount = 0;
    const ringStarts = ringSizes.toReversed().map((size) => (cellCount += size) - size);
    super(cellCount, FIRST_RING_CELLS);
    this.ringSizes = ringSizes;
    this.ringStarts = ringStarts.reverse();
    this.width = this.height = 2 * ringSizes.length * CORRIDOR;
    this.stepsAcross = ringSizes.length;
    for (let ring = 1; ring < ringSizes.length; ring++) this.joinRing(ring);
  }

  get centreCell(): number {
    return this.cellCount - 1;
  }

  centreOf(cell: number): Point {
    const { inner, outer, from, to } = this.sectorOf(cell);
    return this.pointAt(cell === this.centreCell ? 0 : (inner + outer) / 2, (from + to) / 2);
  }

  depthOf(cell: number): number {
    return this.ringSizes.length - 1 - this.ringOf(cell);
  }

  sectorOf(cell: number): Sector {
    const ring = this.ringOf(cell);
    const angle = (2 * Math.PI) / this.ringSizes[ring];
    const from = TOP + (cell - this.ringStarts[ring]) * angle;
    return { inner: ring * CORRIDOR, outer: (ring + 1) * CORRIDOR, from, to: from + angle };
  }

  pointAt(radius: number, angle: number): Point {
    return [this.width / 2 + radius * Math.cos(angle), this.height / 2 + radius * Math.sin(angle)];
  }

  /** A binary search for the first ring that starts at or before the cell. */
  private ringOf(cell: number): number {
    let low = 0;
    for (let high = this.ringStarts.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (this.ringStarts[middle] <= cell) high = middle;
      else low = middle + 1;
    }
    return low;
  }

  /** Joins each cell to the next one clockwise, and to the one inside it. */
  private joinRing(ring: number): void {
    const size = this.ringSizes[ring];
    const start = this.ringStarts[ring];
    const innerStart = this.ringStarts[ring - 1];
    const isSplit = size > this.ringSizes[ring - 1];
    for (let at = 0; at < size; at++) {
      const cell = start + at;
      this.join(cell, CLOCKWISE, at + 1 < size ? cell + 1 : start, ANTICLOCKWISE);
      if (ring === 1) this.join(cell, INWARD, innerStart, at);
      else if (isSplit) this.join(cell, INWARD, innerStart + (at >> 1), at % 2 ? SECOND_OUTWARD : OUTWARD);
      else this.join(cell, INWARD, innerStart + at, OUTWARD);
    }
  }
}

function ringSizesFor(wantedCells: number): number[] {
  const sizes = [1, FIRST_RING_CELLS];
  for (let total = 1 + FIRST_RING_CELLS; ;) {
    const inside = sizes[sizes.length - 1];
    const circumference = 2 * Math.PI * sizes.length;
    const size = circumference / (2 * inside) >= NARROWEST_DOORWAY ? 2 * inside : inside;
    if (total + size / 2 > wantedCells) return sizes;
    sizes.push(size);
    total += size;
  }
}
