import { Camera } from "../draw/camera";
import { Overview } from "../draw/overview";
import { gridFits } from "../draw/zoom";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";
import { boardZooms, drawBoardThrough } from "./above/top-down-view";
import type { Board } from "./board";
import { tileMapOf } from "./board-tile-map";

/** A whole board from above, as large as fits in an area. */
export class StillPicture {
  readonly rect: Rect;
  /** Whether every tile has a place of its own. */
  readonly isWhole: boolean;
  readonly draw: (canvas: Canvas) => void;

  constructor(board: Board, theme: Theme, area: Rect) {
    const zoom = boardZooms(theme, area).find((zoom) => gridFits(board.grid, zoom, area));
    this.isWhole = zoom !== undefined;
    if (zoom) {
      const camera = new Camera(board.grid).aim(area, zoom, 0);
      this.rect = camera.rect;
      this.draw = (canvas) => drawBoardThrough(canvas, theme, camera, { ...board, isStill: true });
    } else {
      const overview = new Overview(tileMapOf(board, theme, false), theme, area, []);
      this.rect = overview.rect;
      this.draw = (canvas) => overview.draw(canvas);
    }
  }
}

export function drawBoard(canvas: Canvas, theme: Theme, area: Rect, board: Board): void {
  new StillPicture(board, theme, area).draw(canvas);
}
