import { tileAt } from "../../../core/grid";
import { type Box, boxOf } from "./box";
import { GREY, INK, type Sketch } from "./ink";
import { quantileOf, samplesOf } from "./numbers";

const MOST_LINES = 100;

/** In pixels. */
export interface Widths {
  readonly wall: number;
  readonly corridor: number;
  /** Whether most walls are about that wide, as in a drawing made with a pen. */
  readonly steady: boolean;
}

/** A stretch of ink or of one pen along a row or a column. */
interface Run {
  readonly kind: number;
  readonly from: number;
  readonly to: number;
}

/** The runs in a sample of a box's rows, for axis 0, or of its columns, for axis 1. */
function runsOf(sketch: Sketch, { left, top, right, bottom }: Box, axis: number): Run[][] {
  const [length, lines] = axis === 0 ? [right - left, bottom - top] : [bottom - top, right - left];
  const [step, lineStep] = axis === 0 ? [1, sketch.stride] : [sketch.stride, 1];
  return samplesOf(lines, Math.min(MOST_LINES, 20 + lines / 20)).map((line) => {
    const first = tileAt(sketch, left, top) + line * lineStep;
    const runs: Run[] = [];
    for (let from = 0, to = 1; from < length; from = to++) {
      const kind = sketch.tiles[first + from * step];
      while (to < length && sketch.tiles[first + to * step] === kind) to++;
      if (kind === INK || kind >= GREY) runs.push({ kind, from, to });
    }
    return runs;
  });
}

/** The widths along the rows of a box, and then down its columns. */
export function widthsOf(sketch: Sketch, box: Box): Widths[] {
  return [0, 1].map((axis) =>
    measure(sketch, runsOf(sketch, box, axis), axis ? box.bottom - box.top : box.right - box.left),
  );
}

/** Most runs cross a wall or a corridor, and the rest go along one, so the true widths are among the shorter. */
function measure({ exact }: Sketch, lines: Run[][], length: number): Widths {
  const [walls, gaps] = [new Uint32Array(length + 1), new Uint32Array(length + 1)];
  for (const line of lines) {
    const runs = line.filter(({ kind }) => kind === INK);
    runs.forEach(({ from, to }, at) => {
      // Ink at the edge may be a margin, so it counts only where there is little else.
      walls[to - from] += from > 0 && to < length ? 8 : 1;
      if (at > 0) gaps[from - runs[at - 1].to]++;
    });
  }
  // A gap far shorter than those that most of the floor lies in is only the grain in a ragged line.
  const floorInGaps = gaps.map((count, gap) => count * gap);
  if (!exact) gaps.fill(0, 0, Math.ceil(quantileOf(floorInGaps, 0.3) / 5));
  const [wall, corridor] = [Math.max(1, quantileOf(walls, 0.35)), Math.max(1, quantileOf(gaps, 0.15))];
  return { wall, corridor, steady: quantileOf(walls, 0.7) <= 2 * wall + 2 };
}

/** The widths that hold for both axes. */
export function lesserOf([across, down]: Widths[]): Widths {
  const [wall, corridor] = [Math.min(across.wall, down.wall), Math.min(across.corridor, down.corridor)];
  return { wall, corridor, steady: across.steady || down.steady };
}

/** Makes ink of the pens that draw walls. */
export function withColouredWalls(sketch: Sketch): Sketch {
  // How many cells' worth of wall each pen has drawn, less what it has drawn that is no wall.
  const scores = new Float32Array(256);
  for (const axis of sketch.pens.length > 0 ? [0, 1] : []) {
    const lines = runsOf(sketch, boxOf(sketch), axis);
    const widths = measure(sketch, lines, axis ? sketch.height : sketch.width);
    const cellsALine = (axis ? sketch.width : sketch.height) / lines.length / (widths.wall + widths.corridor);
    for (const runs of lines) {
      runs.forEach(
        ({ kind }, at) =>
          kind !== INK && (scores[kind] += cellsALine * wallScoreOf(runs, at, widths, sketch.exact)),
      );
    }
  }
  const isWall = (kind: number): boolean => scores[kind] > 1.5;
  if (!sketch.pens.some(isWall)) return sketch;
  const tiles = sketch.tiles.map((kind) => (isWall(kind) ? INK : kind));
  return { ...sketch, tiles, pens: sketch.pens.filter((pen) => !isWall(pen)) };
}

/**
 * A coloured wall is thin, and a whole corridor from the next. A route is nearer to the walls than that, letters
 * are nearer to each other, and a mark or a coat of paint is wide.
 */
function wallScoreOf(runs: Run[], at: number, { wall, corridor }: Widths, exact: boolean): number {
  const { kind, from, to } = runs[at];
  if (to - from > Math.max(wall + 2, corridor / 4)) return (from - to) / (wall + corridor);
  const nearby = [...runs.slice(Math.max(0, at - 3), at), ...runs.slice(at + 1, at + 4)];
  const beside = nearby.filter((run) => run.kind === INK || run.kind === kind);
  const gap = Math.min(...beside.map((run) => Math.max(from - run.to, run.from - to)));
  if (gap >= 0.85 * corridor) return 1;
  if (gap > 1) return -2;
  // JPEG gives the rim of a thin coloured wall another tint.
  return !exact && kind !== GREY && to - from < corridor / 8 ? 1 : -1;
}
