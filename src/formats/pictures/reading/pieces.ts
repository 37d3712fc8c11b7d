import { FLOOR, WALL } from "../../../core/grid";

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
