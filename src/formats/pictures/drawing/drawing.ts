import type { Point } from "../../../core/grid";
import { CORRIDOR } from "../../../core/shapes/tiling";
import { WEAVE_CELL } from "../../../core/shapes/weave";

/** The width of the gap between two ribbons of a weave. */
export const SHADING_WIDTH = WEAVE_CELL - CORRIDOR;

/** Receives the walls of a drawing, one stroke at a time. */
export interface Pen {
  /** Is told now and then how much of the maze has been drawn. */
  readonly onProgress?: (done: number, total: number) => void;
  line(fromX: number, fromY: number, toX: number, toY: number): void;
  /** The angles are in radians, clockwise on paper from the right. `from` is the smaller, by at most half a turn. */
  arc(centreX: number, centreY: number, radius: number, from: number, to: number): void;
}

/** The place of a start or a goal. */
export interface End {
  /** Where the route ends, and where a small mark can stand. */
  readonly at: Point;
  /** The radius of the largest mark that fits there. */
  readonly room: number;
  /** The middle of its gap in the outer wall, and the unit vector that points out through the gap. */
  readonly door?: { readonly at: Point; readonly outward: Point };
}

/**
 * A maze of any shape as lines and arcs, for SVG, PNG and PDF alike. The origin is at the top left,
 * and the unit is one tile of a square maze, so that a corridor is about 2 wide in every shape.
 */
export interface VectorDrawing {
  /** The middles of all the walls lie within these. */
  readonly width: number;
  readonly height: number;
  /** A map, or any grid that is not cells with walls between them, has "blocks": strokes 1 wide with square ends. */
  readonly style: "lines" | "blocks";
  readonly start: End;
  readonly goal: End;
  drawWalls(pen: Pen): void;
  /** Strokes `SHADING_WIDTH` wide, with round ends, to go in grey under the walls. They fill the gaps of a weave. */
  drawShading?(pen: Pen): void;
  /** A route of tiles or cells as lines through points. It is one line, unless it passes under bridges. */
  linesOf(route: Int32Array): Point[][];
}

/** Points along an arc, which may run either way. Lines through them stray from it by at most `tolerance`. */
export function pointsOfArc(
  centreX: number,
  centreY: number,
  radius: number,
  from: number,
  to: number,
  tolerance = 0.01,
): Point[] {
  const steps = Math.max(1, Math.ceil(Math.abs(to - from) * Math.sqrt(radius / (8 * tolerance))));
  const points: Point[] = [];
  for (let step = 0; step <= steps; step++) {
    const angle = from + ((to - from) * step) / steps;
    points.push([centreX + radius * Math.cos(angle), centreY + radius * Math.sin(angle)]);
  }
  return points;
}
