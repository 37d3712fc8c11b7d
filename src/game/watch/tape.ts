import { MazeError } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";

/** A change is packed as its tile, whether it begins a step, and two bits each of the state before and after. */
const TILE_SHIFT = 5;
const BEGINS_STEP = 16;
const STATE = 3;

/** The changes that an algorithm made to the states of tiles, to be played forwards and backwards. */
export class Tape {
  /** By tile, from 0 to 3, as they are after `step` steps. */
  readonly states: Uint8Array;
  length = 0;
  step = 0;
  private changes = new Int32Array(1024);
  private count = 0;
  private applied = 0;

  constructor(tiles: number) {
    this.states = new Uint8Array(tiles);
  }

  /** The tile that the latest step began with. */
  get head(): number | undefined {
    let at = this.applied - 1;
    while (at >= 0 && !(this.changes[at] & BEGINS_STEP)) at--;
    return at < 0 ? undefined : this.changes[at] >> TILE_SHIFT;
  }

  record(tile: number, state: number, beginsStep: boolean): void {
    if (this.count === this.changes.length) this.grow();
    this.changes[this.count++] =
      (tile << TILE_SHIFT) | (beginsStep ? BEGINS_STEP : 0) | (this.states[tile] << 2) | state;
    this.states[tile] = state;
    this.applied = this.count;
    if (beginsStep) this.step = ++this.length;
  }

  /** Costs as much as the distance moved. Goes no further than either end. */
  seek(step: number): void {
    const { changes, states } = this;
    for (; this.step > Math.max(step, 0); this.step--) {
      let change: number;
      do {
        change = changes[--this.applied];
        states[change >> TILE_SHIFT] = (change >> 2) & STATE;
      } while (!(change & BEGINS_STEP));
    }
    for (; this.step < Math.min(step, this.length); this.step++) {
      do {
        const change = changes[this.applied++];
        states[change >> TILE_SHIFT] = change & STATE;
      } while (this.applied < this.count && !(changes[this.applied] & BEGINS_STEP));
    }
  }

  private grow(): void {
    if (this.count >= LIMITS.watchEvents) {
      throw new MazeError(
        `This takes more than ${grouped(LIMITS.watchEvents)} steps, too many to rewind. Choose a smaller --size or another --algo.`,
      );
    }
    const changes = new Int32Array(Math.min(2 * this.count, LIMITS.watchEvents));
    changes.set(this.changes);
    this.changes = changes;
  }
}
