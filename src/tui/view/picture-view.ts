import { tileAt } from "../../core/grid";
import type { Maze } from "../../core/maze";
import { drawBackdrop } from "../draw/backdrop";
import { Camera, zoomAfter, zoomToFit } from "../draw/camera";
import type { TileMap } from "../draw/overview";
import type { Zoom } from "../draw/tiles";
import { movementOf } from "../keys";
import type { Theme } from "../look/theme";
import type { Canvas, Rect } from "../terminal/canvas";
import { drawExitPointer, drawFramedMap } from "./overlays";
import type { View } from "./view";

export interface PictureSource {
  tileMap(theme: Theme): TileMap;
  /** The tile that the camera follows. */
  subject(): number;
  /** From near to far. */
  zooms(theme: Theme): Zoom[];
  /** The zooms that may be picked without being asked for. */
  fittingZooms(theme: Theme): Zoom[];
}

/** A view from above of a game that chooses the look of each tile itself, as the hunt does for its numbers. */
export class PictureView implements View {
  readonly movementOf = movementOf;
  private readonly camera: Camera;
  private zooms: Zoom[] = [];
  private chosenZoom: Zoom | undefined;

  constructor(
    private readonly maze: Maze,
    private readonly source: PictureSource,
  ) {
    this.camera = new Camera(maze);
  }

  draw(canvas: Canvas, theme: Theme, area: Rect): void {
    const { maze, source, camera } = this;
    this.zooms = source.zooms(theme);
    const chosen = this.zooms.find((zoom) => zoom === this.chosenZoom);
    camera.aim(area, chosen ?? zoomToFit(maze, source.fittingZooms(theme), area), source.subject());
    drawBackdrop(canvas, theme, area, theme.scenery());
    camera.draw(canvas, theme, source.tileMap(theme).looks);
    drawExitPointer(canvas, theme, camera, tileAt(maze, ...maze.goal));
  }

  drawMap(canvas: Canvas, theme: Theme, area: Rect): void {
    drawFramedMap(canvas, theme, area, this.source.tileMap(theme));
  }

  press(key: string): boolean {
    const zoom = zoomAfter(key, this.chosenZoom ?? this.camera.zoom, this.zooms);
    if (zoom) this.chosenZoom = zoom;
    return zoom !== undefined;
  }

  tilesAt(column: number, row: number): number[] {
    return this.camera.tilesAt(column, row);
  }
}
