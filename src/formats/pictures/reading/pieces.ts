import { FLOOR, type Grid, WALL } from "../../../core/grid";

export function floorsIn({ tiles }: Grid): number {
  let floors = 0;
  for (let tile = 0; tile < tiles.length; tile++) floors += tiles[tile];
  return floors;
}

/** Makes wall of all the floor that is joined to `first`, and returns those tiles. */
export function takePiece(tiles: Uint8Array, stride: number, first: number): number[] {
  const steps = [-stride, 1, stride, -1];
  const piece = [first];
  tiles[first] = WALL;
  for (let at = 0; at < piece.length; at++) {
    for (let side = 0; side < 4; side++) {
      const next = piece[at] + steps[side];
      if (tiles[next] !== FLOOR) continue;
      tiles[next] = WALL;
      piece.push(next);
    }
  }
  return piece;
}
