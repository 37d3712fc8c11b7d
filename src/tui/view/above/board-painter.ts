import { pointOf, tileAt } from "../../../core/grid";
import type { Camera } from "../../draw/camera";
import { Pixels } from "../../draw/pixels";
import { imageOf } from "../../look/images";
import { LETTER_ART } from "../../look/letter-art";
import { Priority } from "../../look/sprites";
import type { Theme } from "../../look/theme";
import { bold, type Canvas, backgroundOf, inkOf, isInside, styleOf } from "../../terminal/canvas";
import type { Colour } from "../../terminal/colour";
import {
  type Board,
  isWallAt,
  entityLabel,
  type PlannedRoute,
  type Entity,
  Visibility,
  visibilityOf,
  visibleEntities,
} from "../board";
import { lookOfEntity } from "../board-tile-map";
import { paintEffect, type RunningEffect } from "../effects";
import { floorMarks } from "./floor-marks";
import { ART_SCALE, TilePainter } from "./tile-painter";

const BLOCKS = /[▀-▟]/;

/** Characters to write over the pixels. Without a background, they take that of the pixels under them. */
interface TextOverlay {
  readonly column: number;
  readonly row: number;
  readonly text: string;
  readonly ink: Colour;
  readonly background?: Colour;
}

/** One frame of a board from above, painted in pixels. */
export class BoardPainter {
  private readonly pixels: Pixels;
  private readonly scale: number;
  private overlays: TextOverlay[] = [];

  constructor(
    private readonly canvas: Canvas,
    private readonly board: Board,
    private readonly theme: Theme,
    private readonly camera: Camera,
  ) {
    this.pixels = Pixels.over(canvas, camera.rect);
    this.scale = camera.zoom.columns;
  }

  draw(effects: readonly RunningEffect[]): void {
    const { canvas, pixels, board, theme, camera, scale } = this;
    const entities = visibleEntities(board);
    const tiles = new TilePainter(pixels, board, theme, camera);
    tiles.paintFloors();
    if (theme.isTrueColour && scale > 1) entities.forEach((entity) => this.paintHalo(entity));
    tiles.paintWallsAndShadows();
    for (const plan of board.plans ?? []) this.paintPlan(plan, entities);
    for (const effect of effects) {
      const [left, top] = this.cornerOf(effect);
      paintEffect(pixels, theme, effect, left + scale / 2, top + scale / 2, scale);
    }
    for (const mark of floorMarks(board, camera)) this.paintSprite(mark);
    for (const entity of entities) {
      this.eraseOverlaysUnder(entity);
      this.paintSprite(entity);
    }
    pixels.show(canvas, camera.rect.x, camera.rect.y);
    if (scale > 1) this.markWalls();
    for (const overlay of this.overlays) this.write(overlay);
  }

  private cornerOf({ x, y }: { x: number; y: number }): [left: number, top: number] {
    const { camera, scale } = this;
    return [Math.round((x - camera.left) * scale), Math.round((y - camera.top) * scale)];
  }

  /** A line of dots, with a larger mark on the tile that the monster aims at. */
  private paintPlan({ sprite, tiles }: PlannedRoute, entities: readonly Entity[]): void {
    const { board, pixels, theme, scale } = this;
    const ink = theme.colourOf(sprite);
    Array.from(tiles).forEach((tile, place) => {
      const [x, y] = pointOf(board.grid, tile);
      if (entities.some((entity) => Math.abs(entity.x - x) < 1 && Math.abs(entity.y - y) < 1)) return;
      const [left, top] = this.cornerOf({ x, y });
      const isTarget = place === tiles.length - 1;
      if (scale > ART_SCALE || scale === 1) {
        const margin = Math.floor(scale * (isTarget ? 0.2 : 0.4));
        pixels.fill(left + margin, top + margin, scale - 2 * margin, scale - 2 * margin, ink, 0.8);
      } else {
        const [column, row] = [left + ((scale - 1) >> 1), (top + (scale >> 1)) >> 1];
        const text = isTarget ? "><" : scale === 3 ? "•" : "∙∙";
        this.overlays.push({ column, row, text, ink });
      }
    });
  }

  /** What matters most gives off light, so that it is found at a glance. */
  private paintHalo(entity: Entity): void {
    const { pixels, theme, scale } = this;
    const { priority } = theme.looks[entity.sprite];
    if (priority < Priority.THING) return;
    const [left, top] = this.cornerOf(entity);
    const radius = priority === Priority.PROMINENT ? 1.5 * scale + 3 : 0.9 * scale + 1;
    pixels.glow(left + scale / 2, top + scale / 2, radius, theme.colourOf(entity.sprite), 0.42);
  }

