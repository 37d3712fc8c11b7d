import { columnOf, rowOf } from "../../../core/grid";
import type { Pixels } from "../../draw/pixels";
import { CLEAR, imageOf, sampleOf } from "../../look/images";
import type { Scenery } from "../../look/sceneries";
import { TEXTURE_TILES, wallStripOf } from "../../look/textures";
import type { Theme } from "../../look/theme";
import { type Colour, gradientAt, mix, shade } from "../../terminal/colour";
import { LANDMARK, landmarkOn } from "./landmarks";
import type { Hit } from "./rays";
import { hazeAt, type Sighting } from "./sighting";

/** The light on a wall, by the direction in which it is looked at. The difference is what shows a corner. */
const FACE_LIGHT = [1, 0.62, 0.94, 0.66];
/** The shares of a wall's height that its bright coping and its dark footing take. */
const [COPING, FOOTING] = [0.045, 0.08];

const FAINT_GRAIN = 0.17;

/** Paints one upright strip of wall for each ray, over the sky and the floor. */
export function paintWalls(
  pixels: Pixels,
  sighting: Sighting,
  theme: Theme,
  scenery: Scenery,
  haze: Colour,
): void {
  const { board, hits } = sighting;
  hits.forEach((hit, column) => {
    const { top, foot } = hit;
    const surfaceAt = hit.solid ? solidSurface(hit, theme) : wallSurface(hit, sighting, scenery, theme);
    const haziness = Math.round(hazeAt(board, hit.depth) * 32) / 32;
    for (let row = Math.max(0, Math.floor(top)); row < Math.min(foot, pixels.height); row++) {
      const down = Math.max(0, Math.min(0.999, (row + 0.5 - top) / (foot - top)));
      const colour = mix(surfaceAt(down), haze, haziness);
      // A pixel that the wall covers only in part is blended, which smooths the slanting edges.
      const cover = Math.min(row + 1, foot) - Math.max(row, top);
      const at = row * pixels.width + column;
      pixels.colours[at] = cover < 1 ? mix(pixels.colours[at], colour, cover) : colour;
    }
  });
}

/** The colour of a strip at each share of the way down it. */
type Surface = (down: number) => Colour;

function solidSurface({ solid, along, side }: Hit, theme: Theme): Surface {
  const image = imageOf(theme, solid!.sprite, 8);
  return (down) => shade(sampleOf(image, along, down), FACE_LIGHT[side]);
}

function wallSurface(hit: Hit, { board: { grid } }: Sighting, scenery: Scenery, theme: Theme): Surface {
  const { tile, side, along, top, foot } = hit;
  const diagonal = Math.max(0, columnOf(grid, tile) + rowOf(grid, tile));
  const colour = gradientAt(scenery.walls, Math.min(1, diagonal / (grid.width + grid.height)));
  const light = FACE_LIGHT[side];
  const { size, brightnesses } = wallStripOf(scenery.pattern, foot - top);
  const textureColumn = Math.floor(((diagonal % TEXTURE_TILES) + along) * size);
  const acrossLandmark = (along - 0.5) / LANDMARK.width + 0.5;
  const landmark = landmarkOn(hit);
  return (down) => {
    const ornament = landmark
      ? sampleOf(landmark.image, acrossLandmark, (down - LANDMARK.drop) / LANDMARK.height)
      : CLEAR;
    if (ornament !== CLEAR) return shade(ornament, (1 + light) / 2);
    if (down < COPING) return shade(colour, light * 1.25);
    const brightness = brightnesses[Math.floor(down * size) * size * TEXTURE_TILES + textureColumn];
    // Among 256 colours a faint grain would break into blotches, so only the joints are kept.
    const grain = theme.isTrueColour || Math.abs(brightness - 1) > FAINT_GRAIN ? brightness : 1;
    return shade(colour, light * grain * (down > 1 - FOOTING ? 0.72 : 1));
  };
}
