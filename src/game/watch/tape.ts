import { MazeError } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import type { CarveState } from "../../generate/carving/carving";

export interface Change {
  readonly tile: number;
  readonly before: CarveState;
  readonly after: CarveState;
}

/** A tape may hold millions of changes, so each is packed into one number. A state takes two bits. */
function pack({ tile, before, after }: Change): number {
  return (tile << 4) | (before << 2) | after;
}

function unpack(packed: number): Change {
  return { tile: packed >> 4, before: ((packed >> 2) & 3) as CarveState, after: (packed & 3) as CarveState };
}

/** The changes that a generator made to the states of tiles, to be played forwards and backwards. */
export class Tape {
  length = 0;
  /** How many of the changes have been applied to `states`. */
  step = 0;
  private changes = new Int32Array(1024);

  /** `states` has the state of each tile before the first change. */
  constructor(readonly states: Uint8Array) {}

  /** The change that the current step made. */
  get latest(): Change | undefined {
    return this.step > 0 ? this.changeAt(this.step - 1) : undefined;
  }

  changeAt(index: number): Change {
    return unpack(this.changes[index]);
  }

  record(tile: number, after: CarveState): void {
    if (this.length === this.changes.length) this.grow();
    this.changes[this.length] = pack({ tile, before: this.states[tile] as CarveState, after });
    this.states[tile] = after;
    this.step = ++this.length;
  }

  /** Winds the tape to a step, or to its nearer end. */
  seek(step: number): void {
    while (this.step > Math.max(step, 0)) {
      const { tile, before } = this.changeAt(--this.step);
      this.states[tile] = before;
    }
    while (this.step < Math.min(step, this.length)) {
      const { tile, after } = this.changeAt(this.step++);
      this.states[tile] = after;
    }
  }

  private grow(): void {
    if (this.length >= LIMITS.watchEvents) {
      throw new MazeError(
        `This takes more than ${grouped(LIMITS.watchEvents)} steps, too many to rewind. ` +
          "Choose a smaller --size or another --algo, or add --skip-carving.",
        "TOO_LARGE",
      );
    }
    const changes = new Int32Array(Math.min(2 * this.length, LIMITS.watchEvents));
    changes.set(this.changes);
    this.changes = changes;
  }
}
