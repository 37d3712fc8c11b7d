import { costAt, type Grid, type Point, tileAt } from "../core/grid";

/**
 * Keeps only the points of a path at which a walker must turn. The straight line from the centre of one to the
 * centre of the next touches no wall, not even at a corner, and costs no more than the steps that it replaces.
 */
export function smoothed(grid: Grid, path: readonly Point[]): Point[] {
  const costsSoFar = [0];
  for (let at = 1; at < path.length; at++) {
    costsSoFar.push(
      costsSoFar[at - 1] + lengthOfLine(path[at - 1], path[at]) * costAt(grid, tileAt(grid, ...path[at])),
    );
  }
  const canCut = (from: number, to: number): boolean =>
    dearestOnLine(grid, path[from], path[to]) * lengthOfLine(path[from], path[to]) <=
    costsSoFar[to] - costsSoFar[from];

  // Dropping one turn can bring the turn before it into view of the next, so this works like a stack.
  const kept: number[] = [];
  for (let at = 0; at < path.length; at++) {
    if (goesStraightOn(path, at)) continue;
    while (kept.length >= 2 && canCut(kept[kept.length - 2], at)) kept.pop();
    kept.push(at);
  }
  return kept.map((at) => path[at]);
}

function goesStraightOn(path: readonly Point[], at: number): boolean {
  if (at === 0 || at === path.length - 1) return false;
  const [before, here, after] = path.slice(at - 1, at + 2);
  return before[0] + after[0] === 2 * here[0] && before[1] + after[1] === 2 * here[1];
}

function lengthOfLine(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

/** The highest cost among the tiles that a line enters, or Infinity if it touches a wall. */
function dearestOnLine(grid: Grid, from: Point, to: Point): number {
  const columns = Math.abs(to[0] - from[0]);
  const rows = Math.abs(to[1] - from[1]);
  const across = Math.sign(to[0] - from[0]);
  const down = Math.sign(to[1] - from[1]) * grid.stride;
  let tile = tileAt(grid, ...from);
  let dearest = 0;
  for (let column = 0, row = 0; (column < columns || row < rows) && dearest < Infinity;) {
    // This is below 0 if the line leaves the tile by its side, above 0 if by its top or bottom, and 0 at a corner.
    const exit = (2 * column + 1) * rows - (2 * row + 1) * columns;
    if (exit === 0 && !(grid.tiles[tile + across] && grid.tiles[tile + down])) return Infinity;
    if (exit <= 0) {
      tile += across;
      column++;
    }
    if (exit >= 0) {
      tile += down;
      row++;
    }
    dearest = Math.max(dearest, costAt(grid, tile));
  }
  return dearest;
}
