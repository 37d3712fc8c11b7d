import { colourDistance, COLOURS } from "../colours";
import type { Decoded } from "../png-file";
import { brightnessOf, flattened, HALF } from "./picture";

/** Less transparency than this is only the rounded corners of a screenshot. */
const LEAST_CLEAR_SHARE = 0.02;
/** A colour this far from the paper is ink, however dark the rest of the ink is. */
const SURELY_INK = 200;

/** Tells whether a pixel belongs to the shape that a picture shows. */
export function shapeTest(decoded: Decoded): (pixel: number) => boolean {
  const { width, height, data } = decoded;
  const isOpaque = (pixel: number): boolean => data[4 * pixel + 3] >= HALF;
  let clear = 0;
  for (let pixel = 0; pixel < width * height; pixel++) clear += +!isOpaque(pixel);
  if (clear >= LEAST_CLEAR_SHARE * width * height) return isOpaque;

  const { colours } = flattened(decoded);
  const lightest = colours.reduce((one, other) => (brightnessOf(other) > brightnessOf(one) ? other : one));
  const contrastWith = (paper: number): number =>
    colours.reduce((most, colour) => Math.max(most, colourDistance(colour, paper)), 0);
  // A picture of one colour is all ink, unless that colour is white.
  const paper = contrastWith(lightest) > 0 ? lightest : COLOURS.paper;
  const threshold = Math.min(contrastWith(paper) / 2, SURELY_INK);
  return (pixel) => isOpaque(pixel) && colourDistance(colours[pixel], paper) > threshold;
}
