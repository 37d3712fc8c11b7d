import { CarveState } from "../carving/carving";
import type { SquareCarving } from "../carving/square-carving";

const { FLOOR, ACTIVE } = CarveState;

/** Cut each row into runs at random, and open the way up from one random cell of each run. */
export function carve(carving: SquareCarving): void {
  for (let row = 0; row < carving.rows; row++) carveRow(carving, row);
}

function carveRow(carving: SquareCarving, row: number): void {
  const { columns, random } = carving;
  let runStart = 0;
  for (let column = 0; column < columns; column++) {
    const cell = carving.cellIn(column, row);
    carving.open(cell, ACTIVE);
    // The top row has no way up, so it is one run.
    const runGoesOn = column < columns - 1 && (row === 0 || random.bit() === 1);
    if (runGoesOn) {
      carving.link(cell, carving.cellIn(column + 1, row), ACTIVE);
      continue;
    }
    if (row > 0) {
      const chosen = runStart + random.below(column - runStart + 1);
      carving.link(carving.cellIn(chosen, row), carving.cellIn(chosen, row - 1));
    }
    if (carving.observer) showRunEnded(carving, carving.cellIn(runStart, row), cell);
    runStart = column + 1;
  }
}

function showRunEnded(carving: SquareCarving, first: number, last: number): void {
  for (let tile = first; tile <= last; tile++) carving.show(tile, FLOOR);
}
