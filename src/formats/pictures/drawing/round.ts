import { hasSide } from "../../../core/directions";
import type { Point } from "../../../core/grid";
import { RoundSide, type RoundTiling, type Sector } from "../../../core/shapes/round";
import { CORRIDOR } from "../../../core/shapes/tiling";
import { type End, type Pen, pointsOfArc } from "./drawing";
import { ShapedDrawing } from "./shaped";

const { INWARD, CLOCKWISE, OUTWARD } = RoundSide;

/** A round maze, whose walls are arcs about its centre and lines that point at the centre. */
export class RoundDrawing extends ShapedDrawing<RoundTiling> {
  readonly start = this.entrance();
  readonly goal = { at: this.tiling.centreOf(this.maze.goal), room: 0.9 * CORRIDOR };

  /** The line follows the middle of a ring, and crosses to the next ring at the middle of the doorway. */
  linesOf(route: Int32Array): Point[][] {
    const { tiling } = this;
    const middle = this.width / 2;
    const points: Point[] = [];
    let angle = middleOf(tiling.sectorOf(route[0]));
    for (let at = 0; at < route.length - 1; at++) {
      const here = tiling.sectorOf(route[at]);
      const next = tiling.sectorOf(route[at + 1]);
      const way =
        next.inner === here.inner ? this.boundaryOf(route[at], route[at + 1]) : doorwayOf(here, next);
      const radius = (here.inner + here.outer) / 2;
      points.push(...pointsOfArc(middle, middle, radius, angle, angle + shortestTurn(way - angle)));
      angle = way;
    }
    return [[...points, this.goal.at]];
  }

  /** Each cell but the centre draws its inner wall and its clockwise one. A cell on the rim draws its outer wall too. */
  protected drawCell(pen: Pen, cell: number, openSides: number): void {
    const { tiling } = this;
    if (cell === tiling.centreCell) return;
    const middle = this.width / 2;
    const { inner, outer, from, to } = tiling.sectorOf(cell);
    if (!hasSide(openSides, INWARD)) pen.arc(middle, middle, inner, from, to);
    if (outer === middle && !hasSide(openSides, OUTWARD)) pen.arc(middle, middle, outer, from, to);
    if (!hasSide(openSides, CLOCKWISE)) pen.line(...tiling.pointAt(inner, to), ...tiling.pointAt(outer, to));
  }

  private entrance(): End {
    const { maze, tiling } = this;
    const sector = tiling.sectorOf(maze.start);
    const angle = middleOf(sector);
    const outward: Point = [Math.cos(angle), Math.sin(angle)];
    const door = { at: tiling.pointAt(sector.outer, angle), outward };
    return { at: tiling.centreOf(maze.start), room: CORRIDOR / 2, door };
  }

  /** The angle at which two neighbours in one ring meet. */
  private boundaryOf(cell: number, next: number): number {
    const { from, to } = this.tiling.sectorOf(cell);
    return this.tiling.neighbour(cell, CLOCKWISE) === next ? to : from;
  }
}

function middleOf({ from, to }: Sector): number {
  return (from + to) / 2;
}

/** The doorway between two rings is the whole inner side of the outer cell. */
function doorwayOf(one: Sector, other: Sector): number {
  return middleOf(one.inner > other.inner ? one : other);
}

function shortestTurn(angle: number): number {
  return angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
}