  private paintSprite(entity: Entity): void {
    const letterArt = this.scale === ART_SCALE && LETTER_ART[entity.sprite];
    if (letterArt) this.paintLetterArt(entity, letterArt);
    else if (this.scale >= ART_SCALE) this.paintArt(entity);
    else this.paintCharacters(entity);
  }

  private paintArt(entity: Entity): void {
    const { pixels, theme, scale } = this;
    const [left, top] = this.cornerOf(entity);
    const image = imageOf(theme, entity.sprite, scale);
    const margin = (scale - image.size) >> 1;
    const [column, row] = [left + ((scale - 1) >> 1), (top + ((scale - 1) >> 1)) >> 1];
    pixels.stamp(image, left + margin, top + margin, entity.sprite === "ghost" ? 0.6 : 1);
    const text = entityLabel(entity);
    if (!text) return;
    const ink = inkOf(theme.looks[entity.sprite].style);
    // A key is too thin to be written on, so its letter goes in the corner above it.
    if (this.hasBody(entity)) this.overlays.push({ column, row, text, ink });
    else
      this.overlays.push({
        column: left + margin + image.size - 2,
        row: (top + margin + 1) >> 1,
        text,
        ink,
      });
  }

  private paintLetterArt(entity: Entity, rows: readonly string[]): void {
    const [left, top] = this.cornerOf(entity);
    const colour = this.theme.colourOf(entity.sprite);
    const face = this.hasBody(entity) && {
      ink: inkOf(this.theme.looks[entity.sprite].style),
      background: colour,
    };
    rows.forEach((characters, down) =>
      [...characters.replace("?", entityLabel(entity) ?? " ")].forEach((text, across) => {
        const colours = (!BLOCKS.test(text) && face) || { ink: colour };
        this.overlays.push({ column: left + across, row: ((top + 1) >> 1) + down, text, ...colours });
      }),
    );
  }

  /** Whether a sprite has a background of its own, as a monster has, or is only ink on the floor, as a key is. */
  private hasBody({ sprite }: Entity): boolean {
    const { priority, style } = this.theme.looks[sprite];
    return priority !== Priority.GROUND && backgroundOf(style) !== this.theme.palette.background;
  }

  private paintCharacters(entity: Entity): void {
    const { pixels, theme, scale } = this;
    const [left, top] = this.cornerOf(entity);
    const { pair, style, pixel } = lookOfEntity(theme, entity);
    const hasBody = this.hasBody(entity);
    if (hasBody || scale === 1) pixels.fill(left, top, scale, scale, pixel);
    if (scale === 1) return;
    if (scale === 3 && entity.sprite === "exit") {
      for (let at = 0; at < 9; at += 2)
        pixels.fill(left + (at % 3), top + Math.floor(at / 3), 1, 1, inkOf(style));
      return;
    }
    const text = scale === 2 ? pair : widened(pair);
    this.overlays.push({
      column: left,
      row: (top + 1) >> 1,
      text,
      ink: inkOf(style),
      background: hasBody ? pixel : undefined,
    });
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

  /** Letters are written last, so those of an entity that another now covers must go. */
  private eraseOverlaysUnder(entity: Entity): void {
    const [left, top] = this.cornerOf(entity);
    const covered = { x: left, y: top, width: this.scale, height: this.scale };
    this.overlays = this.overlays.filter(({ column, row }) => !isInside(covered, column, row * 2));
  }

  private write({ column, row, text, ink, background }: TextOverlay): void {
    const { rect } = this.camera;
    for (let at = 0; at < text.length; at++) {
      const [x, y] = [rect.x + column + at, rect.y + row];
      if (!isInside(rect, x, y) || (text[at] === " " && background === undefined)) continue;
      this.canvas.put(
        x,
        y,
        text[at],
        bold(styleOf(ink, background ?? this.pixels.at(column + at, row * 2 + 1))),
      );
    }
  }
}

/** Three characters where a tile is three columns wide. Some shapes have a form that sits in the middle. */
function widened(pair: string): string {
  const centred: Record<string, string> = {
    "◀▶": "◀█▶",
    "╺╸": " ∙ ",
    "▞▞": "▞▞▞",
    "╫╫": "╫╫╫",
    "◖◗": "◖█◗",
    "••": "•‿•",
  };
  if (pair in centred) return centred[pair];
  if (/^[▴▸▾◂]/.test(pair)) return ` ${pair[0]} `;
  return pair[0] === pair[1] || /[◣ò]/.test(pair) ? `${pair[0]} ${pair[1]}` : ` ${pair}`;
}
