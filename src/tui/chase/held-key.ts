/** Nobody taps a key faster than this, so it must be repeating. */
const REPEAT_MS = 120;
/** The longest that keyboards commonly wait before the first repeat. */
const FIRST_REPEAT_MS = 750;

interface KeyPress {
  readonly key: string;
  readonly time: number;
  readonly direction: number;
}

/**
 * In first person, Left means another direction after every turn, so a held key would go on turning.
 * Terminals do not say that a key is held, and its first repeat looks like a second tap. That repeat is
 * therefore obeyed, and is taken back a moment later, when the next repeat shows that the key was held.
 */
export class HeldKey {
  private last: KeyPress | undefined;
  private beforeLast: KeyPress | undefined;

  isRepeating(key: string, time: number): boolean {
    return this.last?.key === key && time - this.last.time < REPEAT_MS;
  }

  /** The direction that the key meant when it went down. `direction` is what it would mean now. */
  directionOf(key: string, direction: number, time: number): number {
    const { last, beforeLast } = this;
    if (last && this.isRepeating(key, time)) {
      const wasRepeat = beforeLast?.key === key && last.time - beforeLast.time < FIRST_REPEAT_MS;
      direction = wasRepeat ? beforeLast.direction : last.direction;
      this.beforeLast = undefined;
    } else this.beforeLast = last;
    this.last = { key, time, direction };
    return direction;
  }
}
