import { SIDES } from "../../core/directions";
import { BLACK, brightnessOf, type Colour, mix, shade, WHITE } from "../terminal/colour";
import { PIXEL_ART, type PixelArt, HINT_ARROW, ONE_WAY_ARROW } from "./pixel-art";
import type { SpriteName } from "./sprites";
import type { Theme } from "./theme";

export const CLEAR = -1;

/** A square of pixels in reading order, of which some may be CLEAR. */
export interface Image {
  readonly size: number;
  readonly pixels: readonly Colour[];
}

const TURNED_ARROWS = new Map<string, [drawings: PixelArt, turns: number]>(
  SIDES.flatMap((turns) => {
    const way = ["Up", "Right", "Down", "Left"][turns];
    return [
      [`oneWay${way}`, [ONE_WAY_ARROW, turns]],
      [`hint${way}`, [HINT_ARROW, turns]],
    ];
  }),
);
/** Stands for a sprite that has no art of its own. */
const PLAIN_DISC = PIXEL_ART.powerGem!;
/** On a sprite that is darker than this, the eyes and other details are drawn light. */
const DARK = 0.17;
const images = new WeakMap<Theme, Map<string, Image>>();

/** The largest picture of a sprite that fits in a square of `room` pixels. */
export function imageOf(theme: Theme, sprite: SpriteName, room: number): Image {
  if (!images.has(theme)) images.set(theme, new Map());
  const known = images.get(theme)!;
  const key = sprite + room;
  if (!known.has(key)) known.set(key, drawImage(theme.colourOf(sprite), sprite, room));
  return known.get(key)!;
}

export function hasPixelArt(sprite: SpriteName): boolean {
  return sprite in PIXEL_ART;
}

/** A sprite's most detailed picture, to be stretched to about `size` pixels. */
export function finestImageOf(theme: Theme, sprite: SpriteName, size: number): Image {
  const finest = (PIXEL_ART[sprite] ?? PLAIN_DISC).at(-1)!.split(" ").length;
  return imageOf(theme, sprite, size < 0.8 * finest ? 8 : size < 2 * finest ? finest : 2 * finest);
}

function drawImage(colour: Colour, sprite: SpriteName, room: number): Image {
  const [drawings, turns] = TURNED_ARROWS.get(sprite) ?? [PIXEL_ART[sprite] ?? PLAIN_DISC, 0];
  // Of the drawings that fill the room best once they are doubled, the finest is taken.
  const candidates = drawings.map((drawing) => imageOfDrawing(drawing, colour, room));
  let image = candidates.reduce((best, next) => (next.size <= room && next.size >= best.size ? next : best));
  for (let turn = 0; turn < turns; turn++) image = turnedClockwise(image);
  return image;
}

/** A drawing in the notation of the art, doubled as often as fits in `room` pixels. */
export function imageOfDrawing(drawing: string, colour: Colour, room: number): Image {
  const rows = drawing.split(" ");
  const colours: Record<string, Colour> = {
    "#": colour,
    "+": mix(colour, WHITE, 0.4),
    "-": shade(colour, 0.62),
    o: WHITE,
    x: mix(colour, brightnessOf(colour) < DARK ? WHITE : BLACK, 0.9),
    ".": CLEAR,
  };
  let image: Image = { size: rows.length, pixels: [...rows.join("")].map((symbol) => colours[symbol]) };
  while (image.size * 2 <= room) image = doubled(image);
  return image;
}

/** The pixel at a position from 0 to 1 across and down an image. Outside the image it is CLEAR. */
export function sampleOf({ size, pixels }: Image, across: number, down: number): Colour {
  if (across < 0 || down < 0 || across >= 1 || down >= 1) return CLEAR;
  return pixels[Math.floor(down * size) * size + Math.floor(across * size)];
}

function imageFrom(size: number, pixelAt: (x: number, y: number) => Colour): Image {
  return {
    size,
    pixels: Array.from({ length: size * size }, (_, at) => pixelAt(at % size, (at / size) | 0)),
  };
}

function turnedClockwise({ size, pixels }: Image): Image {
  return imageFrom(size, (x, y) => pixels[(size - 1 - x) * size + y]);
}

/** Doubles an image by the Scale2x rule, which rounds off the steps of a diagonal edge. */
function doubled({ size, pixels }: Image): Image {
  const at = (x: number, y: number, beyond: Colour): Colour =>
    x < 0 || y < 0 || x >= size || y >= size ? beyond : pixels[y * size + x];
  return imageFrom(size * 2, (column, row) => {
    const [x, y] = [column >> 1, row >> 1];
    const [dx, dy] = [column % 2 ? 1 : -1, row % 2 ? 1 : -1];
    const own = pixels[y * size + x];
    const [beside, over] = [at(x + dx, y, own), at(x, y + dy, own)];
    return beside === over && beside !== at(x, y - dy, own) && over !== at(x - dx, y, own) ? beside : own;
  });
}
