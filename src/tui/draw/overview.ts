import { columnOf, rowOf, tileAt } from "../../core/grid";
import type { Look, Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { centred, type Rect } from "../terminal/rect";
import { Camera } from "./camera";
import type { TileMap } from "./tile-map";
import { drawTiles } from "./tiles";
import { gridFits, HALF_BLOCKS, mapZoomsOf, type Zoom } from "./zoom";

/** A longer path is sampled, which bounds the cost of a frame. */
const POINTS_PER_PATH = 3000;

/** A whole tile map inside `area`: at one of `zooms`, or else with several tiles to a character, or else shrunk. */
export class Overview {
  readonly rect: Rect;
  /** Whether it fits at one of the zooms that were asked for. */
  readonly isWhole: boolean;
  private readonly zoom: Zoom;
  /** Each tile that is drawn stands for a square of this many tiles a side. */
  private readonly shrink: number;

  constructor(
    private readonly tileMap: TileMap,
    private readonly theme: Theme,
    area: Rect,
    zooms: readonly Zoom[],
  ) {
    const { width, height } = tileMap.grid;
    this.zoom =
      [...zooms, ...mapZoomsOf(theme)].find((zoom) => gridFits(tileMap.grid, zoom, area)) ?? HALF_BLOCKS;
    this.isWhole = zooms.some((zoom) => gridFits(tileMap.grid, zoom, area));
    const { columns, rows } = this.zoom;
    this.shrink = Math.ceil(Math.max((width * columns) / area.width, (height * rows) / area.height));
    const cells = (tiles: number, each: number): number => Math.ceil(Math.ceil(tiles / this.shrink) * each);
    this.rect = centred(area, cells(width, columns), cells(height, rows));
  }

  draw(canvas: Canvas): void {
    const { theme, rect, zoom, shrink } = this;
    const { grid, looks } = this.tileMap;
    if (shrink === 1) return new Camera(grid).aim(rect, zoom, 0).draw(canvas, theme, looks);
    const marked = this.markLandmarks();
    drawTiles(canvas, theme, rect, zoom, (across, down) => {
      // Odd positions are the cells of a generated maze, so samples show its outline and not false walls.
      const x = Math.min((across * shrink) | 1, grid.width - 2);
      const y = Math.min((down * shrink) | 1, grid.height - 2);
      const look = marked[down * rect.width + across] ?? looks(tileAt(grid, x, y), x, y);
      return look === theme.looks.floor ? theme.looks.distant : look;
    });
  }

  /** Where a tile is on the screen. */
  cellOf(tile: number): [column: number, row: number] {
    const { rect, zoom, shrink } = this;
    const { grid } = this.tileMap;
    return [
      rect.x + Math.floor((columnOf(grid, tile) / shrink) * zoom.columns),
      rect.y + Math.floor((rowOf(grid, tile) / shrink) * zoom.rows),
    ];
  }

  private markLandmarks(): (Look | undefined)[] {
    const { rect, shrink } = this;
    const { grid, landmarks } = this.tileMap;
    const marked = new Array<Look | undefined>(rect.width * rect.height * 2);
    for (const [tiles, look] of landmarks) {
      for (let at = 0, stride = Math.ceil(tiles.length / POINTS_PER_PATH); at < tiles.length; at += stride) {
        const across = Math.floor(columnOf(grid, tiles[at]) / shrink);
        marked[Math.floor(rowOf(grid, tiles[at]) / shrink) * rect.width + across] = look;
      }
    }
    return marked;
  }
}
