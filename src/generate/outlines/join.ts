import { floodFill, unvisitedTiles } from "../../core/flood-fill";
import { neighboursIn } from "../../core/shapes/cell-graph";
import { DisjointSets } from "../disjoint-sets";
import type { Mesh } from "../masks/mesh";
import { SHAPES } from "../shapes";

/** A straight run of empty cells between two pieces. */
interface EmptyRun {
  /** The cells of the two pieces at its ends, and the step from one cell of the gap to the next. */
  readonly from: number;
  readonly to: number;
  readonly step: number;
}

/**
 * Joins the separate pieces of `kept` into one by filling the shortest straight gaps between them, as
 * Kruskal's algorithm would. A speck that no row or column leads to is dropped.
 */
export function joinPieces(kept: Uint8Array, mesh: Mesh): Uint8Array {
  const { pieceOf, count } = labelPieces(kept, mesh);
  if (count === 1) return kept;
  const joined = new DisjointSets(count + 1);
  const length = ({ from, to, step }: EmptyRun): number => (to - from) / step;
  // Of equal gaps the lowest is taken, which joins letters at their feet.
  const gaps = gapsBetween(pieceOf, mesh).sort(
    (one, other) => length(one) - length(other) || other.to - one.to,
  );
  for (const gap of gaps) if (joined.merge(pieceOf[gap.from], pieceOf[gap.to])) fillGap(kept, gap, mesh);

  const pieces = labelPieces(kept, mesh);
  return kept.map((_, cell) => +(pieces.pieceOf[cell] === pieces.largest));
}

/** Numbers the pieces from 1. An empty cell is 0. */
function labelPieces(kept: Uint8Array, mesh: Mesh): { pieceOf: Uint16Array; count: number; largest: number } {
  const unvisited = kept.slice();
  const neighbours = neighboursIn(mesh);
  const pieceOf = new Uint16Array(kept.length);
  let [count, largest, mostCells] = [0, 0, 0];
  for (const first of unvisitedTiles(unvisited)) {
    count++;
    const { size } = floodFill(unvisited, neighbours, [first], (cell) => (pieceOf[cell] = count));
    if (size > mostCells) [largest, mostCells] = [count, size];
  }
  return { pieceOf, count, largest };
}

function gapsBetween(pieceOf: Uint16Array, { columns, rows }: Mesh): EmptyRun[] {
  const gaps: EmptyRun[] = [];
  const scan = (first: number, step: number, length: number): void => {
    for (let at = 0, from = -1; at < length; at++) {
      const cell = first + at * step;
      if (pieceOf[cell] === 0) continue;
      if (from >= 0 && pieceOf[from] !== pieceOf[cell]) gaps.push({ from, to: cell, step });
      from = cell;
    }
  };
  for (let row = 0; row < rows; row++) scan(row * columns, 1, columns);
  for (let column = 0; column < columns; column++) scan(column, columns, rows);
  return gaps;
}

/** A gap along a column is filled as wide as a strip, so that there is a way down it. */
function fillGap(kept: Uint8Array, { from, to, step }: EmptyRun, { columns, shape }: Mesh): void {
  const width = step === 1 ? 1 : SHAPES[shape].columnsInAStrip;
  const overhang = Math.max(0, (from % columns) + width - columns);
  for (let cell = from - overhang; cell <= to; cell += step) kept.fill(1, cell, cell + width);
}
