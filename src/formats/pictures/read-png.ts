import { MazeError, oneOf } from "../../core/errors";
import { createGrid, FLOOR, type Grid, tileAt } from "../../core/grid";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import type { Reading } from "../types";
import { decodePng, notedLayout } from "./png-file";
import { peeled } from "./reading/frames";
import { mainColours, sketchOf } from "./reading/ink";
import { CONVINCING, likenessOf } from "./reading/likeness";
import { marksOf } from "./reading/marks";
import { readOwnPicture } from "./reading/own-picture";
import { fillOutside } from "./reading/outside";
import { flattened, type Picture } from "./reading/picture";
import { shapeTest } from "./reading/shape";
import { type Tiling, tilingOf } from "./reading/tiling";

const WALL_NAMES = ["dark", "light", "black", "white"] as const;

/** The maze in a PNG, in tiles. `wall` says whether its walls are dark or light, where the reader errs. */
export function readPng(bytes: Uint8Array, { wall }: { wall?: string } = {}): Reading {
  const named = wall === undefined ? undefined : oneOf("--wall for a PNG", wall.toLowerCase(), WALL_NAMES);
  const picture = flattened(decodePng(bytes));
  const layout = named ? undefined : notedLayout(bytes);
  const own = layout && readOwnPicture(picture, layout);
  if (own) return { ...own, readAs: "PNG, dark is wall" };

  if (Math.max(picture.width, picture.height) > LIMITS.pngSide) {
    throw new MazeError(
      `A PNG of ${picture.width}x${picture.height} pixels is too long. The limit is ${grouped(LIMITS.pngSide)} a side.`,
    );
  }
  const { framed, core } = peeled(picture);
  const { dark, light } = mainColours(picture, core);
  const tiled = (ink: number, paper: number): Tiling | undefined =>
    tilingOf(sketchOf(picture, framed, ink, paper));
  const saidLight = named === "light" || named === "white";
  const first = saidLight ? tiled(light, dark) : tiled(dark, light);
  const likeness = named ? CONVINCING : first ? likenessOf(first) : CONVINCING - 1;
  const negative = likeness < CONVINCING ? tiled(light, dark) : undefined;
  if (negative && likenessOf(negative) > likeness) return readingOf(picture, negative, "light", dark);
  if (first) return readingOf(picture, first, saidLight ? "light" : "dark", saidLight ? dark : light);
  throw new MazeError(
    "This PNG shows no even grid of walls. " +
      "Crop it to the maze; photographs and round or slanted mazes cannot be read.",
  );
}

function readingOf(picture: Picture, tiling: Tiling, shade: string, paper: number): Reading {
  const { grid, thin } = tiling;
  const doors = thin ? fillOutside(grid) : [];
  const marks = marksOf(picture, tiling, paper);
  const ends =
    marks.starts.length === 0 && doors.length === 2 ? { starts: [doors[0]], goals: [doors[1]] } : marks;
  return { grid, ...ends, readAs: `PNG, ${styleOf(tiling)}, ${shade} is wall` };
}

function styleOf({ grid, columns, thin }: Tiling): string {
  if (thin) return "thin walls";
  const size = +((columns[grid.width] - columns[0]) / grid.width).toFixed(1);
  return size === 1 ? "one pixel a tile" : `${size} pixels a tile`;
}

/** A mask, one tile a pixel. Its floor is the shape: what is opaque on transparency, or else ink on paper. */
export function readPngMask(bytes: Uint8Array): Grid {
  const decoded = decodePng(bytes);
  const grid = createGrid(decoded.width, decoded.height);
  const inShape = shapeTest(decoded);
  for (let y = 0, pixel = 0; y < grid.height; y++) {
    for (let x = 0; x < grid.width; x++, pixel++) {
      if (inShape(pixel)) grid.tiles[tileAt(grid, x, y)] = FLOOR;
    }
  }
  return grid;
}
