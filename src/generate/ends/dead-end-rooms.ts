import type { SquareCarving } from "../carving/square-carving";

/**
 * Recursive division leaves rooms within rooms, and most of them have a single door. This lists the
 * doors that lie on no route between two of `cells`, so that a search can leave those rooms out.
 */
export function doorsToDeadEnds(carving: SquareCarving, cells: number[]): number[] {
  const { splits, stride } = carving;
  const doors: number[] = [];
  // The splits are in the order in which they were made, which is also the order of this recursion.
  let next = 0;

  /** A room's waypoints are those of `cells` that lie in it, and the doors by which routes leave it. */
  function lookInto(corner: number, waypoints: number[]): void {
    const wasSplit = next < splits.length && splits[next] === corner;
    if (!wasSplit) return;
    const secondCorner = splits[next + 1];
    const door = splits[next + 2];
    next += 3;

    // The second half starts in the same row as the first if the wall between them is upright.
    const isBeforeWall = (tile: number): boolean =>
      secondCorner - corner < stride ? tile % stride < door % stride : tile < door;
    const inFirst = waypoints.filter(isBeforeWall);
    const inSecond = waypoints.filter((tile) => !isBeforeWall(tile));
    if (inFirst.length > 0 && inSecond.length > 0) {
      inFirst.push(door);
      inSecond.push(door);
    } else if (waypoints.length > 0) doors.push(door);
    lookInto(corner, inFirst);
    lookInto(secondCorner, inSecond);
  }

  lookInto(carving.firstCell(), cells);
  return doors;
}
