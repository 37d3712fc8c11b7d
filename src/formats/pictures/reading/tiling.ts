import type { Grid } from "../../../core/grid";
import { isLattice } from "../strokes";
import { blurredCuts, type Cuts, exactCuts, latticeCuts, pixelCuts, sharpCuts } from "./cuts";
import { type Openings, openingsOf, withoutCaptions, withoutInkMargin } from "./margins";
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
  const rim = (box: Box): Openings => openingsOf(openRim(sketch, box));
  const isWalled = (box: Box): boolean => rim(box).share < 0.4;
  const hasDoors = (box: Box): boolean => rim(box).gaps === 2 && rim(box).share < 0.1;
  const main = withoutCaptions(sketch)!;
  const isMost = (main.right - main.left) * (main.bottom - main.top) > all.sketch.pixels.length / 2;
  const inner = withoutInkMargin(sketch, all.across.wall, all.down.wall);
  const crops = [inner, isMost && isWalled(main) ? main : undefined].filter((box) => box !== undefined);

  for (const survey of new Set([...crops, inked].map(surveyOf))) {
    const tiling = asLattice(survey);
    if (tiling) return tiling;
  }
  // What has no outer wall is a map, and all that lies round it is ground or rock, not margin.
  return asSquares(surveyOf(crops.find(hasDoors) ?? (isWalled(inked) ? inked : wholeOf(sketch))));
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
  const isDrawing = tile > 2.5 && [across, down].every(showsLines);
  const isBlurred = (isDrawing || !sketch.crisp) && across.corridor <= 3 * across.wall;
  return (
    cutInto(sketch, sharpCuts(across), sharpCuts(down)) ??
    (isBlurred ? cutInto(sketch, blurredCuts(across, tile), blurredCuts(down, tile)) : undefined) ??
    (sketch.crisp && !isDrawing
      ? cutInto(sketch, pixelCuts(sketch.width), pixelCuts(sketch.height))
      : undefined)
  );
}

/** Even or hair-thin lines that fit no grid are curved or slanted, not a map of one pixel a tile. */
function showsLines({ sketch, wall, corridor, steady }: Profile): boolean {
  return (wall > 1 && steady) || (corridor >= 6 * wall + 2 && sketch.width >= 200);
}

function cutInto(sketch: Sketch, columns?: Cuts, rows?: Cuts, lattice = false): Tiling | undefined {
  if (!columns || !rows) return undefined;
  const thin = lattice && columns[2] - columns[1] > 1.5 * (columns[1] - columns[0]);
  const grid = sample(sketch, columns, rows, thin ? "thin" : lattice ? "lattice" : "squares");
  return grid && { sketch, grid, columns, rows, lattice, thin };
}
