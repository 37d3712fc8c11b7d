import { DX, DY, hasSide, opposite, SIDES } from "../../../core/directions";
import type { Point } from "../../../core/grid";
import { hasCell, openSidesOf } from "../../../core/shapes/shaped-maze";
import { CORRIDOR } from "../../../core/shapes/tiling";
import { WEAVE_CELL, type WeaveTiling } from "../../../core/shapes/weave";
import type { Pen } from "./drawing";
import { PolygonDrawing } from "./polygons";

/** From the middle of a cell to the wall of its corridor, and to the edge of the cell. */
const TO_WALL = CORRIDOR / 2;
const TO_EDGE = WEAVE_CELL / 2;
const QUARTER_TURN = Math.PI / 2;

/** A weave, drawn as ribbons that stand apart, so that one is plainly seen to pass under another. */
export class WeaveDrawing extends PolygonDrawing<WeaveTiling> {
  /** The line stops at each side of a bridge that it passes under. */
  override linesOf(route: Int32Array): Point[][] {
    const lines: Point[][] = [[this.start.at]];
    for (let at = 1; at < route.length; at++) {
      const [fromX, fromY] = this.tiling.centreOf(route[at - 1]);
      const [x, y] = this.tiling.centreOf(route[at]);
      const goesUnderBridge = Math.abs(x - fromX) + Math.abs(y - fromY) > 1.5 * WEAVE_CELL;
      if (goesUnderBridge) {
        // The line shows for this share of the step at each end, which stops it a little short of the bridge.
        const reach = (WEAVE_CELL - 1.3 * TO_WALL) / (2 * WEAVE_CELL);
        lines[lines.length - 1].push([fromX + reach * (x - fromX), fromY + reach * (y - fromY)]);
        lines.push([[x - reach * (x - fromX), y - reach * (y - fromY)]]);
      }
      lines[lines.length - 1].push([x, y]);
    }
    return lines;
  }

  /** The shading runs along the edges of the cells, and round the outside of each bend. */
  drawShading(pen: Pen): void {
    const { maze, tiling } = this;
    for (let cell = 0; cell < tiling.cellCount; cell++) {
      if (!hasCell(maze, cell)) continue;
      const [x, y] = tiling.centreOf(cell);
      const openSides = openSidesOf(maze, cell);
      const walled = SIDES.map((side) => !hasSide(openSides, side) && !tiling.isOverTunnel(cell, side));
      for (const side of SIDES) {
        const [cornerX, cornerY] = tiling.cornerOf(cell, side);
        // A corner with passages on both sides may be a lone post, which needs a dot.
        if (!walled[side] && !walled[(side + 3) % 4]) pen.line(cornerX, cornerY, cornerX, cornerY);
        if (!walled[side]) continue;
        const next = (side + 1) % 4;
        if (!this.isDrawnAlready(cell, side)) {
          pen.line(cornerX, cornerY, cornerX + WEAVE_CELL * DX[next], cornerY + WEAVE_CELL * DY[next]);
        }
        if (walled[next]) pen.arc(x, y, TO_EDGE, (side - 1) * QUARTER_TURN, side * QUARTER_TURN);
      }
    }
  }

  protected override drawCell(pen: Pen, cell: number, openSides: number): void {
    const [x, y] = this.tiling.centreOf(cell);
    for (const side of SIDES) {
      drawCorner(pen, x, y, side, openSides);
      if (this.tiling.isOverTunnel(cell, side)) drawTunnelMouth(pen, x, y, side);
    }
  }

  protected override roomWithin(): number {
    return TO_WALL;
  }
}

/** Draws the quarter of the cell at x,y that lies between `side` and the next side clockwise. */
function drawCorner(pen: Pen, x: number, y: number, side: number, openSides: number): void {
  const next = (side + 1) % 4;
  const angle = (side - 1) * QUARTER_TURN;
  const [isOpen, isNextOpen] = [hasSide(openSides, side), hasSide(openSides, next)];
  if (isOpen && isNextOpen) {
    const cornerX = x + (DX[side] + DX[next]) * TO_EDGE;
    const cornerY = y + (DY[side] + DY[next]) * TO_EDGE;
    pen.arc(cornerX, cornerY, TO_EDGE - TO_WALL, angle + 2 * QUARTER_TURN, angle + 3 * QUARTER_TURN);
  } else if (isOpen) drawWall(pen, x, y, side, next, 0);
  else if (isNextOpen) drawWall(pen, x, y, next, side, 0);
  else pen.arc(x, y, TO_WALL, angle, angle + QUARTER_TURN);
}

/** The tunnel's two walls run from the edge of the cell up to the side of the bridge. */
function drawTunnelMouth(pen: Pen, x: number, y: number, side: number): void {
  const across = (side + 1) % 4;
  drawWall(pen, x, y, side, across, TO_WALL);
  drawWall(pen, x, y, side, opposite(across), TO_WALL);
}

/** Draws the wall on the `flank` of a corridor that heads for `side`, from `start` past the middle to the edge. */
function drawWall(pen: Pen, x: number, y: number, side: number, flank: number, start: number): void {
  const wallX = x + DX[flank] * TO_WALL;
  const wallY = y + DY[flank] * TO_WALL;
  pen.line(
    wallX + DX[side] * start,
    wallY + DY[side] * start,
    wallX + DX[side] * TO_EDGE,
    wallY + DY[side] * TO_EDGE,
  );
}
