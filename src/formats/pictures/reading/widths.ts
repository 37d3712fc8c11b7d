import { INK, PAPER, type Sketch } from "./ink";
import { type Box, quantileOf } from "./picture";

const MOST_LINES = 250;

/** In pixels, along one axis. */
export interface Widths {
  readonly wall: number;
  readonly corridor: number;
  /** Whether most walls are about that wide, as in a drawing made with a pen. */
  readonly steady: boolean;
}

/** 0 is along the rows, and 1 is down the columns. */
export type Axis = 0 | 1;

/** Visits each run of one kind other than paper, in a sample of a box's rows or columns. */
export function eachRun(
  { width, kinds }: Sketch,
  { left, top, right, bottom }: Box,
  axis: Axis,
  visit: (kind: number, from: number, to: number, line: number) => void,
): void {
  const [length, lines] = axis === 0 ? [right - left, bottom - top] : [bottom - top, right - left];
  const [step, lineStep] = axis === 0 ? [1, width] : [width, 1];
  const stride = lines / MOST_LINES;
  for (let line = 0, turn = 0; line < lines; line += 1 + Math.floor(2 * stride * ((++turn * 0.618034) % 1))) {
    const first = top * width + left + line * lineStep;
    for (let to = 0; to < length;) {
      const from = to++;
      const kind = kinds[first + from * step];
      if (kind === PAPER) continue;
      while (to < length && kinds[first + to * step] === kind) to++;
      visit(kind, from, to, line);
    }
  }
}

/** Most runs cross a wall or a corridor, and the rest go along one, so the true widths are among the shorter. */
export function widthsOf(sketch: Sketch, box: Box, axis: Axis): Widths {
  const runs: { from: number; to: number; gap: number }[] = [];
  let lastLine = -1;
  eachRun(sketch, box, axis, (kind, from, to, line) => {
    if (kind !== INK) return;
    runs.push({ from, to, gap: line === lastLine ? from - runs.at(-1)!.to : 0 });
    lastLine = line;
  });
  const length = axis === 0 ? box.right - box.left : box.bottom - box.top;
  // A gap far shorter than those that most of the floor lies in is only the grain in a ragged line.
  const floorInGaps = new Uint32Array(length + 1);
  for (const { gap } of runs) floorInGaps[gap] += gap;
  const grain = sketch.crisp ? 0 : quantileOf(floorInGaps, 0.3) / 5;
  const [walls, corridors] = [new Uint32Array(length + 1), new Uint32Array(length + 1)];
  for (let at = 0; at < runs.length; at++) {
    const { from, gap } = runs[at];
    while (runs[at + 1]?.gap > 0 && runs[at + 1].gap < grain) at++;
    // Ink at the edge may be a margin, so it counts only where there is little else.
    walls[runs[at].to - from] += from > 0 && runs[at].to < length ? 8 : 1;
    corridors[gap] += Number(gap > 0);
  }
  const wall = Math.max(1, quantileOf(walls, 0.35));
  const steady = quantileOf(walls, 0.7) <= 2 * wall + 2;
  return { wall, corridor: Math.max(1, quantileOf(corridors, 0.15)), steady };
}
