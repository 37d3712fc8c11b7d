import { clamp } from "../../core/clamp";
import { tileAt } from "../../core/grid";
import type { Hunt } from "../../game/hunt/hunt";
import { drawBackdrop } from "../draw/backdrop";
import { boardArea } from "../draw/bars";
import { Camera } from "../draw/camera";
import type { TileMap } from "../draw/tile-map";
import { LARGE, NARROW, SQUARE, squareZoom, ZoomControl, zoomToFit } from "../draw/zoom";
import { movementOf } from "../keys";
import type { SceneryName } from "../look/sceneries";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";
import { ART_SCALE } from "../view/above/tile-painter";
import { drawExitPointer } from "../view/exit-pointer";
import { drawFramedMap } from "../view/framed-map";
import type { View } from "../view/view";
import { paintHunt } from "./paint-hunt";

/** Where there is room, this many rows are kept free below the board, so that it stays still as text comes and goes. */
const SPARE_ROWS = 2;
const PAINTED_ZOOMS = [...[8, 6].map(squareZoom), LARGE, SQUARE];

interface HuntSource {
  tileMap(theme: Theme): TileMap;
  /** The tile that the camera follows. */
  subject(): number;
}

/** The view of a hunt, which is always from above. */
export class HuntView implements View {
  readonly movementOf = movementOf;
  private readonly camera: Camera;
  private readonly zoom = new ZoomControl();

  constructor(
    private readonly hunt: Hunt,
    private readonly source: HuntSource,
    private readonly scenery?: SceneryName,
  ) {
    this.camera = new Camera(hunt.level);
  }

  draw(canvas: Canvas, theme: Theme, area: Rect): void {
    const { hunt, source, camera, scenery } = this;
    const { level } = hunt;
    const fullHeight = boardArea(canvas, area.y).height;
    const steady = { ...area, height: Math.min(area.height, fullHeight - SPARE_ROWS) };
    const zooms = theme.isPainted ? PAINTED_ZOOMS : [SQUARE];
    const automatic = zoomToFit(level, zooms, steady);
    // A board that needs the spare rows takes them.
    const height = clamp(level.height * automatic.rows, steady.height, area.height);
    // Narrow tiles are too cramped to reason on, so they are used only if the player asks for them.
    camera.aim({ ...area, height }, this.zoom.pick([...zooms, NARROW], automatic), source.subject());

    drawBackdrop(canvas, theme, area, theme.scenery(scenery));
    const { looks } = source.tileMap(theme);
    if (camera.zoom.columns >= ART_SCALE) paintHunt(canvas, theme, camera, hunt, looks, scenery);
    else camera.draw(canvas, theme, looks);
    drawExitPointer(canvas, theme, camera, tileAt(level, ...level.goal));
  }

  drawMap(canvas: Canvas, theme: Theme, area: Rect): void {
    drawFramedMap(canvas, theme, area, this.source.tileMap(theme));
  }

  press(key: string): boolean {
    return this.zoom.press(key);
  }

  tilesAt(column: number, row: number): number[] {
    return this.camera.tilesAt(column, row);
  }
}
