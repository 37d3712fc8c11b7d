import type { Grid } from "../../../core/grid";
import { type Cuts, evenCuts, latticeCuts, pixelCuts } from "./cuts";
import { INK, type Sketch, transposed } from "./ink";
import { type Box, boundsOf, rimOf, wholeOf } from "./picture";
import { profileOf } from "./profile";
import { sample } from "./sample";

/** A sketch cut into tiles. */
export interface Tiling {
  readonly grid: Grid;
  readonly columns: Cuts;
  readonly rows: Cuts;
  /** Whether walls and corridors were found to take turns, and whether the walls are the narrower. */
  readonly lattice: boolean;
  readonly thin: boolean;
}

/** The first way to cut a sketch that leaves each tile all wall or all floor, coarsest first. */
export function tilingOf(sketch: Sketch): Tiling | undefined {
  const { width, pixels } = sketch;
  const inked = boundsOf(width, wholeOf(sketch), (pixel) => pixels[pixel] === INK);
  const floor = inked && boundsOf(width, inked, (pixel) => pixels[pixel] !== INK);
  if (!inked) return undefined;
  const turned = transposed(sketch);
  const across = profileOf(sketch);
  const down = profileOf(turned);
  const wall = Math.min(across.wall, down.wall);
  const corridor = Math.min(across.corridor, down.corridor);

  const cutInto = (columns?: Cuts, rows?: Cuts, lattice = false): Tiling | undefined => {
    if (!columns || !rows) return undefined;
    const thin = lattice && columns[2] - columns[1] > 1.5 * (columns[1] - columns[0]);
    const grid = sample(sketch, columns, rows, thin);
    return grid && { grid, columns, rows, lattice, thin };
  };
  const byLines =
    floor &&
    cutInto(latticeCuts(sketch, across, spanX(floor)), latticeCuts(turned, down, spanY(floor)), true);
  if (byLines) return byLines;

  // Paper is a margin only outside an outer wall: on a map without one, it is ground.
  const box = floor && isWalled(sketch, inked) ? inked : wholeOf(sketch);
  const evenly = (blur: number): Tiling | undefined =>
    cutInto(evenCuts(across, spanX(box), blur), evenCuts(down, spanY(box), blur));
  const lineDrawing = wall > 1 && corridor > 3 * wall;
  const blur = Math.floor(Math.min(wall, corridor) / 3);
  return (
    evenly(0) ??
    (blur > 0 ? evenly(blur) : undefined) ??
    (sketch.crisp && !lineDrawing ? cutInto(pixelCuts(spanX(box)), pixelCuts(spanY(box))) : undefined)
  );
}

function spanX(box: Box): [number, number] {
  return [box.left, box.right];
}

function spanY(box: Box): [number, number] {
  return [box.top, box.bottom];
}

function isWalled({ width, pixels }: Sketch, box: Box): boolean {
  const rim = rimOf(box).map(([x, y]) => pixels[y * width + x]);
  return rim.filter((kind) => kind === INK).length > 0.6 * rim.length;
}
