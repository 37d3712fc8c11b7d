import type { Point } from "../../core/grid";
import { CORRIDOR } from "../../core/shapes/tiling";
import type { DrawOptions } from "../types";
import type { VectorDrawing, End } from "./drawing/drawing";
import { centreOf, chooseScale, type Layout, pensOf, sizeOf, wallWidthAt } from "./layout";

/** Below this many pixels from wall to wall, slanting walls run together. */
const LEAST_SHAPED_SCALE = 4;

/** Where a drawing lies in a picture, and how thick its strokes are. Everything is in pixels. */
export interface Frame {
  readonly width: number;
  readonly height: number;
  /** The place of the drawing's origin, from the left and from the top alike, and the length of its unit. */
  readonly origin: number;
  readonly unit: number;
  readonly wallWidth: number;
  readonly routeWidth: number;
  markRadius(end: End): number;
}

/** The frame of a grid of tiles. */
export function frameOfLayout(layout: Layout): Frame {
  const { markRadius, routeWidth } = pensOf(layout);
  const placing = { ...sizeOf(layout), origin: centreOf(layout, 0), unit: layout.scale / 2 };
  return { ...placing, wallWidth: layout.wall, routeWidth, markRadius: () => markRadius };
}

/** The frame of any other shape. With no scale given, it is the largest up to the default within `mostPixels`. */
export function frameOfShape(drawing: VectorDrawing, options: DrawOptions, mostPixels = Infinity): Frame {
  const frameAt = (scale: number): Frame => {
    const unit = scale / CORRIDOR;
    const wallWidth = wallWidthAt(scale, options);
    const origin = (scale + wallWidth) / 2;
    return {
      width: Math.ceil(drawing.width * unit + 2 * origin),
      height: Math.ceil(drawing.height * unit + 2 * origin),
      origin,
      unit,
      wallWidth,
      routeWidth: Math.min(scale - wallWidth, scale / 4),
      // Paper must show between the walls and the corners of a square mark.
      markRadius: ({ room }) => Math.max(1, 0.65 * (room * unit - wallWidth / 2)),
    };
  };
  const fits = (scale: number): boolean => frameAt(scale).width * frameAt(scale).height <= mostPixels;
  return frameAt(chooseScale(options, LEAST_SHAPED_SCALE, fits));
}

export function inPixels({ origin, unit }: Frame, [x, y]: Point): Point {
  return [origin + x * unit, origin + y * unit];
}
