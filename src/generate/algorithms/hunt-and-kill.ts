import type { Carving } from "../carving/carving";
import { walkUntilStuck } from "./walk";

/** How many places the hunt searches or skips together. */
const STRETCH = 256;

/** Walk at random until stuck, then hunt row by row for an unvisited cell beside a visited one, and walk from there. */
export function carve(carving: Carving): void {
  const trail = new Int32Array(carving.cellCount);
  const hunter = new Hunter(carving);
  // With the first cell visited, each hunt can go on from where the last one stopped.
  let start = carving.firstCell();
  carving.visit(start);
  for (let unvisited = carving.cellCount; ;) {
    const length = walkUntilStuck(carving, start, trail, 0);
    unvisited -= 1 + length;
    if (unvisited === 0) return;
    hunter.noteWalk(start, trail, length);
    start = hunter.nextStart();
    carving.dig(carving.randomNeighbour(start, carving.sidesToVisited(start)), start);
  }
}

/**
 * Sweeps the maze down and up by turns. One sweep finishes a rectangle, but a winding mask can take
 * thousands, so later sweeps skip each stretch that no walk has come near since it was last searched.
 */
class Hunter {
  private readonly isWorthSearching: Uint8Array;
  private place = -1;
  private direction = 1;
  private isFirstSweep = true;

  constructor(private readonly carving: Carving) {
    this.isWorthSearching = new Uint8Array(Math.ceil(carving.placeCount / STRETCH)).fill(1);
  }

  /** The next unvisited cell with a visited neighbour. There must be one. */
  nextStart(): number {
    const { carving } = this;
    for (;;) {
      this.place += this.direction;
      if (this.place < 0 || this.place >= carving.placeCount) {
        this.place = this.direction > 0 ? carving.placeCount : -1;
        this.direction = -this.direction;
        this.isFirstSweep = false;
      } else if (this.isFirstSweep || !this.skipsStretch()) {
        const cell = carving.cellAt(this.place);
        if (carving.isUnvisited(cell) && carving.sidesToVisited(cell) !== 0) return cell;
      }
    }
  }

  noteWalk(start: number, trail: Int32Array, length: number): void {
    if (this.isFirstSweep) return;
    this.noteOpened(start);
    for (let at = 0; at < length; at++) this.noteOpened(trail[at]);
  }

  private noteOpened(cell: number): void {
    const { carving } = this;
    for (let side = 0; side < carving.sideCount; side++) {
      const neighbour = carving.neighbour(cell, side);
      if (carving.isUnvisited(neighbour))
        this.isWorthSearching[Math.floor(carving.placeOf(neighbour) / STRETCH)] = 1;
    }
  }

  /** On entering a stretch, either moves to its other end or notes that it is being searched. */
  private skipsStretch(): boolean {
    const isEntering = this.place % STRETCH === (this.direction > 0 ? 0 : STRETCH - 1);
    if (!isEntering) return false;
    const stretch = Math.floor(this.place / STRETCH);
    const skips = !this.isWorthSearching[stretch];
    this.isWorthSearching[stretch] = 0;
    if (skips) this.place += this.direction * (STRETCH - 1);
    return skips;
  }
}
