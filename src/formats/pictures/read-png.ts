import { MazeError, oneOf } from "../../core/errors";
import { createGrid, FLOOR, type Grid, tileAt } from "../../core/grid";
import type { Reading } from "../types";
import { decodePng, notedLayout } from "./png-file";
import { mainColours, sketchOf, TINT } from "./reading/ink";
import { CONVINCING, likenessOf } from "./reading/likeness";
import { marksOf } from "./reading/marks";
import { readOwnPicture } from "./reading/own-picture";
import { type Box, brightnessOf, flattened, HALF, peeled, type Picture } from "./reading/picture";
import { type Tiling, tilingOf } from "./reading/tiling";

const WALL_NAMES = ["dark", "light", "black", "white"] as const;

/** The maze in a PNG, in tiles. `wall` says whether its walls are dark or light, where the reader errs. */
export function readPng(bytes: Uint8Array, { wall }: { wall?: string } = {}): Reading {
  const named = wall === undefined ? undefined : oneOf("--wall for a PNG", wall.toLowerCase(), WALL_NAMES);
  const picture = flattened(decodePng(bytes));
  const layout = named ? undefined : notedLayout(bytes);
  const own = layout && readOwnPicture(picture, layout);
  if (own) return { ...own, readAs: "PNG, dark is wall" };

  const { framed } = peeled(picture);
  const { dark, light } = mainColours(picture, framed);
  const withDarkWalls = (): Attempt | undefined => attempt(picture, framed, dark, light, "dark");
  const withLightWalls = (): Attempt | undefined => attempt(picture, framed, light, dark, "light");
  let best = named === "light" || named === "white" ? withLightWalls() : withDarkWalls();
  if (!named) {
    const likeness = best ? likenessOf(best.tiling) : 0;
    const negative = likeness < CONVINCING ? withLightWalls() : undefined;
    if (negative && likenessOf(negative.tiling) > likeness) best = negative;
  }
  if (!best) {
    throw new MazeError(
      "This PNG shows no grid of level and upright walls. " +
        "Crop it to the maze; photographs and round or slanted mazes cannot be read.",
    );
  }
  return best.read();
}

interface Attempt {
  readonly tiling: Tiling;
  read(): Reading;
}

function attempt(picture: Picture, box: Box, ink: number, paper: number, shade: string): Attempt | undefined {
  const sketch = sketchOf(picture, box, ink, paper);
  const tiling = tilingOf(sketch);
  if (!tiling) return undefined;
  const { grid, columns, rows } = tiling;
  const tintAt = (column: number, row: number): number | undefined => {
    const x = (columns[column] + columns[column + 1]) >> 1;
    const y = (rows[row] + rows[row + 1]) >> 1;
    if (sketch.pixels[y * sketch.width + x] !== TINT) return undefined;
    return picture.colours[(box.top + y) * picture.width + box.left + x];
  };
  const readAs = `PNG, ${styleOf(tiling)}, ${shade} is wall`;
  return { tiling, read: () => ({ grid, ...marksOf(grid, tintAt), readAs }) };
}

function styleOf({ grid, columns, thin }: Tiling): string {
  if (thin) return "thin walls";
  const size = +((columns[grid.width] - columns[0]) / grid.width).toFixed(1);
  return size === 1 ? "one pixel a tile" : `${size} pixels a tile`;
}

/** A mask, one tile a pixel. Its floor is the shape: what is opaque on transparency, or else ink on paper. */
export function readPngMask(bytes: Uint8Array): Grid {
  const decoded = decodePng(bytes);
  const { width, height, data } = decoded;
  const grid = createGrid(width, height);
  const { colours } = flattened(decoded);
  const cutOut = data.some((value, at) => at % 4 === 3 && value < HALF);
  const brightness = Uint8Array.from(colours, brightnessOf);
  const darkest = brightness.reduce((one, other) => Math.min(one, other));
  const midway = (darkest + 255) / 2;
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const inShape = cutOut ? data[4 * pixel + 3] >= HALF : brightness[pixel] < midway;
      if (inShape) grid.tiles[tileAt(grid, x, y)] = FLOOR;
    }
  }
  return grid;
}
