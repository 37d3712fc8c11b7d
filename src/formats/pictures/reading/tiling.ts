import type { Grid } from "../../../core/grid";
import { isLattice } from "../strokes";
import { blurredCuts, type Cuts, exactCuts, latticeCuts, onEdges, pixelCuts, sharpCuts } from "./cuts";
import { type Openings, openingsOf, withoutCaptions, withoutInkMargin } from "./margins";
import { boundsOf, type Box, wholeOf } from "./picture";
import { type Profile, profileOf } from "./profile";
import { sample } from "./sample";
import { gapsOf } from "./spacing";
import { cropped, INK, inkBounds, openRim, type Sketch, transposed } from "./sketch";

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
  const hasFloor = (box: Box): boolean =>
    !!boundsOf(sketch.width, box, (pixel) => sketch.pixels[pixel] !== INK);
  const isWalled = (box: Box): boolean => rim(box).share < 0.4 && hasFloor(box);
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
  // Rock on only some sides is the map's own outer wall.
  const isFramed = (box: Box): boolean =>
    box !== inner ||
    (Math.min(box.left, box.top) > 0 && box.right < sketch.width && box.bottom < sketch.height);
  return asSquares(
    surveyOf(crops.filter(isFramed).find(hasDoors) ?? (isWalled(inked) ? inked : wholeOf(sketch))),
  );
}

function asLattice({ sketch, across, down }: Survey): Tiling | undefined {
  const [columns, rows] = exactCuts(across, down) ?? [];
  const exact = cutInto(sketch, columns, rows, true);
  if (exact && isLattice(exact.grid)) return exact;
  const rough = cutInto(sketch, checked(across, latticeCuts(across)), checked(down, latticeCuts(down)), true);
  return rough && (rough.thin || isLattice(rough.grid)) ? rough : undefined;
}

/** Cuts this fine fit almost any pixels, so they must explain every edge. Smoothing leaves no way to tell. */
function checked(profile: Profile, cuts?: Cuts): Cuts | undefined {
  if (!cuts) return undefined;
  const { width, crisp } = profile.sketch;
  const tile = width / (cuts.length - 1);
  if (crisp) return tile < 3 ? onEdges(profile, cuts) : cuts;
  return tile < 1.5 ? undefined : cuts;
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
function showsLines({ sketch, edges, wall, corridor, steady }: Profile): boolean {
  if (wall > 1 && steady) return true;
  const isStraight = wall === 1 && edges.filter(Boolean).length * 4 < sketch.width;
  return corridor >= 6 * wall + 2 && sketch.width >= 200 && !isStraight;
}

function cutInto(sketch: Sketch, columns?: Cuts, rows?: Cuts, lattice = false): Tiling | undefined {
  if (!columns || !rows) return undefined;
  const widths = gapsOf(columns);
  const meanOf = (parity: number): number => {
    const some = widths.filter((_, at) => at % 2 === parity);
    return some.reduce((sum, width) => sum + width, 0) / some.length;
  };
  const thin = lattice && meanOf(1) > 1.5 * meanOf(0);
  const grid = sample(sketch, columns, rows, thin ? "thin" : lattice ? "lattice" : "squares");
  return grid && { sketch, grid, columns, rows, lattice, thin };
}
