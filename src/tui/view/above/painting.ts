import { pointOf, tileAt } from "../../../core/grid";
import type { Camera } from "../../draw/camera";
import { Pixels } from "../../draw/pixels";
import { imageOf } from "../../look/images";
import { LETTER_ART } from "../../look/letter-art";
import { Weight } from "../../look/sprites";
import type { Theme } from "../../look/theme";
import { bold, type Canvas, backgroundOf, inkOf, isInside, styleOf } from "../../terminal/canvas";
import type { Colour } from "../../terminal/colour";
import {
  type Board,
  isWallAt,
  labelOf,
  type Plan,
  type Thing,
  Visibility,
  visibilityOf,
  visibleThings,
} from "../board";
import { lookOfThing } from "../board-picture";
import { paintEffect, type RunningEffect } from "../effects";
import { floorMarks } from "./floor-marks";
import { ART_SCALE, Terrain } from "./terrain";

const BLOCKS = /[▀-▟]/;

/** Characters to write over the pixels. Without a background, they take that of the pixels under them. */
interface Lettering {
  readonly column: number;
  readonly row: number;
  readonly text: string;
  readonly ink: Colour;
  readonly background?: Colour;
}

/** One frame of a board from above, painted in pixels. */
export class Painting {
  private readonly pixels: Pixels;
  private readonly scale: number;
  private letterings: Lettering[] = [];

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
    const things = visibleThings(board);
    const terrain = new Terrain(pixels, board, theme, camera);
    terrain.paintFloors();
    if (theme.isTrueColour && scale > 1) things.forEach((thing) => this.paintHalo(thing));
    terrain.paintWallsAndShadows();
    for (const plan of board.plans ?? []) this.paintPlan(plan, things);
    for (const effect of effects) {
      const [left, top] = this.cornerOf(effect);
      paintEffect(pixels, theme, effect, left + scale / 2, top + scale / 2, scale);
    }
    for (const mark of floorMarks(board, camera)) this.paintSprite(mark);
    for (const thing of things) {
      this.eraseLetteringsUnder(thing);
      this.paintSprite(thing);
    }
    pixels.show(canvas, camera.rect.x, camera.rect.y);
    if (scale > 1) this.markWalls();
    for (const lettering of this.letterings) this.write(lettering);
  }

  private cornerOf({ x, y }: { x: number; y: number }): [left: number, top: number] {
    const { camera, scale } = this;
    return [Math.round((x - camera.left) * scale), Math.round((y - camera.top) * scale)];
  }

  /** A line of dots, with a larger mark on the tile that the monster aims at. */
  private paintPlan({ sprite, tiles }: Plan, things: readonly Thing[]): void {
    const { board, pixels, theme, scale } = this;
    const ink = theme.colourOf(sprite);
    Array.from(tiles).forEach((tile, place) => {
      const [x, y] = pointOf(board.grid, tile);
      if (things.some((thing) => Math.abs(thing.x - x) < 1 && Math.abs(thing.y - y) < 1)) return;
      const [left, top] = this.cornerOf({ x, y });
      const isTarget = place === tiles.length - 1;
      if (scale > ART_SCALE || scale === 1) {
        const margin = Math.floor(scale * (isTarget ? 0.2 : 0.4));
        pixels.fill(left + margin, top + margin, scale - 2 * margin, scale - 2 * margin, ink, 0.8);
      } else {
        const [column, row] = [left + ((scale - 1) >> 1), (top + (scale >> 1)) >> 1];
        const text = isTarget ? "><" : scale === 3 ? "•" : "∙∙";
        this.letterings.push({ column, row, text, ink });
      }
    });
  }

  /** What matters most gives off light, so that it is found at a glance. */
  private paintHalo(thing: Thing): void {
    const { pixels, theme, scale } = this;
    const { weight } = theme.looks[thing.sprite];
    if (weight < Weight.THING) return;
    const [left, top] = this.cornerOf(thing);
    const radius = weight === Weight.PROMINENT ? 1.5 * scale + 3 : 0.9 * scale + 1;
    pixels.glow(left + scale / 2, top + scale / 2, radius, theme.colourOf(thing.sprite), 0.42);
  }

  private paintSprite(thing: Thing): void {
    const letterArt = this.scale === ART_SCALE && LETTER_ART[thing.sprite];
    if (letterArt) this.paintLetterArt(thing, letterArt);
    else if (this.scale >= ART_SCALE) this.paintArt(thing);
    else this.paintCharacters(thing);
  }

  private paintArt(thing: Thing): void {
    const { pixels, theme, scale } = this;
    const [left, top] = this.cornerOf(thing);
    const image = imageOf(theme, thing.sprite, scale);
    const margin = (scale - image.size) >> 1;
    const [column, row] = [left + ((scale - 1) >> 1), (top + ((scale - 1) >> 1)) >> 1];
    pixels.stamp(image, left + margin, top + margin, thing.sprite === "ghost" ? 0.6 : 1);
    const text = labelOf(thing);
    if (!text) return;
    const ink = inkOf(theme.looks[thing.sprite].style);
    // A key is too thin to be written on, so its letter goes in the corner above it.
    if (this.hasBody(thing)) this.letterings.push({ column, row, text, ink });
    else
      this.letterings.push({
        column: left + margin + image.size - 2,
        row: (top + margin + 1) >> 1,
        text,
        ink,
      });
  }

  private paintLetterArt(thing: Thing, rows: readonly string[]): void {
    const [left, top] = this.cornerOf(thing);
    const colour = this.theme.colourOf(thing.sprite);
    const face = this.hasBody(thing) && {
      ink: inkOf(this.theme.looks[thing.sprite].style),
      background: colour,
    };
    rows.forEach((characters, down) =>
      [...characters.replace("?", labelOf(thing) ?? " ")].forEach((text, across) => {
        const colours = (!BLOCKS.test(text) && face) || { ink: colour };
        this.letterings.push({ column: left + across, row: ((top + 1) >> 1) + down, text, ...colours });
      }),
    );
  }

  /** Whether a sprite has a background of its own, as a monster has, or is only ink on the floor, as a key is. */
  private hasBody({ sprite }: Thing): boolean {
    const { weight, style } = this.theme.looks[sprite];
    return weight !== Weight.GROUND && backgroundOf(style) !== this.theme.palette.background;
  }

  private paintCharacters(thing: Thing): void {
    const { pixels, theme, scale } = this;
    const [left, top] = this.cornerOf(thing);
    const { pair, style, pixel } = lookOfThing(theme, thing);
    const hasBody = this.hasBody(thing);
    if (hasBody || scale === 1) pixels.fill(left, top, scale, scale, pixel);
    if (scale === 1) return;
    if (scale === 3 && thing.sprite === "exit") {
      for (let at = 0; at < 9; at += 2)
        pixels.fill(left + (at % 3), top + Math.floor(at / 3), 1, 1, inkOf(style));
      return;
    }
    const text = scale === 2 ? pair : widened(pair);
    this.letterings.push({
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

  /** Letters are written last, so those of a thing that another now covers must go. */
  private eraseLetteringsUnder(thing: Thing): void {
    const [left, top] = this.cornerOf(thing);
    const covered = { x: left, y: top, width: this.scale, height: this.scale };
    this.letterings = this.letterings.filter(({ column, row }) => !isInside(covered, column, row * 2));
  }

  private write({ column, row, text, ink, background }: Lettering): void {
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
