import { DOWN, RIGHT } from "../../core/directions";
import type { SquareCarving } from "../carving/square-carving";

/** The side that each face of the coin stands for. */
const SIDE_FOR_COIN = [RIGHT, DOWN];

/** In each cell, toss a coin to open the way either right or down. At an edge there is only one choice. */
export function carve(carving: SquareCarving): void {
  for (let row = 0; row < carving.rows; row++) carveRow(carving, row);
}

function carveRow(carving: SquareCarving, row: number): void {
  const isLastRow = row === carving.rows - 1;
  for (let column = 0; column < carving.columns - 1; column++) {
    const cell = carving.cellIn(column, row);
    const side = SIDE_FOR_COIN[carving.random.bit()];
    carving.open(cell);
    carving.link(cell, carving.neighbour(cell, isLastRow ? RIGHT : side));
  }
  const last = carving.cellIn(carving.columns - 1, row);
  carving.open(last);
  if (!isLastRow) carving.link(last, carving.neighbour(last, DOWN));
}
