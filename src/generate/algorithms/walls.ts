// A wall is named by a cell and one of its sides, packed into one number so that lists of walls stay compact.

const SIDE_BITS = 3;

export function wallOf(cell: number, side: number): number {
  return (cell << SIDE_BITS) | side;
}

export function cellOfWall(wall: number): number {
  return wall >> SIDE_BITS;
}

export function sideOfWall(wall: number): number {
  return wall & ((1 << SIDE_BITS) - 1);
}
