import type { Grid } from "../../../core/grid";
import { isLattice } from "../strokes";
import { blurredCuts, type Cuts, exactCuts, latticeCuts, pixelCuts, sharpCuts } from "./cuts";
import { openingsOf, withoutCaptions, withoutInkMargin } from "./margins";
import { type Box, wholeOf } from "./picture";
import { type Profile, profileOf } from "./profile";
import { sample } from "./sample";
import { cropped, inkBounds, openRim, type Sketch, transposed } from "./sketch";

/** A sketch cut into tiles. */
export interface Tiling {
  readonly sketch: Sketch;
  readonly grid: Grid;
  readonly columns: Cuts;
  readonly rows: Cuts;
  /** Whether walls and corridors take turns, and whether the walls are the narrower. */
  readonly lattice: boolean;
  readonly thin: boolean;
}

/** A sketch, measured both ways. */
interface Survey {
  readonly sketch: Sketch;
  readonly across: Profile;
  readonly down: Profile;
}

/** The first way to cut a sketch that leaves each tile all wall or all floor. */
export function tilingOf(sketch: Sketch): Tiling | undefined {
  const inked = inkBounds(sketch);
  if (!inked) return undefined;
  const surveys = new Map<string, Survey>();
  const surveyOf = (box: Box): Survey => {
    const key = [box.left, box.top, box.right, box.bottom].join();
    if (!surveys.has(key)) {
      const part = cropped(sketch, box);
      surveys.set(key, { sketch: part, across: profileOf(part), down: profileOf(transposed(part)) });
    }
    return surveys.get(key)!;
  };

  const all = surveyOf(inked);
  const inner = withoutInkMargin(sketch, all.across.wall, all.down.wall);
  const byLines = (inner && asLattice(surveyOf(inner))) ?? asLattice(all);
  if (byLines) return byLines;

  // What has no outer wall is a map, and all that lies round it is ground or rock, not margin.
  const hasDoors = (box: Box): boolean => {
    const { share, gaps } = openingsOf(openRim(sketch, box));
    return gaps === 2 && share < 0.1;
  };
  const isWalled = (box: Box): boolean => openingsOf(openRim(sketch, box)).share < 0.4;
  if (inner && hasDoors(inner)) return asSquares(surveyOf(inner));
  const main = withoutCaptions(sketch)!;
  const isMost = (main.right - main.left) * (main.bottom - main.top) > all.sketch.pixels.length / 2;
  if (isMost && hasDoors(main)) return asLattice(surveyOf(main)) ?? asSquares(surveyOf(main));
  return (
    (isMost && isWalled(main) ? asLattice(surveyOf(main)) : undefined) ??
    asSquares(surveyOf(isWalled(inked) ? inked : wholeOf(sketch)))
  );
}

function asLattice({ sketch, across, down }: Survey): Tiling | undefined {
  const [columns, rows] = exactCuts(across, down) ?? [];
  const exact = cutInto(sketch, columns, rows, true);
  if (exact && isLattice(exact.grid)) return exact;
  const rough = cutInto(sketch, latticeCuts(across), latticeCuts(down), true);
  return rough && (rough.thin || isLattice(rough.grid)) ? rough : undefined;
}

function asSquares({ sketch, across, down }: Survey): Tiling | undefined {
  const tile = Math.min(across.wall + across.corridor, down.wall + down.corridor) / 2;
  // Lines of one width that fit no grid are curved or slanted, not a map of one pixel a tile.
  const isDrawing = tile > 2.5 && [across, down].every(({ wall, steady }) => wall > 1 && steady);
  return (
    cutInto(sketch, sharpCuts(across), sharpCuts(down)) ??
    (tile >= 2 && (isDrawing || !sketch.crisp)
      ? cutInto(sketch, blurredCuts(across, tile), blurredCuts(down, tile))
      : undefined) ??
    (sketch.crisp && !isDrawing
      ? cutInto(sketch, pixelCuts(sketch.width), pixelCuts(sketch.height))
      : undefined)
  );
}

function cutInto(sketch: Sketch, columns?: Cuts, rows?: Cuts, lattice = false): Tiling | undefined {
  if (!columns || !rows) return undefined;
  const thin = lattice && columns[2] - columns[1] > 1.5 * (columns[1] - columns[0]);
  const grid = sample(sketch, columns, rows, thin);
  return grid && { sketch, grid, columns, rows, lattice, thin };
}
