import { createGrid, FLOOR, type Point, tileAt } from "../../../core/grid";
import type { Reading } from "../../types";
import { COLOURS } from "../colours";
import { centreOf, type Layout, sizeOf } from "../layout";
import type { Picture } from "./picture";

/**
 * Reads a picture by the layout that `writePng` noted in it. The note settles what pixels cannot,
 * such as how large the blank outside of a shape is. Gives nothing if the picture has been edited.
 */
export function readOwnPicture(picture: Picture, layout: Layout): Omit<Reading, "readAs"> | undefined {
  const { width, height } = sizeOf(layout);
  if (width !== picture.width || height !== picture.height) return undefined;
  const grid = createGrid(layout.columns, layout.rows);
  const starts: Point[] = [];
  const goals: Point[] = [];
  for (let y = 0; y < grid.height; y++) {
    const row = Math.floor(centreOf(layout, y)) * width;
    for (let x = 0, tile = tileAt(grid, 0, y); x < grid.width; x++, tile++) {
      const colour = picture.colours[row + Math.floor(centreOf(layout, x))];
      if (colour === COLOURS.wall || colour === COLOURS.paper) continue;
      grid.tiles[tile] = FLOOR;
      if (colour === COLOURS.floor || colour === COLOURS.route || colour === COLOURS.explored) continue;
      if (colour === COLOURS.start) starts.push([x, y]);
      else if (colour === COLOURS.goal) goals.push([x, y]);
      else return undefined;
    }
  }
  // A start hides a goal on the same tile.
  return { grid, starts, goals: goals.length > 0 ? goals : starts };
}
