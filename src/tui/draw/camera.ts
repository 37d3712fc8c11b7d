import { clamp } from "../../core/clamp";
import { columnOf, contains, type Grid, rowOf, tileAt } from "../../core/grid";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { centred, isInside, type Rect } from "../terminal/rect";
import type { TileLooks } from "./tile-map";
import { drawTiles } from "./tiles";
import { SQUARE, type Zoom } from "./zoom";

/** The share of the view that the camera keeps between its subject and each edge. */
const MARGIN = 0.35;

/** Shows the part of a grid round one tile, and moves only when that tile nears an edge. */
export class Camera {
  zoom = SQUARE;
  /** Where the tiles were last drawn. */
  rect: Rect = { x: 0, y: 0, width: 0, height: 0 };
  /** The column and the row of the first tile shown. */
  left = 0;
  top = 0;
  /** The column and the row just after the last tile shown. */
  right = 0;
  bottom = 0;

  constructor(private readonly grid: Grid) {}

  aim(area: Rect, zoom: Zoom, subject: number): this {
    const { grid } = this;
    const across = Math.min(grid.width, Math.floor(area.width / zoom.columns));
    const down = Math.min(grid.height, Math.floor(area.height / zoom.rows));
    this.zoom = zoom;
    this.rect = centred(area, Math.ceil(across * zoom.columns), Math.ceil(down * zoom.rows));
    this.left = follow(this.left, columnOf(grid, subject), across, grid.width);
    this.top = follow(this.top, rowOf(grid, subject), down, grid.height);
    this.right = this.left + across;
    this.bottom = this.top + down;
    return this;
  }

  /** Like `aim`, but with the subject as near the middle as the edges of the grid allow. */
  centre(area: Rect, zoom: Zoom, subject: number): this {
    this.left = columnOf(this.grid, subject) - Math.floor(area.width / zoom.columns / 2);
    this.top = rowOf(this.grid, subject) - Math.floor(area.height / zoom.rows / 2);
    return this.aim(area, zoom, subject);
  }

  draw(canvas: Canvas, theme: Theme, looks: TileLooks): void {
    const { grid, left, top } = this;
    const corner = tileAt(grid, left, top);
    drawTiles(canvas, theme, this.rect, this.zoom, (across, down) =>
      contains(grid, left + across, top + down)
        ? looks(corner + down * grid.stride + across, left + across, top + down)
        : theme.looks.floor,
    );
  }

  /** The tiles under a screen cell: two with half blocks, none off the grid. */
  tilesAt(column: number, row: number): number[] {
    const { grid, rect, zoom } = this;
    if (!isInside(rect, column, row)) return [];
    const x = this.left + Math.floor((column - rect.x) / zoom.columns);
    const y = this.top + Math.floor((row - rect.y) / zoom.rows);
    return (zoom.rows < 1 ? [y, y + 1] : [y])
      .filter((y) => contains(grid, x, y))
      .map((y) => tileAt(grid, x, y));
  }

  /** Where a tile is on the screen, or would be. */
  cellOf(tile: number): [column: number, row: number] {
    const { grid, rect, zoom } = this;
    return [
      rect.x + (columnOf(grid, tile) - this.left) * zoom.columns,
      rect.y + Math.floor((rowOf(grid, tile) - this.top) * zoom.rows),
    ];
  }
}

/** Moves the first tile shown as little as keeps the subject out of the margins, and the view inside the grid. */
function follow(edge: number, subject: number, shown: number, total: number): number {
  const margin = Math.floor((shown - 1) * MARGIN);
  return clamp(clamp(edge, subject + margin + 1 - shown, subject - margin), 0, total - shown);
}
