import { Pixels } from "../../draw/pixels";
import { CLEAR, finestImageOf, sampleOf } from "../../look/images";
import { Weight } from "../../look/sprites";
import type { Theme } from "../../look/theme";
import type { Canvas, Rect } from "../../terminal/canvas";
import { type Colour, mix, WHITE } from "../../terminal/colour";
import { isExit, type Thing } from "../board";
import { colourOfEffect, paintEffect, type RunningEffect } from "../effects";
import { paintPaving } from "./paving";
import { type Figure, figuresOf, hazeAt, type Sighting } from "./sighting";
import { paintSky } from "./sky";
import { paintWalls } from "./walls";

/** Half the width of the exit's beam in tiles, and the least that it may be in pixels, however far it is. */
const BEAM = { radius: 0.42, leastPixels: 3.5 };

/** Draws what the eye sees in half blocks, from the back of the picture to the front. */
export function drawInPixels(
  canvas: Canvas,
  theme: Theme,
  area: Rect,
  sighting: Sighting,
  effects: readonly RunningEffect[],
): void {
  const { board, eye } = sighting;
  const pixels = new Pixels(eye.width, eye.height);
  const scenery = theme.scenery(board.scenery);
  const daytimeHaze = theme.isTrueColour
    ? mix(scenery.sky[scenery.sky.length - 1], scenery.floor, 0.35)
    : scenery.paving;
  const haze = board.sight ? scenery.backdrop : daytimeHaze;
  pixels.colours.fill(haze);
  if (!board.sight) paintSky(pixels, sighting, scenery, theme.isTrueColour);
  paintPaving(pixels, sighting, theme, scenery, haze);
  paintWalls(pixels, sighting, theme, scenery, haze);
  for (const exit of board.things.filter(isExit)) paintBeam(pixels, sighting, exit, theme.colourOf("exit"));
  for (const figure of figuresOf(sighting)) paintFigure(pixels, sighting, theme, figure, haze);
  for (const effect of effects) paintEffectAhead(pixels, sighting, theme, effect);
  pixels.show(canvas, area.x, area.y);
}

/** A pillar of light that rises from the exit, and so is seen over the walls from anywhere. */
function paintBeam(pixels: Pixels, { eye, hits }: Sighting, exit: Thing, colour: Colour): void {
  const { column: middle, depth } = eye.project(exit);
  if (depth < 0.6) return;
  const radius = Math.max(BEAM.leastPixels, (BEAM.radius * eye.focalLength) / depth);
  const strength = exit.sprite === "exit" ? 1 : 0.45;
  for (
    let column = Math.max(0, Math.floor(middle - radius));
    column < Math.min(middle + radius, eye.width);
    column++
  ) {
    const nearness = Math.max(0, 1 - Math.abs(column + 0.5 - middle) / radius);
    const foot = depth < hits[column].depth ? eye.rowOf(0, depth) : hits[column].top;
    pixels.fill(
      column,
      0,
      1,
      Math.round(foot),
      mix(colour, WHITE, 0.8 * nearness ** 3),
      0.85 * strength * nearness,
    );
  }
}

function paintFigure(
  pixels: Pixels,
  { board, hits }: Sighting,
  theme: Theme,
  figure: Figure,
  haze: Colour,
): void {
  const { thing, left, top, size, depth } = figure;
  const image = finestImageOf(theme, thing.sprite, size);
  // What is dangerous or wanted must be seen from afar, so the haze dulls it less than the walls.
  const haziness = hazeAt(board, depth) * (theme.looks[thing.sprite].weight === Weight.PROMINENT ? 0.3 : 0.6);
  const opacity = thing.sprite === "ghost" ? 0.55 : 1;
  for (let column = Math.max(0, Math.floor(left)); column < Math.min(left + size, pixels.width); column++) {
    if (hits[column].depth < depth) continue;
    for (let row = Math.max(0, Math.floor(top)); row < Math.min(top + size, pixels.height); row++) {
      const colour = sampleOf(image, (column + 0.5 - left) / size, (row + 0.5 - top) / size);
      if (colour !== CLEAR) pixels.fill(column, row, 1, 1, mix(colour, haze, haziness), opacity);
    }
  }
}

/** An effect on the player's own tile is all round them, and one elsewhere is seen unless a wall hides it. */
function paintEffectAhead(
  pixels: Pixels,
  { board, eye, hits }: Sighting,
  theme: Theme,
  effect: RunningEffect,
): void {
  if (effect.kind === "flash") return;
  if (Math.abs(effect.x - board.player.x) + Math.abs(effect.y - board.player.y) <= 1) {
    pixels.fill(0, 0, eye.width, eye.height, colourOfEffect(theme, effect), 0.2 * (1 - effect.progress) ** 2);
    return paintEffect(pixels, theme, effect, eye.width / 2, eye.height * 0.6, eye.focalLength / 4);
  }
  const { column, depth } = eye.project(effect);
  if (depth > 0.5 && depth < hits[Math.floor(column)]?.depth) {
    paintEffect(pixels, theme, effect, column, eye.horizon, eye.focalLength / depth / 3);
  }
}
