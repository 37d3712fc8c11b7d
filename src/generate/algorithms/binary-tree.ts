import type { SquareCarving } from "../carving/square-carving";

/** In each cell, toss a coin to open the way either right or down. At an edge there is only one choice. */
export function carve(carving: SquareCarving): void {
  for (let row = 0; row < carving.rows; row++) carveRow(carving, row);
}

function carveRow(carving: SquareCarving, row: number): void {
  const { random, stride } = carving;
  const isLastRow = row === carving.rows - 1;
  // The wall on the right of a cell is the next tile, and the wall below it is `stride` tiles on.
  const wallForCoin = [1, isLastRow ? 1 : stride];
  const last = carving.cellIn(carving.columns - 1, row);
  for (let cell = carving.cellIn(0, row); cell < last; cell += 2) {
    carving.openTile(cell);
    carving.openTile(cell + wallForCoin[random.bit()]);
  }
  carving.openTile(last);
  if (!isLastRow) carving.openTile(last + stride);
  carving.countDone(carving.columns);
}
