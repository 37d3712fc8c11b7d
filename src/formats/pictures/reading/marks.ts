import { FLOOR, type Grid, type Point, tileAt } from "../../../core/grid";
import { colourDistance, COLOURS } from "../colours";

/** Shades this close are one pen. */
const SAME_PEN = 60;
/** A colour on more tiles than this is a route or a shading. */
const MOST_TILES = 6;

export interface Marks {
  readonly starts: Point[];
  readonly goals: Point[];
}

/**
 * The ends that spots of colour mark. `tintAt` gives a tile's colour, if it is neither paper nor ink.
 * Programs disagree on whether red or green starts, so the first spot in reading order does,
 * unless the colours are this program's own.
 */
export function marksOf(grid: Grid, tintAt: (x: number, y: number) => number | undefined): Marks {
  const pens: { colour: number; tiles: Point[] }[] = [];
  for (let y = 0; y < grid.height; y++) {
    for (let x = 0, tile = tileAt(grid, 0, y); x < grid.width; x++, tile++) {
      const colour = grid.tiles[tile] === FLOOR ? tintAt(x, y) : undefined;
      if (colour === undefined) continue;
      const pen = pens.find((known) => colourDistance(known.colour, colour) < SAME_PEN);
      if (!pen) pens.push({ colour, tiles: [[x, y]] });
      else if (pen.tiles.length <= MOST_TILES) pen.tiles.push([x, y]);
    }
  }
  const spots = pens
    .filter(({ tiles }) => tiles.length <= MOST_TILES)
    .flatMap(({ colour, tiles }) => centresOf(tiles).map((point) => ({ colour, point })));
  const drawnIn = (own: number): Point[] =>
    spots.filter(({ colour }) => colourDistance(colour, own) < SAME_PEN / 2).map(({ point }) => point);
  const own = { starts: drawnIn(COLOURS.start), goals: drawnIn(COLOURS.goal) };
  if (own.starts.length === 1 && own.goals.length > 0) return own;

  const points = spots.map(({ point }) => point).sort((one, other) => one[1] - other[1] || one[0] - other[0]);
  return points.length === 2 ? { starts: [points[0]], goals: [points[1]] } : { starts: [], goals: [] };
}

/** One tile for each clump of touching tiles: the middle one. */
function centresOf(tiles: Point[]): Point[] {
  const clumps: Point[][] = [];
  for (const [x, y] of tiles) {
    const clump = clumps.find((known) => known.some(([u, v]) => Math.hypot(u - x, v - y) < 2));
    if (clump) clump.push([x, y]);
    else clumps.push([[x, y]]);
  }
  return clumps.map((clump) => clump[(clump.length - 1) >> 1]);
}
