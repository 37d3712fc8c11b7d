import { pointOf, tileAt } from "../../../core/grid";
import { Visibility } from "../../../game/play/field-of-view";
import type { Camera } from "../../draw/camera";
import { Pixels } from "../../draw/pixels";
import { Priority } from "../../look/sprites";
import type { Theme } from "../../look/theme";
import type { Canvas } from "../../terminal/canvas";
import { styleOf } from "../../terminal/style";
import {
  type Board,
  type Entity,
  isWallAt,
  type PlannedRoute,
  visibilityOf,
  visibleEntities,
} from "../board";
import { paintEffect, type RunningEffect } from "../effects";
import { floorMarks } from "./floor-marks";
import { SpritePainter } from "./sprite-painter";
import { ART_SCALE, TilePainter } from "./tile-painter";

/** One frame of a board from above, painted in pixels. */
export class BoardPainter {
  private readonly pixels: Pixels;
  private readonly scale: number;
  private readonly sprites: SpritePainter;

  constructor(
    private readonly canvas: Canvas,
    private readonly board: Board,
    private readonly theme: Theme,
    private readonly camera: Camera,
  ) {
    this.pixels = Pixels.over(canvas, camera.rect);
    this.scale = camera.zoom.columns;
    this.sprites = new SpritePainter(this.pixels, theme, camera);
  }

  draw(effects: readonly RunningEffect[]): void {
    const { canvas, pixels, sprites, board, theme, camera, scale } = this;
    const entities = visibleEntities(board);
    const tiles = new TilePainter(pixels, board, theme, camera);
    tiles.paintFloors();
    if (theme.isTrueColour && scale > 1) entities.forEach((entity) => this.paintHalo(entity));
    tiles.paintWallsAndShadows();
    for (const plan of board.plans ?? []) this.paintPlan(plan, entities);
    for (const effect of effects) {
      const [left, top] = this.sprites.cornerOf(effect);
      paintEffect(pixels, theme, effect, left + scale / 2, top + scale / 2, scale);
    }
    for (const mark of floorMarks(board, camera)) sprites.paint(mark);
    for (const entity of entities) {
      sprites.eraseTextUnder(entity);
      sprites.paint(entity);
    }
    pixels.show(canvas, camera.rect.x, camera.rect.y);
    if (scale > 1) this.markWalls();
    sprites.writeText(canvas);
  }

  /** A line of dots, with a larger mark on the tile that the monster aims at. */
  private paintPlan({ sprite, tiles }: PlannedRoute, entities: readonly Entity[]): void {
    const { board, pixels, theme, scale } = this;
    const ink = theme.colourOf(sprite);
    Array.from(tiles).forEach((tile, place) => {
      const [x, y] = pointOf(board.grid, tile);
      if (entities.some((entity) => Math.abs(entity.x - x) < 1 && Math.abs(entity.y - y) < 1)) return;
      const [left, top] = this.sprites.cornerOf({ x, y });
      const isTarget = place === tiles.length - 1;
      if (scale > ART_SCALE || scale === 1) {
        const margin = Math.floor(scale * (isTarget ? 0.2 : 0.4));
        pixels.fill(left + margin, top + margin, scale - 2 * margin, scale - 2 * margin, ink, 0.8);
      } else {
        const [column, row] = [left + ((scale - 1) >> 1), (top + (scale >> 1)) >> 1];
        const text = isTarget ? "><" : scale === 3 ? "•" : "∙∙";
        this.sprites.addText({ column, row, text, ink });
      }
    });
  }

  /** What matters most gives off light, so that it is found at a glance. */
  private paintHalo(entity: Entity): void {
    const { pixels, theme, scale } = this;
    const { priority } = theme.looks[entity.sprite];
    if (priority < Priority.OBJECT) return;
    const [left, top] = this.sprites.cornerOf(entity);
    const radius = priority === Priority.PROMINENT ? 1.5 * scale + 3 : 0.9 * scale + 1;
    pixels.glow(left + scale / 2, top + scale / 2, radius, theme.colourOf(entity.sprite), 0.42);
  }

  /**
   * Writes full blocks in place of a wall's coloured spaces, so that a copy of the screen's text keeps the
   * maze.
   */
  private markWalls(): void {
    const { canvas, board, camera, scale } = this;
    const { rect } = camera;
    for (let row = 0; row < rect.height; row++) {
      const y = camera.top + Math.floor((2 * row) / scale);
      for (let column = 0; column < rect.width; column++) {
        if (canvas.characters[(rect.y + row) * canvas.width + rect.x + column] !== " ") continue;
        const tile = tileAt(board.grid, camera.left + Math.floor(column / scale), y);
        if (!isWallAt(board, tile) || visibilityOf(board, tile) === Visibility.UNSEEN) continue;
        const colour = this.pixels.at(column, 2 * row);
        canvas.put(rect.x + column, rect.y + row, "█", styleOf(colour, colour));
      }
    }
  }
}
