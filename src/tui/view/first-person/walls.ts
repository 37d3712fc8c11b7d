import { clamp } from "../../../core/clamp";
import { columnOf, rowOf } from "../../../core/grid";
import type { Pixels } from "../../draw/pixels";
import { CLEAR, imageOf, sampleOf } from "../../look/images";
import type { Scenery } from "../../look/sceneries";
import { TEXTURE_TILES, wallStripOf } from "../../look/textures";
import type { Theme } from "../../look/theme";
import { type Colour, gradientAt, mix, shade } from "../../terminal/colour";
import type { Board } from "../board";
import { ORNAMENT_BOX, ornamentOn } from "./ornaments";
import type { Hit } from "./rays";
import { hazeAt, type Raycast } from "./raycast";

/** The light on a wall, by the direction in which it is looked at. The difference is what shows a corner. */
const FACE_LIGHT = [1, 0.62, 0.94, 0.66];
/** The shares of a wall's height that its bright coping and its dark footing take. */
const [COPING, FOOTING] = [0.045, 0.08];

/** Paints one upright strip of wall for each ray, over the sky and the floor. */
export function paintWalls(
  pixels: Pixels,
  raycast: Raycast,
  theme: Theme,
  scenery: Scenery,
  haze: Colour,
): void {
  const { board, hits } = raycast;
  hits.forEach((hit, column) => {
    const { top, foot } = hit;
    const haziness = Math.round(hazeAt(board, hit.depth) * 32) / 32;
    const hazed = (colour: Colour): Colour => mix(colour, haze, haziness);
    const stoneAt = theme.isTrueColour
      ? smoothStone(hit, board, scenery, hazed)
      : steppedStone(scenery, board.sight ? haziness : haziness / 2);
    const surfaceAt = hit.solid ? solidSurface(hit, theme, hazed) : wallSurface(hit, scenery, stoneAt, hazed);
    for (let row = Math.max(0, Math.floor(top)); row < Math.min(foot, pixels.height); row++) {
      const down = Math.max(0, Math.min(0.999, (row + 0.5 - top) / (foot - top)));
      const colour = surfaceAt(down);
      // A pixel that the wall covers only in part is blended, which smooths the slanting edges.
      const cover = Math.min(row + 1, foot) - Math.max(row, top);
      const at = row * pixels.width + column;
      pixels.colours[at] = cover < 1 && theme.isTrueColour ? mix(pixels.colours[at], colour, cover) : colour;
    }
  });
}

/** The colour of a strip at each share of the way down it. */
type Surface = (down: number) => Colour;

/** The colour of a wall's stone under some amount of light, where 1 is full light. */
type Stone = (light: number) => Colour;
type Hazing = (colour: Colour) => Colour;

function smoothStone({ tile }: Hit, { grid }: Board, scenery: Scenery, hazed: Hazing): Stone {
  const diagonal = (columnOf(grid, tile) + rowOf(grid, tile)) / (grid.width + grid.height);
  const colour = gradientAt(scenery.walls, clamp(diagonal, 0, 1));
  return (light) => hazed(shade(colour, light));
}

/** Among 256 colours, shades of one colour would jump from hue to hue. These steps are chosen not to. */
function steppedStone({ shades, backdrop }: Scenery, dimming: number): Stone {
  const steps = [backdrop, ...shades];
  return (light) => steps[Math.min(shades.length, Math.round(light * (1 - dimming) * (shades.length - 0.8)))];
}

function solidSurface({ solid, along, side }: Hit, theme: Theme, hazed: Hazing): Surface {
  const image = imageOf(theme, solid!.sprite, 12);
  return (down) => hazed(shade(sampleOf(image, along, down), (1 + FACE_LIGHT[side]) / 2));
}

function wallSurface(hit: Hit, scenery: Scenery, stoneAt: Stone, hazed: Hazing): Surface {
  const { tile, side, along, top, foot } = hit;
  const light = FACE_LIGHT[side];
  const { size, brightnesses } = wallStripOf(scenery.pattern, foot - top);
  const textureColumn = Math.floor(((tile % TEXTURE_TILES) + along) * size);
  const acrossOrnament = (along - 0.5) / ORNAMENT_BOX.width + 0.5;
  const ornament = ornamentOn(hit);
  return (down) => {
    const colour = ornament
      ? sampleOf(ornament.image, acrossOrnament, (down - ORNAMENT_BOX.drop) / ORNAMENT_BOX.height)
      : CLEAR;
    if (colour !== CLEAR) return hazed(shade(colour, (1 + light) / 2));
    if (down < COPING) return stoneAt(light * 1.25);
    const brightness = brightnesses[Math.floor(down * size) * size * TEXTURE_TILES + textureColumn];
    return stoneAt(light * brightness * (down > 1 - FOOTING ? 0.72 : 1));
  };
}
