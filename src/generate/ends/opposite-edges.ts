import type { Carving } from "../carving/carving";
import type { Recipe } from "../recipe";
import { SHAPES } from "../shapes";
import { farthestAmong } from "./farthest";

/** An end lies within this share of the maze's length from its own edge. */
const EDGE_SHARE = 0.15;
/** A maze runs from top to bottom, unless it is at least this many times as wide as it is high. */
const WIDE = 1.1;

/** Whether the ends of a maze go on its left and right, rather than at its top and bottom. */
export function runsAcross({ width, height, shape }: Recipe): boolean {
  return width * SHAPES[shape ?? "square"].aspect >= WIDE * height;
}

/**
 * A random goal on one edge of the maze, and the start on the opposite edge with the longest route to it.
 * Each can be seen from that side of the page, so that no door is hidden in a fold of the outline.
 */
export function endsOnOppositeEdges(carving: Carving, recipe: Recipe): [start: number, goal: number] {
  const { width, height } = recipe;
  const isAcross = runsAcross(recipe);
  const [lines, length] = isAcross ? [height, width] : [width, height];
  const cellAt = (line: number, along: number): number =>
    carving.cellAt(isAcross ? line * width + along : along * width + line);

  /** The first cell of each row or column, counting from one edge, if it is near enough to that edge. */
  const cellsFacing = (isFarEdge: boolean): Set<number> => {
    const depths = new Map<number, number>();
    let least = length;
    for (let line = 0; line < lines; line++) {
      for (let depth = 0; depth < length; depth++) {
        const cell = cellAt(line, isFarEdge ? length - 1 - depth : depth);
        if (!carving.isInside(cell)) continue;
        if (carving.sidesToOutside(cell) !== 0) {
          depths.set(cell, depth);
          least = Math.min(least, depth);
        }
        break;
      }
    }
    return new Set([...depths.keys()].filter((cell) => depths.get(cell)! <= least + EDGE_SHARE * length));
  };
  const starts = cellsFacing(false);
  const goal = carving.random.pick([...cellsFacing(true)]);
  return [farthestAmong(carving, (cell) => starts.has(cell))(goal), goal];
}
