import { Camera, fits } from "../draw/camera";
import { Overview } from "../draw/overview";
import type { Theme } from "../look/theme";
import type { Canvas, Rect } from "../terminal/canvas";
import { boardZooms, drawThrough } from "./above/above";
import type { Board } from "./board";
import { pictureOf } from "./board-picture";

/** A whole board from above, as large as fits in an area. */
export class Still {
  readonly rect: Rect;
  /** Whether every tile has a place of its own. */
  readonly isWhole: boolean;
  readonly draw: (canvas: Canvas) => void;

  constructor(board: Board, theme: Theme, area: Rect) {
    const zoom = boardZooms(theme, area).find((zoom) => fits(board.grid, zoom, area));
    this.isWhole = zoom !== undefined;
    if (zoom) {
      const camera = new Camera(board.grid).aim(area, zoom, 0);
      this.rect = camera.rect;
      this.draw = (canvas) => drawThrough(canvas, theme, camera, { ...board, isStill: true });
    } else {
      const overview = new Overview(pictureOf(board, theme, false), theme, area, []);
      this.rect = overview.rect;
      this.draw = (canvas) => overview.draw(canvas);
    }
  }
}

export function drawBoard(canvas: Canvas, theme: Theme, area: Rect, board: Board): void {
  new Still(board, theme, area).draw(canvas);
}
