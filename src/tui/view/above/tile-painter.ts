import { contains, tileAt } from "../../../core/grid";
import { Visibility } from "../../../game/play/field-of-view";
import type { Camera } from "../../draw/camera";
import type { Pixels } from "../../draw/pixels";
import { WALL_FACE } from "../../draw/tiles";
import { imageOf } from "../../look/images";
import type { Scenery } from "../../look/sceneries";
import { TEXTURE_TILES, textureOf } from "../../look/textures";
import { type Theme, WALL_SHADES } from "../../look/theme";
import { BLACK, type Colour, gradientAt, mix, shade } from "../../terminal/colour";
import { type Board, isOneWay, isWallAt, USUAL_LANTERN, visibilityOf } from "../board";
import { FloorColours } from "../floor-colours";
import { paintFootprint } from "./footprints";

/** From this many pixels a tile there is room for pixel art. Below it, sprites are characters. */
export const ART_SCALE = 4;
/** How much of its colour is left to a tile that is only remembered. */
const MEMORY = 0.36;
const LAMPLIGHT = 0xffc070;

/** Paints the walls, the floor and the light of a board, as seen from above. */
export class TilePainter {
  private readonly scale: number;
  private readonly scenery: Scenery;
  private readonly wallColours: Colour[];
  private readonly floor: FloorColours;
  private readonly texture: Float32Array | undefined;

  constructor(
    private readonly pixels: Pixels,
    private readonly board: Board,
    private readonly theme: Theme,
    private readonly camera: Camera,
  ) {
    this.scale = camera.zoom.columns;
    this.scenery = theme.scenery(board.scenery);
    this.wallColours = Array.from({ length: WALL_SHADES }, (_, at) =>
      gradientAt(this.scenery.walls, at / WALL_SHADES),
    );
    this.floor = new FloorColours(board, theme, this.scenery);
    if (theme.isTrueColour && this.scale > 2) this.texture = textureOf(this.scenery.pattern, this.scale);
  }

  paintFloors(): void {
    this.forEachSeenTile((tile, x, y, left, top) => {
      if (!isWallAt(this.board, tile)) this.paintFloor(tile, x + y, left, top);
    });
  }

  /** Walls come after the floor and its pools of light, which then do not spill over them. */
  paintWallsAndShadows(): void {
    const { pixels, board, scale, scenery } = this;
    this.forEachSeenTile((tile, x, y, left, top) => {
      if (isWallAt(board, tile)) this.paintWall(x, y, left, top);
      if (board.sight) this.darken(tile, left, top);
      if (board.isDimmed?.(tile) && board.groundAt?.(tile) !== "gap")
        pixels.fill(left, top, scale, scale, scenery.backdrop, 0.5);
    });
  }

  /** Gives each tile's column and row in the maze, and its corner in the picture. */
  forEachSeenTile(visit: (tile: number, x: number, y: number, left: number, top: number) => void): void {
    const { board, scale } = this;
    const { left, top, right, bottom } = this.camera;
    for (let y = top; y < bottom; y++) {
      for (let x = left, tile = tileAt(board.grid, left, y); x < right; x++, tile++) {
        if (visibilityOf(board, tile) !== Visibility.UNSEEN)
          visit(tile, x, y, (x - left) * scale, (y - top) * scale);
      }
    }
  }

  /** The top of the wall, with a lit edge, and its shaded side where the tile in front is open. */
  private paintWall(x: number, y: number, left: number, top: number): void {
    const { pixels, scale, texture } = this;
    const { grid } = this.board;
    const colour = this.wallColours[Math.floor(((x + y) * WALL_SHADES) / (grid.width + grid.height))];
    if (scale === 1) return pixels.fill(left, top, 1, 1, colour);
    const isOpen = (row: number): boolean =>
      !contains(grid, x, row) || !isWallAt(this.board, tileAt(grid, x, row));
    const faceFrom = isOpen(y + 1) ? scale - Math.round(scale / 3) : scale;
    const hasLitEdge = scale > 2 && isOpen(y - 1);
    const side = scale * TEXTURE_TILES;
    for (let down = 0; down < scale && top + down < pixels.height; down++) {
      const light = down >= faceFrom ? WALL_FACE : down === 0 && hasLitEdge ? 1.18 : 1;
      const textureAt = ((y * scale + down) % side) * side + ((x * scale) % side);
      const at = (top + down) * pixels.width + left;
      for (let across = 0; across < scale; across++) {
        pixels.colours[at + across] = shade(colour, texture ? light * texture[textureAt + across] : light);
      }
    }
  }

  private paintFloor(tile: number, diagonal: number, left: number, top: number): void {
    const { pixels, scale, board, theme, floor } = this;
    const ground = board.groundAt?.(tile);
    if (ground === "gap") return;
    pixels.fill(left, top, scale, scale, floor.colourAt(tile));
    if (scale > 2 && theme.isTrueColour) {
      // A faint chequer lets the player count tiles.
      if (diagonal % 2) pixels.fill(left, top, scale, scale, this.scenery.wall, 0.05);
      const isShaded = isWallAt(board, tile - board.grid.stride);
      if (isShaded) pixels.fill(left, top, scale, Math.ceil(scale / 5), BLACK, 0.22);
    }
    if (isOneWay(ground)) return;
    if (ground && scale >= ART_SCALE) {
      const image = imageOf(theme, ground, scale);
      const margin = (scale - image.size) >> 1;
      pixels.stamp(image, left + margin, top + margin, ground === "bridge" ? 0.45 : 0.28);
    }
    paintFootprint(pixels, board, floor, { tile, left, top, scale });
  }

  /** The lantern's warm light falls off with distance, down to the dimness of what is only remembered. */
  private darken(tile: number, left: number, top: number): void {
    const { pixels, scale, board, camera, scenery } = this;
    const { player, lantern = USUAL_LANTERN } = board;
    if (visibilityOf(board, tile) !== Visibility.IN_VIEW)
      return pixels.fill(left, top, scale, scale, scenery.backdrop, 1 - MEMORY);
    if (lantern === Infinity) return;
    const [lampX, lampY] = [(player.x + 0.5 - camera.left) * scale, (player.y + 0.5 - camera.top) * scale];
    for (let y = top; y < Math.min(top + scale, pixels.height); y++) {
      for (let x = left; x < left + scale; x++) {
        const distance = Math.sqrt((x + 0.5 - lampX) ** 2 + (y + 0.5 - lampY) ** 2) / scale;
        const light = Math.max(0, 1 - distance / (lantern + 1));
        const warmed = mix(pixels.at(x, y), LAMPLIGHT, this.theme.isTrueColour ? 0.3 * light ** 2 : 0);
        pixels.colours[y * pixels.width + x] = mix(scenery.backdrop, warmed, Math.min(1, MEMORY + light));
      }
    }
  }
}
