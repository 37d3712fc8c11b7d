import { CarveState } from "../carving/carving";
import type { SquareCarving } from "../carving/square-carving";

const { FLOOR, ACTIVE } = CarveState;

/** Cut each row into runs at random, and open the way up from one random cell of each run. */
export function carve(carving: SquareCarving): void {
  for (let row = 0; row < carving.rows; row++) carveRow(carving, row);
}

function carveRow(carving: SquareCarving, row: number): void {
  const { random, stride } = carving;
  const last = carving.cellIn(carving.columns - 1, row);
  let runStart = carving.cellIn(0, row);
  // Cells are two tiles apart. The wall on the right of one is the next tile, and the wall above is `stride` back.
  for (let cell = runStart; cell <= last; cell += 2) {
    carving.openTile(cell, ACTIVE);
    // The top row has no way up, so it is one run.
    const runGoesOn = cell < last && (row === 0 || random.bit() === 1);
    if (runGoesOn) {
      carving.openTile(cell + 1, ACTIVE);
      continue;
    }
    const runLength = ((cell - runStart) >> 1) + 1;
    if (row > 0) carving.openTile(runStart + 2 * random.below(runLength) - stride);
    if (carving.observer) showRunEnded(carving, runStart, cell);
    runStart = cell + 2;
  }
  carving.countDone(carving.columns);
}

function showRunEnded(carving: SquareCarving, first: number, last: number): void {
  for (let tile = first; tile <= last; tile++) carving.show(tile, FLOOR);
}
