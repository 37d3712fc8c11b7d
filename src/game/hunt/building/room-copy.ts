import { createGrid, type Grid, tileAt } from "../../../core/grid";
import { isSolid, TileKind } from "../tile-kinds";
import type { Area } from "./layout";
import type { RuneLine, Site } from "./site";

/** One room and its wall on a small grid of their own, so that the room is quick to play over and over. */
export interface RoomCopy {
  readonly grid: Grid;
  readonly contents: Uint8Array;
  readonly shown: Uint8Array;
  readonly moss: ReadonlySet<number>;
  readonly runeLines: readonly RuneLine[];
  /** For each tile of the copy, the tile of the level that it came from. */
  readonly origins: Int32Array;
  readonly entry: number;
  /** The floor within the wall. */
  readonly floor: readonly number[];
  /** The open gaps that lead on. In the level they also touch tiles outside, so their numbers are no use. */
  readonly gaps: readonly number[];
}

export function copyRoom(site: Site, room: Area): RoomCopy {
  const grid = createGrid(2 * room.width + 1, 2 * room.height + 1);
  const contents = new Uint8Array(grid.tiles.length).fill(TileKind.BigWall);
  const shown = contents.slice();
  const origins = new Int32Array(contents.length);
  site.tilesOf(room, 1).forEach((origin, at) => {
    const tile = tileAt(grid, at % grid.width, Math.floor(at / grid.width));
    origins[tile] = origin;
    contents[tile] = site.contents[origin];
    shown[tile] = site.shown[origin];
  });
  const copyOf = (origin: number): number => origins.indexOf(origin);
  const floor = site
    .tilesOf(room)
    .map(copyOf)
    .filter((tile) => !isSolid(contents[tile]));
  const gaps = room.children.filter(({ barrier }) => !barrier).map(({ entry }) => copyOf(entry));
  const moss = new Set(floor.filter((tile) => site.moss.has(origins[tile])));
  const runeLines = site.runeLines
    .filter(({ area }) => origins.includes(area[0]))
    .map(({ tile, direction, area }) => ({ tile: copyOf(tile), direction, area: area.map(copyOf) }));
  return { grid, contents, shown, moss, runeLines, origins, entry: copyOf(room.entry), floor, gaps };
}
