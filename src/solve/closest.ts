import { type Grid, type Point, tileAt } from "../core/grid";

/** Among the tiles that pass `test`, those nearest to any of the goals as the crow flies. Several may tie. */
export function pointsNearest(grid: Grid, goals: readonly Point[], test: (tile: number) => boolean): Point[] {
  const { width, height } = grid;
  let nearest: Point[] = [];
  let leastSquare = Infinity;
  const consider = (x: number, y: number, goal: Point): void => {
    const square = (x - goal[0]) ** 2 + (y - goal[1]) ** 2;
    if (square > leastSquare || !test(tileAt(grid, x, y))) return;
    if (square < leastSquare) nearest = [];
    leastSquare = square;
    nearest.push([x, y]);
  };

  // It looks at square rings of growing radius, until a whole ring lies further off than the best so far.
  for (let radius = 0; radius ** 2 <= leastSquare && radius < Math.max(width, height); radius++) {
    for (const goal of goals) {
      const [left, right] = [goal[0] - radius, goal[0] + radius];
      const [top, bottom] = [goal[1] - radius, goal[1] + radius];
      for (const y of [top, bottom]) {
        if (y < 0 || y >= height) continue;
        for (let x = Math.max(left, 0); x <= right && x < width; x++) consider(x, y, goal);
      }
      for (const x of [left, right]) {
        if (x < 0 || x >= width) continue;
        for (let y = Math.max(top + 1, 0); y < bottom && y < height; y++) consider(x, y, goal);
      }
    }
  }
  return nearest;
}
