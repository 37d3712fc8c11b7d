import type { Grid } from "../../core/grid";
import type { Span } from "../terminal/canvas";
import { type Capabilities, TRUE_COLOUR } from "../terminal/capabilities";
import { type Colour, gradientAt } from "../terminal/colour";
import { bold, inkOf, inverse, type Style, styleOf } from "../terminal/style";
import type { ThemeName } from "./names";
import { NO_COLOURS, type Palette, PALETTES } from "./palettes";
import { type Scenery, sceneryIn, type SceneryName } from "./sceneries";
import { enlarged, Priority, type Sprite, type SpriteName, SPRITES } from "./sprites";
import { SYMBOLS } from "./symbols";

/** A tile ready to draw at any zoom. */
export interface Look {
  readonly style: Style;
  readonly pair: string;
  readonly large: readonly [string, string];
  readonly pixel: Colour;
  readonly priority: number;
  /** The sprite that it shows, if any. */
  readonly sprite?: SpriteName;
  readonly dashes?: Sprite["dashes"];
}

/** The same look with two other characters. */
export function withPair(look: Look, pair: string): Look {
  return { ...look, pair, large: enlarged(pair) };
}

/** A tile as two characters in a line of text. */
export function spanOf({ pair, style }: Look): Span {
  return [pair, style];
}

/** How strongly a tile of one pixel is painted. `diagonal` is its column plus its row. */
export function dashOpacity({ dashes }: Look, diagonal: number): number {
  return dashes ? dashes[diagonal % dashes.length] : 1;
}

/** The styles of text on one background. */
export type TextStyles = Record<"text" | "strong" | "faint" | "accent" | "good" | "bad", Style>;

/** This many steps make a gradient across the walls look smooth. More would only cost bytes. */
export const WALL_SHADES = 48;

/** A palette and the sprites, fitted to what the terminal can show. */
export class Theme {
  readonly palette: Palette;
  readonly isUnicode: boolean;
  /**
   * Whether it paints its own backgrounds, and so can draw half blocks. If not, tiles differ by their
   * characters.
   */
  readonly isPainted: boolean;
  /** Whether it can show smooth gradients. In 256 colours they would break into bands. */
  readonly isTrueColour: boolean;
  readonly symbols: typeof SYMBOLS.ascii;
  readonly looks: Record<SpriteName, Look>;
  readonly page: TextStyles;
  readonly bar: TextStyles;
  readonly selected: Style;
  /** One flat wall, for pictures that are busy with other colours. */
  readonly wall: Look;
  readonly cursor: Look;
  private readonly walls: Look[];
  private readonly sceneries = new Map<SceneryName, Scenery>();

  constructor(
    readonly name: ThemeName,
    { unicode, colours }: Capabilities,
  ) {
    this.isUnicode = unicode && name !== "ascii";
    this.isPainted = this.isUnicode && colours >= 256;
    this.isTrueColour = this.isPainted && colours === TRUE_COLOUR;
    const palette = colours === 0 ? NO_COLOURS : PALETTES[this.isPainted ? name : "ascii"];
    this.palette = palette;
    this.symbols = SYMBOLS[this.isUnicode ? "unicode" : "ascii"];
    this.page = textStylesOn(palette, palette.background);
    this.bar = textStylesOn(palette, palette.bar);
    this.selected = inverse(this.bar.accent);
    const looks = Object.entries(SPRITES).map(([sprite, drawing]) => [
      sprite,
      { ...this.lookOfSprite(drawing), sprite },
    ]);
    this.looks = Object.fromEntries(looks);
    const shades = this.isTrueColour ? WALL_SHADES : 1;
    this.walls = Array.from({ length: shades }, (_, at) =>
      this.block(gradientAt(palette.walls, (at + 0.5) / shades)),
    );
    const cursor = this.look("[]", palette.background, palette.text);
    const cursorStyle = this.isPainted ? bold(cursor.style) : inverse(this.page.strong);
    this.cursor = { ...cursor, style: cursorStyle, priority: Priority.PROMINENT };
    this.wall = this.walls[this.walls.length >> 1];
  }

  /** The look of the wall at each position of `grid`. */
  wallsOf({ width, height }: Grid): (x: number, y: number) => Look {
    const { walls } = this;
    const shadesPerTile = walls.length / (width + height);
    return (x, y) => walls[((x + y) * shadesPerTile) | 0];
  }

  /** The colours of a world, made to suit this theme. */
  scenery(name: SceneryName = "classic"): Scenery {
    const scenery = this.sceneries.get(name) ?? sceneryIn(name, this.palette, this.isTrueColour);
    this.sceneries.set(name, scenery);
    return scenery;
  }

  /** The colour that stands for a sprite in pixels. A theme without colours uses the night's for brightness. */
  colourOf(name: SpriteName): Colour {
    const { background = "background", pixel = background }: Sprite = SPRITES[name];
    return (this.isPainted ? this.palette : PALETTES.night)[pixel];
  }

  /** The colour that stands for a sprite in text. */
  textColourOf(name: SpriteName): Colour {
    const { pixel, style } = this.looks[name];
    return this.isPainted ? pixel : inkOf(style);
  }

  stars(count: number): string {
    return this.symbols.star.repeat(count).padEnd(3, this.symbols.noStar);
  }

  /** The lives that are left, out of `most`. */
  hearts(lives: number, most: number): string {
    return this.symbols.life.repeat(lives).padEnd(most, this.symbols.noLife);
  }

  /** A solid tile. */
  block(colour: Colour): Look {
    return { ...this.look(this.isUnicode ? "██" : "##", colour, colour), priority: Priority.WALL };
  }

  /** A tile of two characters. Its background is used only if the theme is painted. */
  look(pair: string, ink: Colour, background: Colour): Look {
    const style = styleOf(ink, this.isPainted ? background : this.palette.background);
    return { style, pair, large: [pair + pair, pair + pair], pixel: background, priority: Priority.GROUND };
  }

  private lookOfSprite(sprite: Sprite): Look {
    const {
      shape,
      plain,
      large,
      ink = "text",
      background = "background",
      pixel = background,
      priority = Priority.PATH,
    } = sprite;
    const { palette } = this;
    if (!this.isPainted) {
      const look = this.look(plain, palette[ink === "contrast" ? background : ink], palette.background);
      // Among solid walls, an inverse tile would pass for one of them.
      const prominent = bold(this.isUnicode ? look.style : inverse(look.style));
      return { ...look, style: priority === Priority.PROMINENT ? prominent : look.style, priority };
    }
    const look = this.look(shape, palette[ink], palette[background]);
    return {
      style: bold(look.style),
      pair: shape,
      large: large ?? look.large,
      pixel: palette[pixel],
      dashes: sprite.dashes,
      priority,
    };
  }
}

function textStylesOn({ text, faint, accent, good, bad }: Palette, background: Colour): TextStyles {
  return {
    text: styleOf(text, background),
    strong: bold(styleOf(text, background)),
    faint: styleOf(faint, background),
    accent: bold(styleOf(accent, background)),
    good: bold(styleOf(good, background)),
    bad: bold(styleOf(bad, background)),
  };
}
