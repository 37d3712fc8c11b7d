export const CLEAR_LINE = "\r\x1b[K";

const HIDDEN = 0;
const SHOWN = 1;
const BEING_DRAWN = 2;

/** Whether the activity line is shown. Both threads share it, so that it is never drawn over a result. */
export class LineState {
  private readonly cell: Int32Array;

  constructor(readonly memory = new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)) {
    this.cell = new Int32Array(memory);
  }

  show(): void {
    Atomics.compareExchange(this.cell, 0, HIDDEN, SHOWN);
  }

  /** Waits for any drawing to end, and says whether the line was shown. */
  hide(): boolean {
    for (;;) {
      const before = Atomics.compareExchange(this.cell, 0, SHOWN, HIDDEN);
      if (before !== BEING_DRAWN) return before === SHOWN;
      Atomics.wait(this.cell, 0, BEING_DRAWN);
    }
  }

  drawIfShown(draw: () => void): void {
    if (Atomics.compareExchange(this.cell, 0, SHOWN, BEING_DRAWN) !== SHOWN) return;
    try {
      draw();
    } finally {
      Atomics.store(this.cell, 0, SHOWN);
      Atomics.notify(this.cell, 0);
    }
  }
}
