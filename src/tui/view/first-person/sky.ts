import type { Pixels } from "../../draw/pixels";
import { noiseAt } from "../../look/patterns";
import type { Scenery } from "../../look/sceneries";
import { brightnessOf, gradientAt, mix, WHITE } from "../../terminal/colour";
import type { Raycast } from "./raycast";

const FULL_TURN = 2 * Math.PI;
/** The moon or the sun stands in the east, so that it too is a compass. */
const MOON = { bearing: Math.PI / 2 + 0.12, height: 0.33, radius: 0.045 };
const PIXELS_PER_STAR = 70;
const CLOUDS_PER_TURN = 22;

/** Paints the sky above the walls: a gradient with stars or clouds, which turn as the player does. */
export function paintSky(
  pixels: Pixels,
  { eye, hits }: Raycast,
  scenery: Scenery,
  isTrueColour: boolean,
): void {
  const { horizon, focalLength, width } = eye;
  const rows = Array.from({ length: horizon + 1 }, (_, row) => gradientAt(scenery.sky, row / horizon));
  const hasClouds = isTrueColour && !scenery.hasStars && brightnessOf(scenery.sky[1]) > 0.2;
  for (let column = 0; column < width; column++) {
    const turn = (((eye.bearingOf(column) / FULL_TURN) % 1) + 1) % 1;
    const starColumn = Math.floor(turn * FULL_TURN * focalLength);
    for (let row = 0; row < Math.min(hits[column].top, horizon); row++) {
      let colour = rows[row];
      if (scenery.hasStars) {
        const chance = noiseAt(starColumn, row) * PIXELS_PER_STAR;
        if (chance < 1) colour = mix(colour, WHITE, chance * 0.6 * (1 - row / horizon));
      } else if (hasClouds) {
        const cloud = smoothNoise(turn * CLOUDS_PER_TURN, (14 * (horizon - row)) / focalLength);
        colour = mix(
          colour,
          mix(rows[horizon], WHITE, 0.5),
          Math.max(0, Math.floor((cloud - 0.5) * 14) / 10),
        );
      }
      pixels.colours[row * width + column] = colour;
    }
  }
  if (scenery.hasStars || hasClouds) paintMoon(pixels, eye, isTrueColour);
}

function paintMoon(pixels: Pixels, eye: Raycast["eye"], isTrueColour: boolean): void {
  const offset = MOON.bearing - eye.angle;
  if (Math.cos(offset) < 0.4) return;
  const x = eye.width / 2 + Math.tan(offset) * eye.focalLength;
  const y = eye.horizon - MOON.height * eye.focalLength;
  const radius = Math.max(2, MOON.radius * eye.focalLength);
  if (isTrueColour) pixels.glow(x, y, 4 * radius, 0xfff0c8, 0.5);
  for (let row = Math.floor(y - radius); row <= y + radius; row++) {
    for (let column = Math.floor(x - radius); column <= x + radius; column++) {
      const cover = radius + 0.5 - Math.hypot(column + 0.5 - x, row + 0.5 - y);
      if (cover > 0) pixels.fill(column, row, 1, 1, 0xfff8dc, Math.min(1, cover));
    }
  }
}

/** Noise that blends between its values at whole numbers, and joins up after a full turn. */
function smoothNoise(x: number, y: number): number {
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const along = (at: number): number =>
    noiseAt(column, at) * (column + 1 - x) + noiseAt((column + 1) % CLOUDS_PER_TURN, at) * (x - column);
  return along(row) * (row + 1 - y) + along(row + 1) * (y - row);
}
