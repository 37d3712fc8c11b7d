import type { Grid } from "../../core/grid";
import { BOLD, INVERSE, type Style, styleOf } from "../terminal/canvas";
import type { Capabilities } from "../terminal/capabilities";
import type { ThemeName } from "./names";
import { NO_COLOURS, type Palette, PALETTES } from "./palettes";
import { type Sprite, type SpriteName, SPRITES, SYMBOLS, Weight } from "./sprites";

/** A tile ready to draw at any zoom. */
export interface Look {
  readonly style: Style;
  readonly pair: string;
  readonly large: readonly [string, string];
  readonly pixel: number;
  readonly weight: number;
}

/** The styles of text on one ground. */
export type Inks = Record<"text" | "strong" | "faint" | "accent" | "good" | "bad", Style>;

/** A palette and the sprites, fitted to what the terminal can show. */
export class Theme {
  readonly palette: Palette;
  readonly isUnicode: boolean;
  /** Whether it paints its own grounds, and so can draw half blocks. If not, shapes do all the telling. */
  readonly isPainted: boolean;
  readonly symbols: typeof SYMBOLS.ascii;
  readonly looks: Record<SpriteName, Look>;
  readonly page: Inks;
  readonly bar: Inks;
  readonly selected: Style;
  /** One flat wall, for pictures that are busy with other colours. */
  readonly wall: Look;
  private readonly walls: Look[];

  constructor(
    readonly name: ThemeName,
    { unicode, colours }: Capabilities,
  ) {
    this.isUnicode = unicode && name !== "ascii";
    this.isPainted = this.isUnicode && colours === 256;
    const palette = colours === 0 ? NO_COLOURS : PALETTES[this.isPainted ? name : "ascii"];
    this.palette = palette;
    this.symbols = SYMBOLS[this.isUnicode ? "unicode" : "ascii"];
    this.page = inksOn(palette, palette.ground);
    this.bar = inksOn(palette, palette.bar);
    this.selected = this.bar.accent | INVERSE;
    const looks = Object.entries(SPRITES).map(([sprite, drawing]) => [sprite, this.lookOfSprite(drawing)]);
    this.looks = Object.fromEntries(looks);
    this.walls = palette.walls.map((colour) => this.block(colour));
    this.wall = this.walls[this.walls.length >> 1];
  }

  /** The look of the wall at each position of `grid`. */
  wallsOf({ width, height }: Grid): (x: number, y: number) => Look {
    const { walls } = this;
    const shadesPerTile = walls.length / (width + height);
    return (x, y) => walls[((x + y) * shadesPerTile) | 0];
  }

  stars(count: number): string {
    return this.symbols.star.repeat(count).padEnd(3, this.symbols.noStar);
  }

  /** A solid tile. */
  block(colour: number): Look {
    return { ...this.look(this.isUnicode ? "██" : "##", colour, colour), weight: Weight.WALL };
  }

  /** The ground is used only if the theme is painted. */
  look(pair: string, ink: number, ground: number): Look {
    const style = styleOf(ink, this.isPainted ? ground : this.palette.ground);
    return { style, pair, large: [pair + pair, pair + pair], pixel: ground, weight: Weight.GROUND };
  }

  private lookOfSprite(sprite: Sprite): Look {
    const {
      shape,
      plain,
      large,
      ink = "text",
      ground = "ground",
      pixel = ground,
      weight = Weight.PATH,
    } = sprite;
    const { palette } = this;
    if (!this.isPainted) {
      const look = this.look(plain, palette[ink === "contrast" ? ground : ink], palette.ground);
      // Among solid walls, an inverse tile would pass for one of them.
      const emphasis = this.isUnicode ? BOLD : BOLD | INVERSE;
      return { ...look, style: look.style | (weight === Weight.PROMINENT ? emphasis : 0), weight };
    }
    const look = this.look(shape, palette[ink], palette[ground]);
    return {
      style: look.style | BOLD,
      pair: shape,
      large: large ?? look.large,
      pixel: palette[pixel],
      weight,
    };
  }
}

function inksOn({ text, faint, accent, good, bad }: Palette, ground: number): Inks {
  return {
    text: styleOf(text, ground),
    strong: styleOf(text, ground) | BOLD,
    faint: styleOf(faint, ground),
    accent: styleOf(accent, ground) | BOLD,
    good: styleOf(good, ground) | BOLD,
    bad: styleOf(bad, ground) | BOLD,
  };
}
