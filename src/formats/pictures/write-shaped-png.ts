import type { Point } from "../../core/grid";
import type { ShapedMaze } from "../../core/shapes/shaped-maze";
import type { DrawOptions } from "../types";
import { channelsOf, COLOURS, SHADING_COLOUR } from "./colours";
import { vectorDrawingOf } from "./drawing/draw";
import { type Pen, pointsOfArc, SHADING_WIDTH } from "./drawing/drawing";
import { type Frame, frameOfShape, inPixels } from "./frame";
import { checkPngSize, COMFORTABLE_PIXELS } from "./layout";
import { encodePng } from "./png-encoder";

/** A later ink covers an earlier one. The palette has `SHADES` entries for each, from paper to the full colour. */
const INKS = ["shading", "explored", "route", "goal", "start", "wall"] as const;
const SHADES = 8;
const PALETTE = INKS.flatMap((ink) =>
  Array.from({ length: SHADES }, (_, shade) =>
    onPaper(ink === "shading" ? SHADING_COLOUR : COLOURS[ink], shade / (SHADES - 1)),
  ),
);

/** A maze that is not square as a PNG, with smooth edges. */
export function writeShapedPng(maze: ShapedMaze, options: DrawOptions = {}): Uint8Array {
  const drawing = vectorDrawingOf(maze);
  const frame = frameOfShape(drawing, options, COMFORTABLE_PIXELS);
  checkPngSize(frame, options.scale !== undefined || options.wallWidth !== undefined);
  const brush = new Brush(frame, options.onProgress);

  brush.dip("shading", SHADING_WIDTH * frame.unit);
  // At the smallest scales the walls on either side would all but cover it.
  if (SHADING_WIDTH * frame.unit >= frame.wallWidth + 1) drawing.drawShading?.(brush);
  brush.dip("explored", frame.unit);
  options.explored?.forEach((isExplored, cell) => isExplored && brush.dot(maze.tiling.centreOf(cell)));
  brush.dip("route", frame.routeWidth);
  for (const points of options.route ? drawing.linesOf(options.route) : []) brush.through(points);
  brush.dip("goal", 2 * frame.markRadius(drawing.goal));
  brush.square(drawing.goal.at);
  brush.dip("start", 2 * frame.markRadius(drawing.start));
  brush.dot(drawing.start.at);
  brush.dip("wall", frame.wallWidth);
  drawing.drawWalls(brush);
  return encodePng(brush.scanlines, PALETTE, frame, maze.code);
}

/** A round brush that takes the units of a drawing, and paints palette indices in rows as PNG stores them. */
class Brush implements Pen {
  readonly scanlines: Uint8Array;
  private firstShade = 0;
  private radius = 0.5;

  constructor(
    private readonly frame: Frame,
    readonly onProgress?: Pen["onProgress"],
  ) {
    this.scanlines = new Uint8Array((frame.width + 1) * frame.height);
  }

  /** Chooses the ink for the strokes to come, and their width in pixels. */
  dip(ink: (typeof INKS)[number], width: number): void {
    this.firstShade = INKS.indexOf(ink) * SHADES;
    this.radius = width / 2;
  }

  dot([x, y]: Point): void {
    this.line(x, y, x, y);
  }

  square(centre: Point): void {
    const [x, y] = inPixels(this.frame, centre);
    const { radius } = this;
    for (let row = Math.round(y - radius); row < Math.round(y + radius); row++) {
      for (let column = Math.round(x - radius); column < Math.round(x + radius); column++)
        this.paint(column, row, 1);
    }
  }

  through(points: readonly Point[]): void {
    for (let at = 1; at < points.length; at++) {
      this.line(points[at - 1][0], points[at - 1][1], points[at][0], points[at][1]);
    }
  }

  arc(centreX: number, centreY: number, radius: number, from: number, to: number): void {
    // An arc may stray a fifth of a pixel.
    this.through(pointsOfArc(centreX, centreY, radius, from, to, 0.2 / this.frame.unit));
  }

  /** Each pixel near the line is covered according to the distance of its middle from the line. */
  line(fromX: number, fromY: number, toX: number, toY: number): void {
    const { origin, unit } = this.frame;
    const x = origin + fromX * unit - 0.5;
    const y = origin + fromY * unit - 0.5;
    const across = (toX - fromX) * unit;
    const down = (toY - fromY) * unit;
    const perSquaredLength = 1 / (across * across + down * down || 1);
    const reach = this.radius + 0.5;
    const left = Math.ceil(x + Math.min(0, across) - reach);
    const right = Math.floor(x + Math.max(0, across) + reach);
    const bottom = Math.floor(y + Math.max(0, down) + reach);
    for (let row = Math.ceil(y + Math.min(0, down) - reach); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        const along = withinZeroToOne(((column - x) * across + (row - y) * down) * perSquaredLength);
        const offX = column - x - along * across;
        const offY = row - y - along * down;
        this.paint(column, row, withinZeroToOne(reach - Math.sqrt(offX * offX + offY * offY)));
      }
    }
  }

  /** A pixel keeps the darkest shade of an ink. It gives up an earlier ink unless the new one is faint there. */
  private paint(column: number, row: number, coverage: number): void {
    const shade = (coverage * (SHADES - 1) + 0.5) | 0;
    if (shade === 0) return;
    const pixel = row * (this.frame.width + 1) + 1 + column;
    const old = this.scanlines[pixel];
    const isSameInk = old >= this.firstShade;
    const faintestToCover = isSameInk ? old - this.firstShade + 1 : Math.min(old % SHADES, SHADES / 2 - 1);
    if (shade >= faintestToCover) this.scanlines[pixel] = this.firstShade + shade;
  }
}

/** Clamps without a branch, which the processor could not predict from one pixel to the next. */
function withinZeroToOne(value: number): number {
  return (Math.abs(value) - Math.abs(value - 1) + 1) / 2;
}

/** The colour of a pixel of white paper of which `colour` covers a share. */
function onPaper(colour: number, share: number): number {
  return channelsOf(colour).reduce(
    (mixed, channel) => (mixed << 8) | Math.round(255 + share * (channel - 255)),
    0,
  );
}
