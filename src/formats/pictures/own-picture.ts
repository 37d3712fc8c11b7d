import { createGrid, FLOOR, type Point, tileAt } from "../../core/grid";
import { COLOURS, TERRAIN_COLOURS } from "./colours";
import { centreOf, edgeOf, type Layout, sizeOf } from "./layout";
import type { TiledPicture } from "./tiled-picture";
import { colourAt, type Picture } from "./picture";

const FLOOR_COLOURS = [COLOURS.route, COLOURS.explored, ...TERRAIN_COLOURS];

/**
 * Reads a picture by the layout that `writePng` noted in it. The note settles what pixels cannot,
 * such as how large the blank outside of a shape is. Gives nothing if the picture has been edited.
 */
export function readOwnPicture(picture: Picture, layout: Layout): TiledPicture | undefined {
  const { width, height } = sizeOf(layout);
  if (width !== picture.width || height !== picture.height) return undefined;
  const grid = createGrid(layout.columns, layout.rows);
  const starts: Point[] = [];
  const goals: Point[] = [];
  for (let y = 0; y < grid.height; y++) {
    const row = Math.floor(centreOf(layout, y)) * width;
    for (let x = 0, tile = tileAt(grid, 0, y); x < grid.width; x++, tile++) {
      const colour = colourAt(picture, row + Math.floor(centreOf(layout, x)));
      if (colour === COLOURS.wall || colour === COLOURS.paper) continue;
      grid.tiles[tile] = FLOOR;
      if (colour === COLOURS.floor || FLOOR_COLOURS.includes(colour)) continue;
      if (colour === COLOURS.start) starts.push([x, y]);
      else if (colour === COLOURS.goal) goals.push([x, y]);
      else return undefined;
    }
  }
  const cuts = (tiles: number): number[] => Array.from({ length: tiles + 1 }, (_, at) => edgeOf(layout, at));
  return {
    grid,
    starts,
    // A start hides a goal on the same tile.
    goals: goals.length > 0 ? goals : starts,
    endsFrom: "the marked ends",
    endsInCorners: false,
    columns: cuts(grid.width),
    rows: cuts(grid.height),
    isSurelyRead: () => true,
    readAs: "PNG, dark is wall",
  };
}
