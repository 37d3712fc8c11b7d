import type { Carving } from "../carving";

/** From each cell, open the way either right or down. */
export function carve(carving: Carving): void {
  for (let row = 0; row < carving.rows; row++) carveRow(carving, row);
}

function carveRow(carving: Carving, row: number): void {
  const { stride, random } = carving;
  const canGoDown = +(row < carving.rows - 1);
  const last = carving.cellAt(carving.columns - 1, row);
  for (let cell = carving.cellAt(0, row); cell < last; cell += 2) {
    carving.open(cell);
    carving.open(cell + 1 + (random.bit() & canGoDown) * (stride - 1));
  }
  carving.open(last);
  if (canGoDown) carving.open(last + stride);
}
