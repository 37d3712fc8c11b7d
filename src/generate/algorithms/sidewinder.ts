import { FLOOR } from "../../core/grid";
import { ACTIVE, type Carving } from "../carving";

/** Cut each row into runs at random, and open the way up from one cell of each run. */
export function carve(carving: Carving): void {
  for (let row = 0; row < carving.rows; row++) carveRow(carving, row);
}

function carveRow(carving: Carving, row: number): void {
  const { stride, random, observer } = carving;
  const last = carving.cellAt(carving.columns - 1, row);
  for (let cell = carving.cellAt(0, row), runStart = cell; cell <= last; cell += 2) {
    carving.open(cell, ACTIVE);
    // The top row has no way up, so it is one run.
    if (cell < last && (row === 0 || random.bit())) {
      carving.open(cell + 1, ACTIVE);
      continue;
    }
    if (row > 0) carving.open(runStart + 2 * random.below(((cell - runStart) >> 1) + 1) - stride);
    if (observer) for (let tile = runStart; tile <= cell; tile++) observer(tile, FLOOR);
    runStart = cell + 2;
  }
}
