import type { Grid } from "../../../core/grid";
import { drawBackdrop } from "../../draw/backdrop";
import { Camera } from "../../draw/camera";
import {
  HALF_BLOCKS,
  LARGE,
  NARROW,
  SQUARE,
  squareZoom,
  type Zoom,
  ZoomControl,
  zoomToFit,
} from "../../draw/zoom";
import type { Theme } from "../../look/theme";
import type { Canvas } from "../../terminal/canvas";
import { isInside, type Rect } from "../../terminal/rect";
import { styleOf } from "../../terminal/style";
import { type Board, closestTile, isExit } from "../board";
import { tileMapOf } from "../board-tile-map";
import { particlesOf, type RunningEffect } from "../effects";
import { drawExitPointer } from "../exit-pointer";
import { BoardPainter } from "./board-painter";

const PAINTED_ZOOMS = [...[12, 10, 8, 6, 4, 3].map(squareZoom), SQUARE, HALF_BLOCKS];
const LARGE_PLAIN_ZOOMS = [...[8, 6].map(squareZoom), LARGE, SQUARE, NARROW];
/** Tiles made of characters are enlarged only from this width, where the maze would otherwise look lost. */
const WIDE_COLUMNS = 120;

/** The zooms at which a board can be drawn in an area, from near to far. */
export function boardZooms(theme: Theme, area: Rect): Zoom[] {
  if (theme.isPainted) return PAINTED_ZOOMS;
  return area.width >= WIDE_COLUMNS ? LARGE_PLAIN_ZOOMS : [SQUARE, NARROW];
}

/** Draws the part of a board that a camera is aimed at. */
export function drawBoardThrough(
  canvas: Canvas,
  theme: Theme,
  camera: Camera,
  board: Board,
  effects: readonly RunningEffect[] = [],
): void {
  if (theme.isPainted) new BoardPainter(canvas, board, theme, camera).draw(effects);
  else camera.draw(canvas, theme, tileMapOf(board, theme, false).looks);
}

/** The view from above: as near as shows the whole maze, or scrolling if nothing does. */
export class TopDownView {
  private camera: Camera | undefined;
  private grid: Grid | undefined;
  private readonly zoom = new ZoomControl();

  draw(canvas: Canvas, theme: Theme, area: Rect, board: Board, effects: readonly RunningEffect[]): void {
    const { grid, player, entities } = board;
    const camera = (grid === this.grid && this.camera) || new Camera(grid);
    [this.camera, this.grid] = [camera, grid];
    const zooms = boardZooms(theme, area);
    const automatic = zoomToFit(grid, legibleZooms(zooms, board), area);
    camera.aim(area, this.zoom.pick(zooms, automatic), closestTile(grid, player));
    if (!board.sight) drawBackdrop(canvas, theme, area, theme.scenery(board.scenery));
    else canvas.fill(area, styleOf(theme.palette.text, theme.scenery(board.scenery).backdrop));
    drawBoardThrough(canvas, theme, camera, board, effects);
    for (const effect of effects) writeEffect(canvas, theme, camera, board, effect);
    const exit = entities.find(({ sprite }) => sprite === "exit");
    if (exit) drawExitPointer(canvas, theme, camera, closestTile(grid, exit));
  }

  press(key: string): boolean {
    return this.zoom.press(key);
  }

  tilesAt(column: number, row: number): number[] {
    return this.camera?.tilesAt(column, row) ?? [];
  }
}

/** The smallest tiles cannot tell a key from a gem, so a board with such objects scrolls instead. */
function legibleZooms(zooms: readonly Zoom[], { entities, groundAt }: Board): Zoom[] {
  const isPlain = !groundAt && entities.every((entity) => isExit(entity) || entity.sprite === "ghost");
  return zooms.filter((zoom) => isPlain || zoom.columns >= SQUARE.columns);
}

/** An effect's rising text and, where there are no pixels to paint them with, its particles. */
function writeEffect(
  canvas: Canvas,
  theme: Theme,
  camera: Camera,
  { grid, player }: Board,
  effect: RunningEffect,
): void {
  const { zoom, rect } = camera;
  const [column, row] = camera.cellOf(closestTile(grid, effect));
  const style = effect.kind === "capture" ? theme.page.bad : theme.page.accent;
  for (const [dx, dy] of theme.isPainted ? [] : particlesOf(effect)) {
    const [x, y] = [column + Math.round((dx + 0.5) * zoom.columns), row + Math.round(dy * zoom.rows)];
    const isFree = isInside(rect, x, y) && canvas.characters[y * canvas.width + x] === " ";
    if (isFree) canvas.put(x, y, effect.progress < 0.5 ? "+" : "'", style);
  }
  if (!effect.text) return;
  const y = Math.max(rect.y, row - 1 - Math.floor(2 * effect.progress));
  const x = column + ((zoom.columns - effect.text.length) >> 1);
  const [playerColumn, playerRow] = camera.cellOf(closestTile(grid, player));
  const hidesPlayer =
    y >= playerRow &&
    y < playerRow + zoom.rows &&
    x < playerColumn + zoom.columns &&
    x + effect.text.length > playerColumn;
  if (!hidesPlayer) canvas.write(x, y, [[effect.text, style]]);
}
