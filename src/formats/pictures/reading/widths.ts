import { tileAt } from "../../../core/grid";
import { type Box, boxOf } from "./box";
import { GREY, INK, type Sketch } from "./ink";
import { quantileOf, samplesOf } from "./numbers";

const LINES_AN_AXIS = 40;

/** In pixels. */
export interface Widths {
  readonly wall: number;
  readonly corridor: number;
  /** Whether most walls are about that wide, as in a drawing made with a pen. */
  readonly steady: boolean;
}

/** A stretch of ink or of one pen along a row or a column. */
type Run = Record<"kind" | "from" | "to", number>;

/** The runs in some of a box's rows, and in some of its columns. */
function runsOf(sketch: Sketch, { left, top, right, bottom }: Box, lines = LINES_AN_AXIS): Run[][] {
  const runsAlong = (first: number, step: number, length: number): Run[] => {
    const runs: Run[] = [];
    for (let from = 0, to = 1; from < length; from = to++) {
      const kind = sketch.tiles[first + from * step];
      while (to < length && sketch.tiles[first + to * step] === kind) to++;
      if (kind === INK || kind >= GREY) runs.push({ kind, from, to });
    }
    return runs;
  };
  const [corner, width, height] = [tileAt(sketch, left, top), right - left, bottom - top];
  const rows = samplesOf(height, lines).map((y) => runsAlong(corner + y * sketch.stride, 1, width));
  return [...rows, ...samplesOf(width, lines).map((x) => runsAlong(corner + x, sketch.stride, height))];
}

/** Most runs cross a wall or a corridor, and the rest go along one, so the true widths are among the shorter. */
export function widthsOf(sketch: Sketch, box: Box, isRagged = !sketch.exact): Widths {
  const inked = runsOf(sketch, box).map((runs) => runs.filter(({ kind }) => kind === INK));
  // The first and last runs of a line may be a margin, or be cut short.
  const inner = inked.flatMap((runs) => runs.slice(1, -1));
  const walls = (inner.length > 3 ? inner : inked.flat()).map(({ from, to }) => to - from);
  const gaps = inked.flatMap((runs) => runs.slice(1).map(({ from }, at) => from - runs[at].to));
  const wall = quantileOf(walls, 0.3) || 1;
  // A gap far shorter than most is only the grain in a ragged line.
  const grain = isRagged ? quantileOf(gaps, 0.7) / 7 : 0;
  const corridor =
    quantileOf(
      gaps.filter((gap) => gap > grain),
      0.15,
    ) || 1;
  return { wall, corridor, steady: quantileOf(walls, 0.65) <= 2 * wall + 2 };
}

/**
 * Makes ink of the pens that draw walls. A coloured wall is thin, and a whole corridor from the next. A route is
 * nearer to the walls than that, letters are nearer to each other, and a mark or a coat of paint is wide.
 */
export function withColouredWalls(sketch: Sketch): Sketch {
  if (sketch.pens.length === 0) return sketch;
  const { wall, corridor } = widthsOf(sketch, boxOf(sketch));
  const widest = Math.min(Math.max(wall + 2, corridor / 4), corridor / 2);
  const votes = new Float32Array(256);
  // Blur tints parts of walls and leaves crumbs, but in a sharp picture a single coloured side is a wall.
  const everyCorridor = Math.ceil((2 * Math.max(sketch.width, sketch.height)) / corridor);
  const [lines, least] =
    sketch.exact && widest >= 1 ? [Math.max(LINES_AN_AXIS, everyCorridor), 1] : [LINES_AN_AXIS, 3];
  for (const runs of runsOf(sketch, boxOf(sketch), lines)) {
    runs.forEach(({ kind, from, to }, at) => {
      if (kind === INK) return;
      const nearby = [...runs.slice(Math.max(0, at - 3), at), ...runs.slice(at + 1, at + 4)];
      const beside = nearby.filter((run) => run.kind === INK || run.kind === kind);
      const gap = Math.min(...beside.map((run) => Math.max(from - run.to, run.from - to)));
      // A run that touches a wall may be its rim, and counts neither way.
      if (to - from > widest) votes[kind] -= (to - from) / (wall + corridor);
      else if (gap > 1) votes[kind] += gap >= 0.85 * corridor ? 1 : -2;
    });
  }
  const pens = sketch.pens.filter((pen) => votes[pen] < least);
  if (pens.length === sketch.pens.length) return sketch;
  return { ...sketch, pens, tiles: sketch.tiles.map((kind) => (votes[kind] < least ? kind : INK)) };
}

/** The share of the floor that a pen has coloured. Where that is most of it, it may be walls of a third colour. */
export function colouredShareOf(sketch: Sketch, { left, top, right, bottom }: Box): number {
  const width = right - left;
  const kindAt = (at: number): number =>
    sketch.tiles[tileAt(sketch, left + (at % width), top + Math.floor(at / width))];
  const floor = samplesOf(width * (bottom - top), 1000)
    .map(kindAt)
    .filter((kind) => kind !== INK);
  return floor.filter((kind) => kind >= GREY).length / floor.length;
}
