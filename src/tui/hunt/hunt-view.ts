import type { Maze } from "../../core/maze";
import { boardArea } from "../draw/bars";
import { zoomToFit } from "../draw/camera";
import type { TileMap } from "../draw/overview";
import { NARROW, SQUARE } from "../draw/tiles";
import type { Theme } from "../look/theme";
import type { Canvas, Rect } from "../terminal/canvas";
import { PictureView } from "../view/picture-view";
import { huntZooms } from "./tile-map";

/** Where there is room, this many rows are kept free below the board, so that it stays still as text comes and goes. */
const SPARE_ROWS = 2;

interface HuntSource {
  tileMap(theme: Theme): TileMap;
  /** The tile that the camera follows. */
  subject(): number;
}

/** The view of a hunt. It leaves room below the board for an explanation of a few rows. */
export class HuntView extends PictureView {
  private readonly fitting: { zoom: typeof SQUARE };

  constructor(
    private readonly level: Maze,
    hunt: HuntSource,
  ) {
    const fitting = { zoom: SQUARE };
    // Tiles half as wide are too cramped to reason on, so they are used only if the player asks for them.
    super(level, {
      ...hunt,
      zooms: (theme) => [...huntZooms(theme), NARROW],
      fittingZooms: () => [fitting.zoom],
    });
    this.fitting = fitting;
  }

  override draw(canvas: Canvas, theme: Theme, area: Rect): void {
    const { level, fitting } = this;
    const whole = boardArea(canvas);
    fitting.zoom = zoomToFit(level, huntZooms(theme), { ...whole, height: whole.height - SPARE_ROWS });
    const spare = Math.min(SPARE_ROWS, whole.height - level.height * fitting.zoom.rows);
    super.draw(canvas, theme, {
      ...area,
      height: Math.min(area.height, whole.height - spare),
    });
  }
}
