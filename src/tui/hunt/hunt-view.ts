import type { Maze } from "../../core/maze";
import { zoomToFit } from "../draw/camera";
import type { Picture } from "../draw/overview";
import { NARROW, SQUARE } from "../draw/tiles";
import type { Theme } from "../look/theme";
import type { Canvas, Rect } from "../terminal/canvas";
import { PictureView } from "../view/picture-view";
import { huntZooms } from "./picture";

/** Where there is room, this many rows are kept free below the board, so that it stays still as text comes and goes. */
const SPARE_ROWS = 2;

interface HuntSource {
  picture(theme: Theme): Picture;
  /** The tile that the camera follows. */
  subject(): number;
  /** How many rows of the board's area the text below it would cover. */
  coveredRows(theme: Theme): number;
}

/** The view of a hunt. It makes way for a long explanation, which would otherwise hide the tiles that it names. */
export class HuntView extends PictureView {
  private readonly fitting: { zoom: typeof SQUARE };

  constructor(
    private readonly level: Maze,
    private readonly hunt: HuntSource,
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
    fitting.zoom = zoomToFit(level, huntZooms(theme), { ...area, height: area.height - SPARE_ROWS });
    const spare = Math.min(SPARE_ROWS, area.height - level.height * fitting.zoom.rows);
    super.draw(canvas, theme, {
      ...area,
      height: area.height - Math.max(spare, this.hunt.coveredRows(theme)),
    });
  }
}
