import { stepsOf } from "../../core/directions";
import type { Grid } from "../../core/grid";
import { isCovered, Sight } from "./sights";

export const UNKNOWN = 0;
export const SAFE = 1;
export const TRAP = 2;

/** One deduction. */
export interface Proof {
  readonly verdict: typeof SAFE | typeof TRAP;
  readonly tiles: readonly number[];
  /** The number that touches `tiles`. */
  readonly clue: number;
  /** How many of its traps were still to be found. */
  readonly need: number;
  /** A second number, where it takes two. */
  readonly partner?: number;
  /** A proof rests only on those of earlier passes. */
  readonly pass: number;
}

/** A number, less what is settled round it: `need` traps lie among the tiles in `doubt`. */
interface Reading {
  readonly clue: number;
  readonly doubt: number[];
  readonly need: number;
}

/**
 * Proves covered tiles safe or trapped, as a player would; a flag counts as plain cover. Seeing more
 * never makes it prove less, so a level that it can finish one way it can finish from anywhere.
 */
export class Reasoner {
  /** By tile. */
  readonly verdicts: Uint8Array;
  readonly proofs = new Map<number, Proof>();
  private readonly steps: Int32Array;
  /** Numbers that are more tiles apart than this share no neighbour. */
  private readonly pairSpan: number;
  private clues: number[] = [];
  private pass = 0;

  constructor(
    grid: Grid,
    private readonly sights: ArrayLike<Sight>,
  ) {
    this.verdicts = new Uint8Array(sights.length);
    this.steps = stepsOf(grid);
    this.pairSpan = 2 * grid.stride + 2;
  }

  /** Takes the tile's number into account, if it shows one above zero. */
  notice(tile: number): void {
    if (this.sights[tile] > Sight.Zero && this.sights[tile] <= Sight.Eight) this.clues.push(tile);
  }

  /** One pass over each number alone. False if it proves nothing. */
  readSingly(): boolean {
    const before = this.proofs.size;
    for (const reading of this.startPass()) {
      const { doubt, need } = reading;
      if (need === 0) this.settle(SAFE, doubt, reading);
      else if (need === doubt.length) this.settle(TRAP, doubt, reading);
    }
    return this.proofs.size > before;
  }

  /** One pass over each two numbers that share a tile in doubt. False if it proves nothing. */
  readInPairs(): boolean {
    const before = this.proofs.size;
    const readings = this.startPass();
    for (const more of readings) {
      for (const less of readings) {
        const gap = Math.abs(more.clue - less.clue);
        if (gap > 0 && gap <= this.pairSpan && more.need >= less.need) this.compare(more, less);
      }
    }
    return this.proofs.size > before;
  }

  /** If `more` can be met only by filling its own tiles and all that `less` allows, `less` is met too. */
  private compare(more: Reading, less: Reading): void {
    let shared = 0;
    for (const tile of more.doubt) shared += +less.doubt.includes(tile);
    if (shared === 0 || more.doubt.length - shared !== more.need - less.need) return;
    this.settle(TRAP, unshared(more, less), more, less.clue);
    this.settle(SAFE, unshared(less, more), less, more.clue);
  }

  /** Reads every number, and forgets those with nothing more to tell. */
  private startPass(): Reading[] {
    const { sights, verdicts, steps } = this;
    const readings: Reading[] = [];
    for (const clue of this.clues) {
      const doubt: number[] = [];
      let need: number = sights[clue];
      for (let way = 0; way < 8; way++) {
        const tile = clue + steps[way];
        if (verdicts[tile] === TRAP || sights[tile] === Sight.Trap) need--;
        else if (verdicts[tile] === UNKNOWN && isCovered(sights[tile])) doubt.push(tile);
      }
      if (doubt.length > 0) readings.push({ clue, doubt, need });
    }
    this.clues = readings.map(({ clue }) => clue);
    this.pass++;
    return readings;
  }

  private settle(
    verdict: Proof["verdict"],
    tiles: number[],
    { clue, need }: Reading,
    partner?: number,
  ): void {
    const proof = { verdict, tiles, clue, need, partner, pass: this.pass };
    for (const tile of tiles) {
      if (this.verdicts[tile] !== UNKNOWN) continue;
      this.verdicts[tile] = verdict;
      this.proofs.set(tile, proof);
    }
  }
}

function unshared(reading: Reading, other: Reading): number[] {
  return reading.doubt.filter((tile) => !other.doubt.includes(tile));
}
