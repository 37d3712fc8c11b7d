import { clamp } from "../../../core/clamp";
import { FLOOR, type Point, tileAt } from "../../../core/grid";
import { colourDistance, COLOURS } from "../colours";
import type { Picture } from "./picture";
import { TINT } from "./sketch";
import type { Tiling } from "./tiling";

/** Colours this close are the same. */
const SAME_COLOUR = 30;
/** Shades of one pen lie in the same direction from the paper. This is the cosine of 15 degrees. */
const SAME_PEN = 0.966;
/** A pen on more tiles than this draws a route or a shading. */
const MOST_TILES = 6;

interface Spot {
  readonly colour: number;
  readonly point: Point;
  /** Whether it is wider than a line. */
  readonly fat: boolean;
}

export interface Marks {
  readonly starts: Point[];
  readonly goals: Point[];
}

/**
 * The ends that spots of colour mark. Programs disagree on whether red or green starts,
 * so the first spot in reading order does, unless the colours are this program's own.
 */
export function marksOf(picture: Picture, tiling: Tiling, paper: number): Marks {
  const spots = pensOf(picture, tiling, paper)
    .filter((pen) => pen.length <= MOST_TILES)
    .flatMap((pen) => centresOf(pen.filter(({ fat }) => fat)));
  const drawnIn = (own: number): Point[] =>
    spots.filter(({ colour }) => colourDistance(colour, own) < SAME_COLOUR).map(({ point }) => point);
  const own = { starts: drawnIn(COLOURS.start), goals: drawnIn(COLOURS.goal) };
  if (own.starts.length === 1 && own.goals.length > 0) return own;

  const points = spots.map(({ point }) => point).sort((one, other) => one[1] - other[1] || one[0] - other[0]);
  return points.length === 2 ? { starts: [points[0]], goals: [points[1]] } : { starts: [], goals: [] };
}

/** For each pen, the first few tiles whose centres it has tinted. */
function pensOf(picture: Picture, { sketch, grid, columns, rows }: Tiling, paper: number): Spot[][] {
  const pens: Spot[][] = [];
  if (!sketch.pixels.includes(TINT)) return pens;
  const reach = Math.floor(((columns[2] ?? columns[1]) - columns[1]) / 6);
  // A mark in a door may be cut off by the sketch's edge.
  const isTint = (x: number, y: number): boolean =>
    x < 0 || y < 0 || x >= sketch.width || y >= sketch.height || sketch.pixels[y * sketch.width + x] === TINT;
  for (let row = 0; row < grid.height; row++) {
    const y = clamp((rows[row] + rows[row + 1]) >> 1, 0, sketch.height - 1);
    for (let column = 0, tile = tileAt(grid, 0, row); column < grid.width; column++, tile++) {
      const x = clamp((columns[column] + columns[column + 1]) >> 1, 0, sketch.width - 1);
      if (grid.tiles[tile] !== FLOOR || !isTint(x, y)) continue;
      const colour = picture.colours[(sketch.top + y) * picture.width + sketch.left + x];
      const pen = pens.find(([first]) => isSamePen(first.colour, colour, paper));
      if (pen && pen.length > MOST_TILES) continue;
      const fat = [-reach, reach].every((side) => isTint(x + side, y - reach) && isTint(x + side, y + reach));
      const spot: Spot = { colour, point: [column, row], fat };
      if (pen) pen.push(spot);
      else pens.push([spot]);
    }
  }
  return pens;
}

function isSamePen(one: number, other: number, paper: number): boolean {
  const [a, b, c] = [colourDistance(one, paper), colourDistance(other, paper), colourDistance(one, other)];
  return a * a + b * b - c * c >= 2 * a * b * SAME_PEN;
}

/** One spot for each clump that touch: the middle one. */
function centresOf(spots: Spot[]): Spot[] {
  const clumps: Spot[][] = [];
  for (const spot of spots) {
    const touches = ({ point: [x, y] }: Spot): boolean =>
      Math.hypot(x - spot.point[0], y - spot.point[1]) < 2;
    const clump = clumps.find((known) => known.some(touches));
    if (clump) clump.push(spot);
    else clumps.push([spot]);
  }
  return clumps.map((clump) => clump[(clump.length - 1) >> 1]);
}
