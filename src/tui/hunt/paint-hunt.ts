import type { Hunt } from "../../game/hunt/hunt";
import type { Camera } from "../draw/camera";
import { Pixels } from "../draw/pixels";
import type { TileLooks } from "../draw/tile-map";
import { hasPixelArt } from "../look/images";
import { FONT_HEIGHT, glyphOf } from "../look/pixel-font";
import type { SceneryName } from "../look/sceneries";
import { Priority } from "../look/sprites";
import type { Look, Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { type Colour, shade } from "../terminal/colour";
import { backgroundOf, inkOf } from "../terminal/style";
import { SpritePainter } from "../view/above/sprite-painter";
import { TilePainter } from "../view/above/tile-painter";
import { entityOn } from "../view/board";
import { PAINTED_COVER } from "./tile-map";

/** Draws a hunt whose tiles are large enough for pixel art, between the same walls as in the other games. */
export function paintHunt(
  canvas: Canvas,
  theme: Theme,
  camera: Camera,
  { known: { grid, position } }: Hunt,
  looks: TileLooks,
  scenery?: SceneryName,
): void {
  const scale = camera.zoom.columns;
  // A world's own floor may be as grey as a covered tile.
  const floor = theme.palette.background;
  const pixels = Pixels.over(canvas, camera.rect);
  const board = { grid, scenery, player: entityOn(grid, "player", position), entities: [] };
  const tiles = new TilePainter(pixels, board, theme, camera);
  const sprites = new SpritePainter(pixels, theme, camera);

  function paintTile(look: Look, x: number, y: number, left: number, top: number): void {
    const { sprite, pair, style } = look;
    const [ink, background] = [inkOf(style), backgroundOf(style)];
    const middleRow = (top + scale / 2 - 1) >> 1;
    const writePair = (row: number): void =>
      sprites.addText({ column: left + scale / 2 - 1, row, text: pair, ink, background });
    const hasArt = sprite !== undefined && hasPixelArt(sprite);

    if (pair === PAINTED_COVER || sprite === "flag") paintCover(pixels, left, top, scale, background);
    // The art of a sprite takes the place of its own background, but not of a highlight.
    else
      pixels.fill(
        left,
        top,
        scale,
        scale,
        hasArt && background === theme.colourOf(sprite) ? floor : background,
      );

    if (hasArt) {
      sprites.paint({ sprite, x, y, label: sprite === "suspectChest" ? "?" : undefined });
      // The number that the player stands on is written below their eyes.
      if (pair !== theme.looks[sprite].pair) writePair((top + scale) / 2 - 1);
    } else if (/^\d $/.test(pair) && scale > FONT_HEIGHT) paintDigit(pixels, left, top, scale, pair[0], ink);
    else if (pair !== PAINTED_COVER) writePair(middleRow);
  }

  tiles.paintWallsAndShadows();
  tiles.forEachSeenTile((tile, x, y, left, top) => {
    const look = looks(tile, x, y);
    if (look.priority !== Priority.WALL) paintTile(look, x, y, left, top);
  });
  pixels.show(canvas, camera.rect.x, camera.rect.y);
  sprites.writeText(canvas);
}

/** A covered tile is a raised slab, with a shadow on two sides. */
function paintCover(pixels: Pixels, left: number, top: number, scale: number, colour: Colour): void {
  pixels.fill(left, top, scale, scale, shade(colour, 0.8));
  pixels.fill(left, top, scale - 1, scale - 1, colour);
}

function paintDigit(
  pixels: Pixels,
  left: number,
  top: number,
  scale: number,
  digit: string,
  ink: Colour,
): void {
  const rows = glyphOf(digit);
  const [x, y] = [left + ((scale - rows[0].length) >> 1), top + ((scale - FONT_HEIGHT + 1) >> 1)];
  rows.forEach((row, down) =>
    [...row].forEach((dot, across) => dot === "#" && pixels.fill(x + across, y + down, 1, 1, ink)),
  );
}
