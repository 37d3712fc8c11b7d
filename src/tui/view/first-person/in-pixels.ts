import { Pixels } from "../../draw/pixels";
import { CLEAR, finestImageOf, sampleOf } from "../../look/images";
import { Priority } from "../../look/sprites";
import type { Theme } from "../../look/theme";
import type { Canvas } from "../../terminal/canvas";
import { type Colour, mix, WHITE } from "../../terminal/colour";
import type { Rect } from "../../terminal/rect";
import { type Entity, isExit } from "../board";
import { colourOfEffect, paintEffect, type RunningEffect } from "../effects";
import { paintPaving } from "./paving";
import { type Billboard, billboardsOf, hazeAt, type Raycast } from "./raycast";
import { paintSky } from "./sky";
import { paintWalls } from "./walls";

/** Half the width of the exit's beam in tiles, and the least that it may be in pixels, however far it is. */
const BEAM = { radius: 0.42, leastPixels: 3.5 };

/** Draws what the eye sees in half blocks, from the back of the picture to the front. */
export function drawInPixels(
  canvas: Canvas,
  theme: Theme,
  area: Rect,
  raycast: Raycast,
  effects: readonly RunningEffect[],
): void {
  const { board, eye } = raycast;
  const pixels = new Pixels(eye.width, eye.height);
  const scenery = theme.scenery(board.scenery);
  const daytimeHaze = theme.isTrueColour
    ? mix(scenery.sky[scenery.sky.length - 1], scenery.floor, 0.35)
    : scenery.paving;
  const haze = board.sight ? scenery.backdrop : daytimeHaze;
  pixels.colours.fill(haze);
  if (!board.sight) paintSky(pixels, raycast, scenery, theme.isTrueColour);
  paintPaving(pixels, raycast, theme, scenery, haze);
  paintWalls(pixels, raycast, theme, scenery, haze);
  for (const exit of board.entities.filter(isExit)) paintBeam(pixels, raycast, exit, theme.colourOf("exit"));
  for (const billboard of billboardsOf(raycast)) paintBillboard(pixels, raycast, theme, billboard, haze);
  for (const effect of effects) paintEffectAhead(pixels, raycast, theme, effect);
  pixels.show(canvas, area.x, area.y);
}

/** A pillar of light that rises from the exit, and so is seen over the walls from anywhere. */
function paintBeam(pixels: Pixels, { eye, hits }: Raycast, exit: Entity, colour: Colour): void {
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

function paintBillboard(
  pixels: Pixels,
  { board, hits }: Raycast,
  theme: Theme,
  billboard: Billboard,
  haze: Colour,
): void {
  const { entity, left, top, size, depth } = billboard;
  const image = finestImageOf(theme, entity.sprite, size);
  // What is dangerous or wanted must be seen from afar, so the haze dulls it less than the walls.
  const haziness =
    hazeAt(board, depth) * (theme.looks[entity.sprite].priority === Priority.PROMINENT ? 0.3 : 0.6);
  const opacity = entity.sprite === "ghost" ? 0.55 : 1;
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
  { board, eye, hits }: Raycast,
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
