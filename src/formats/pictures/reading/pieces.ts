import { PAPER, type Sketch } from "./ink";
import { type Box, extend } from "./picture";

/** Pixels of one kind that touch, if only at a corner. */
export interface Piece extends Box {
  readonly kind: number;
  area: number;
  /** How many sides of its pixels face something else. */
  outline: number;
  holes: number;
  /** The first and the last pixel of each of its horizontal runs. */
  readonly runs: number[];
  /** The piece that it turned out to be part of. */
  mergedInto?: Piece;
}

/** Connected-component labelling by runs, longest outline first. Each run joins those that it touches in the row above. */
export function piecesOf({ width, height, kinds }: Sketch): Piece[] {
  const pieces: Piece[] = [];
  let above = { count: 0, starts: new Int32Array(width), ends: new Int32Array(width), owners: [] as Piece[] };
  let row = structuredClone(above);
  for (let y = 0; y < height; y++, [above, row] = [row, above]) {
    row.count = 0;
    for (let right = 0, first = 0; right < width;) {
      const left = right++;
      const kind = kinds[y * width + left];
      if (kind === PAPER) continue;
      while (right < width && kinds[y * width + right] === kind) right++;
      while (first < above.count && above.ends[first] < left) first++;
      let piece: Piece | undefined;
      for (let at = first; at < above.count && above.starts[at] <= right; at++) {
        let other = above.owners[at];
        while (other.mergedInto) other = other.mergedInto;
        if (other.kind !== kind) continue;
        if (other === piece) piece.holes++;
        else piece = piece ? merge(piece, other) : other;
        piece.outline -= 2 * (Math.min(right, above.ends[at]) - Math.max(left, above.starts[at]));
      }
      if (!piece) {
        piece = {
          kind,
          left,
          top: y,
          right,
          bottom: y,
          area: 0,
          outline: 0,
          holes: 0,
          runs: [],
          mergedInto: undefined,
        };
        pieces.push(piece);
      }
      piece.left = Math.min(piece.left, left);
      piece.right = Math.max(piece.right, right);
      piece.bottom = y + 1;
      piece.area += right - left;
      piece.outline += 2 * (right - left + 1);
      piece.runs.push(y * width + left, y * width + right - 1);
      row.starts[row.count] = left;
      row.ends[row.count] = right;
      row.owners[row.count++] = piece;
    }
  }
  return pieces.filter((piece) => !piece.mergedInto).sort((one, other) => other.outline - one.outline);
}

function merge(one: Piece, other: Piece): Piece {
  if (one.runs.length < other.runs.length) return merge(other, one);
  extend(one, other);
  one.area += other.area;
  one.outline += other.outline;
  one.holes += other.holes;
  for (const run of other.runs) one.runs.push(run);
  other.mergedInto = one;
  return one;
}

/** Gives every pixel of a piece another kind. */
export function repaint({ kinds }: Sketch, { runs }: Piece, kind: number): void {
  for (let at = 0; at < runs.length; at += 2) kinds.fill(kind, runs[at], runs[at + 1] + 1);
}
