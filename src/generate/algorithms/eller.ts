import { FLOOR } from "../../core/grid";
import { type Carving, FRONTIER } from "../carving";

/**
 * One row at a time: join some neighbours that are in different sets, and carry each set down at
 * least once. The last row joins every set.
 */
export function carve(carving: Carving): void {
  // Each set is a ring of the row's columns in order. Sets cannot cross, so two neighbours share a
  // set exactly when one follows the other in its ring.
  const next = Int32Array.from({ length: carving.columns }, (_, column) => column);
  const previous = next.slice();
  for (let row = 0; row < carving.rows; row++) carveRow(carving, row, next, previous);
}

function carveRow(carving: Carving, row: number, next: Int32Array, previous: Int32Array): void {
  const { columns, stride, random, observer } = carving;
  const isLast = row === carving.rows - 1;
  for (let column = 0, cell = carving.cellAt(0, row); column < columns; column++, cell += 2) {
    carving.open(cell, FLOOR);
    const right = column + 1;
    if (right < columns && next[column] !== right && (isLast || random.bit())) {
      next[previous[right]] = next[column];
      previous[next[column]] = previous[right];
      next[column] = right;
      previous[right] = column;
      carving.open(cell + 1);
    }
    if (isLast) continue;
    if (next[column] !== column && random.bit()) {
      next[previous[column]] = next[column];
      previous[next[column]] = previous[column];
      next[column] = previous[column] = column;
    } else {
      carving.open(cell + stride);
      observer?.(cell + 2 * stride, FRONTIER);
    }
  }
}
