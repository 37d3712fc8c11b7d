import type { Camera } from "../../draw/camera";
import type { Pixels } from "../../draw/pixels";
import { imageOf } from "../../look/images";
import { LETTER_ART } from "../../look/letter-art";
import { Priority } from "../../look/sprites";
import { dashOpacity, type Theme } from "../../look/theme";
import type { Canvas } from "../../terminal/canvas";
import type { Colour } from "../../terminal/colour";
import { isInside } from "../../terminal/rect";
import { backgroundOf, bold, inkOf, styleOf } from "../../terminal/style";
import { type Entity, entityLabel } from "../board";
import { lookOfEntity } from "../board-tile-map";
import { ART_SCALE } from "./tile-painter";

const BLOCKS = /[▀-▟]/;
/** The shapes that have a form of their own in three columns. */
const WIDE_FORMS: Record<string, string> = {
  "◀▶": "◀█▶",
  "╺╸": " ∙ ",
  "▞▞": "▞▞▞",
  "╫╫": "╫╫╫",
  "◖◗": "◖█◗",
  "••": "•‿•",
};

/** Characters to write over the pixels. Without a background, they take that of the pixels under them. */
interface TextOverlay {
  readonly column: number;
  readonly row: number;
  readonly text: string;
  readonly ink: Colour;
  readonly background?: Colour;
}

/** Paints the sprites of one frame: as pixel art where a tile is large enough, and otherwise as characters. */
export class SpritePainter {
  private readonly scale: number;
  private overlays: TextOverlay[] = [];

  constructor(
    private readonly pixels: Pixels,
    private readonly theme: Theme,
    private readonly camera: Camera,
  ) {
    this.scale = camera.zoom.columns;
  }

  /** The pixel at the top left of a position in the maze. */
  cornerOf({ x, y }: { x: number; y: number }): [left: number, top: number] {
    const { camera, scale } = this;
    return [Math.round((x - camera.left) * scale), Math.round((y - camera.top) * scale)];
  }

  paint(entity: Entity): void {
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
    const look = lookOfEntity(theme, entity);
    const { pair, style, pixel } = look;
    const hasBody = this.hasBody(entity);
    if (scale === 1)
      return pixels.fill(left, top, 1, 1, pixel, dashOpacity(look, Math.round(entity.x + entity.y)));
    if (hasBody) pixels.fill(left, top, scale, scale, pixel);
    if (scale === 3 && entity.sprite === "exit") {
      // Every other pixel of the nine makes a chequered flag.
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

  /** Text is written last, so it must be erased where this entity is about to cover it. */
  eraseTextUnder(entity: Entity): void {
    const [left, top] = this.cornerOf(entity);
    const covered = { x: left, y: top, width: this.scale, height: this.scale };
    this.overlays = this.overlays.filter(({ column, row }) => !isInside(covered, column, row * 2));
  }

  addText(overlay: TextOverlay): void {
    this.overlays.push(overlay);
  }

  /** Call this once the pixels are on the canvas. */
  writeText(canvas: Canvas): void {
    for (const overlay of this.overlays) this.write(canvas, overlay);
  }

  private write(canvas: Canvas, { column, row, text, ink, background }: TextOverlay): void {
    const { rect } = this.camera;
    for (let at = 0; at < text.length; at++) {
      const [x, y] = [rect.x + column + at, rect.y + row];
      if (!isInside(rect, x, y) || (text[at] === " " && background === undefined)) continue;
      canvas.put(x, y, text[at], bold(styleOf(ink, background ?? this.pixels.at(column + at, row * 2 + 1))));
    }
  }
}

/** A sprite's two characters spread over three columns, so that they stay in the middle of the tile. */
function widened(pair: string): string {
  if (pair in WIDE_FORMS) return WIDE_FORMS[pair];
  if (/^[▴▸▾◂]/.test(pair)) return ` ${pair[0]} `;
  return pair[0] === pair[1] || /[◣ò]/.test(pair) ? `${pair[0]} ${pair[1]}` : ` ${pair}`;
}
