import { createGrid, type Grid, tileAt } from "../../core/grid";
import type { Area } from "./layout";
import { isSolid, Sight } from "./sights";
import type { Site } from "./site";

/** One room and its wall, cut out of the level so that it can be played over and over. */
export interface Stage {
  readonly grid: Grid;
  readonly contents: Uint8Array;
  readonly sights: Uint8Array;
  /** By tile, the same tile of the level. */
  readonly origins: Int32Array;
  readonly entry: number;
  /** The floor within the wall. */
  readonly floor: readonly number[];
  /** The open gaps that lead on. In the level they also touch tiles outside, so their numbers are no use. */
  readonly gaps: readonly number[];
}

export function stageOf(site: Site, room: Area): Stage {
  const grid = createGrid(2 * room.width + 1, 2 * room.height + 1);
  const contents = new Uint8Array(grid.tiles.length).fill(Sight.BigWall);
  const sights = contents.slice();
  const origins = new Int32Array(contents.length);
  site.tilesOf(room, 1).forEach((origin, at) => {
    const tile = tileAt(grid, at % grid.width, Math.floor(at / grid.width));
    origins[tile] = origin;
    contents[tile] = site.contents[origin];
    sights[tile] = site.sights[origin];
  });
  const staged = (origin: number): number => origins.indexOf(origin);
  const floor = site
    .tilesOf(room)
    .map(staged)
    .filter((tile) => !isSolid(contents[tile]));
  const gaps = room.children.filter(({ barrier }) => !barrier).map(({ entry }) => staged(entry));
  return { grid, contents, sights, origins, entry: staged(room.entry), floor, gaps };
}
