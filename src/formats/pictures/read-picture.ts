import { MazeError, oneOf, option } from "../../core/errors";
import type { Ends } from "../../core/maze";
import type { PictureHints } from "../types";
import { boxOf } from "./reading/box";
import { marksOf } from "./reading/ends";
import { sketchOf, SMEARED } from "./reading/ink";
import { sumOf } from "./reading/numbers";
import { fitOf, floorSizesOf, type GridFit, hasMarginOfOneTile } from "./reading/outer-wall";
import { type Picture, removeTransparency } from "./reading/picture";
import { LostWallsError } from "./reading/resizing";
import { pixelTiles } from "./reading/tiles";
import type { Trace } from "./reading/trace";
import { type SketchView, viewOf } from "./reading/view";
import { type TiledPicture, tiledPictureOf } from "./tiled-picture";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- a picture of a grid has no need of it
const tracer = (): typeof import("./reading/trace") => require("./reading/trace");

const WALL_NAMES = ["dark", "light", "black", "white"] as const;

/** How much like a maze a view is, in rising order. A sound maze loses a point for each extra piece of floor. */
const LIKENESS = { negative: -1, thickLines: 0, map: 1, thinLines: 2, manyDoors: 2.5, sound: 5, certain: 6 };

/** A picture with no grid, which can only be traced. */
export interface UntiledPicture {
  trace(ends: Ends): Trace & { readonly readAs: string };
}

/** One way to see a picture: with dark walls, or with light ones. */
type Candidate = SketchView & { readonly shade: "dark" | "light"; readonly likeness: number };

/**
 * Reads the maze in a picture, which loses its transparency. `kind` names the file's format in messages.
 * `wall` says whether the walls are dark or light; otherwise they are whichever makes more of a maze.
 * `asMap` makes each pixel a tile, with dark walls unless `wall` says otherwise.
 */
export function readPicture(
  picture: Picture,
  kind: string,
  { wall, asMap }: PictureHints = {},
): TiledPicture | UntiledPicture {
  removeTransparency(picture);
  const candidates: Candidate[] = [];
  let refusal: MazeError | undefined;
  for (const shade of shadesFor(wall)) {
    const sketch = sketchOf(picture, shade === "light");
    if (!sketch) continue;
    if (asMap)
      return tiledPictureOf(picture, kind, shade, sketch, fitOf(pixelTiles(sketch, boxOf(sketch)), false));
    try {
      const view = viewOf(sketch);
      candidates.push({ ...view, shade, likeness: likenessOf(view, shade === "dark") });
      if (candidates[0].likeness >= LIKENESS.certain) break;
    } catch (error) {
      if (!(error instanceof LostWallsError)) throw error;
      refusal = error;
    }
  }
  const [best, rival] = candidates.sort((one, other) => other.likeness - one.likeness);
  if (refusal && !(best && isSound(best))) throw refusal;
  if (!best)
    throw new MazeError(
      `This ${kind} is all one colour, so it shows no maze. Walls must stand out from the floor.`,
    );
  if (isTooSmall(best, wall !== undefined)) throw new LostWallsError();
  if (!best.fit) return { trace: (ends) => traced(picture, kind, candidates, ends) };
  const isLightMap = best.likeness === LIKENESS.negative && wall === undefined;
  if (isLightMap || (rival && isAmbiguous(best, best.fit, rival))) {
    const flags = `${option("wall", "dark")} or ${option("wall", "light")}`;
    throw new MazeError(
      `This ${kind} shows one maze if its walls are dark, and another if they are light. Give ${flags}.`,
    );
  }
  return tiledPictureOf(picture, kind, best.shade, best.sketch, best.fit);
}

function isTooSmall(view: Candidate, isShadeGiven: boolean): boolean {
  const { width, height, exact, pens } = view.sketch;
  // A large picture with narrow corridors can still be traced, because its marks cover many of them.
  const corridor = view.fit
    ? view.fit.corridor
    : Math.max(view.sketch.corridor, Math.min(width, height) / 20);
  if (!exact && corridor < (pens.length > 0 ? SMEARED : 1.5)) return true;
  if (!view.fit || view.fit.thin || view.shade === "dark" || isShadeGiven) return false;
  // A few small or blurred tiles of anything can look like a maze with light walls.
  return (!exact || corridor < 3) && sumOf(floorSizesOf(view.fit.grid)) < 32;
}

function shadesFor(wall?: string): Candidate["shade"][] {
  if (wall === undefined) return ["dark", "light"];
  const name = oneOf(`${option("wall")} for a picture`, wall.toLowerCase(), WALL_NAMES);
  return name === "dark" || name === "black" ? ["dark"] : ["light"];
}

/**
 * The negative of a maze has thick lines, a broken outer wall, a broken floor, or a ring where the outer wall
 * should be. Dark walls are the commoner, so they win a close contest, and a map is never taken to be light.
 */
function likenessOf(view: SketchView, isDark: boolean): number {
  const dark = isDark ? 0.25 : 0;
  if (!view.fit) {
    const { wall, corridor } = view.sketch;
    if (isDark && 3 * wall < corridor) return LIKENESS.certain;
    return dark + (wall < corridor ? LIKENESS.thinLines : LIKENESS.thickLines);
  }
  const { grid, columns, wall, corridor, lattice, thin, doors, isMaze, ringed } = view.fit;
  const asMap = isDark ? LIKENESS.map : LIKENESS.negative;
  if (isDark && view.isOpenMap) return LIKENESS.certain;
  if (!isMaze) return thin ? LIKENESS.manyDoors + dark : asMap;
  if (isDark && lattice && !ringed && (columns[0] === 0 || (thin && !hasMarginOfOneTile(view.fit))))
    return LIKENESS.certain;
  if (!lattice && doors.length < 2) return asMap;
  const pieces = Math.min(3, floorSizesOf(grid).length);
  // A route in a bright colour can pass for the floor of a dark map, so the light view must have its turn.
  if (!lattice)
    return pieces > 1 ? asMap : isDark && view.sketch.pens.length === 0 ? LIKENESS.certain : LIKENESS.sound;
  const isThick = wall > 2 * corridor;
  const flaws = pieces - 1 + +isThick + (ringed ? 0.5 : thin ? -0.5 : 0) + (doors.length < 2 ? 0.25 : 0);
  return LIKENESS.certain + dark - flaws;
}

/** Whether a view stands although the other was refused: a clear maze, or a small room whose negative is a scrap. */
function isSound({ fit, shade, likeness }: Candidate): boolean {
  if (!fit?.isMaze) return false;
  if (likeness === LIKENESS.map) return fit.grid.width * fit.grid.height < 1000;
  return likeness >= LIKENESS.sound && (shade === "dark" || !fit.ringed);
}

/** A closed maze with a corridor round its inside is also the picture of a smaller maze with a margin of one tile. */
function isAmbiguous({ shade, sketch, likeness }: Candidate, fit: GridFit, rival: Candidate): boolean {
  // Blur may have hidden that smaller maze, and a very few tiles can look like a light maze by chance.
  const isThick = fit.wall > 3 * fit.corridor;
  const isOdd = fit.ringed || isThick || (shade === "light" && fit.lattice && hasMarginOfOneTile(fit));
  if (!rival.fit) return ((isOdd && !fit.thin) || (shade === "light" && !fit.isMaze)) && !sketch.exact;
  if (shade === "light" && fit.grid.width * fit.grid.height < 80) return true;
  if (fit.ringed && fit.lattice && likeness < LIKENESS.sound - 1) return true;
  if (fit.ringed && rival.fit.ringed) return likeness - rival.likeness < 0.5;
  const [outer, inner] = fit.ringed ? [fit, rival.fit] : [rival.fit, fit];
  if (!outer.ringed || !outer.lattice || outer.thin || !inner.isMaze || inner.doors.length === 0)
    return false;
  if (inner === fit && shade === "dark") return false;
  // Two floors are only the two halves of the smaller maze's walls. Otherwise, both may be sound or both broken.
  const [outerFloors, innerFloors] = [outer, inner].map(({ grid }) => floorSizesOf(grid).length);
  return outerFloors === 1 ? innerFloors <= 2 : outerFloors > 2 && innerFloors > 2;
}

function traced(
  picture: Picture,
  kind: string,
  candidates: Candidate[],
  ends: Ends,
): Trace & { readAs: string } {
  let refusal: MazeError | undefined;
  for (const { sketch, fit, shade } of candidates) {
    // The negative of a line drawing has corridors too: its lines.
    if (fit || (candidates.length > 1 && sketch.wall > 2 * sketch.corridor)) continue;
    try {
      const route = tracer().trace(
        sketch,
        marksOf(picture, sketch, sketch.clusters[0], sketch.corridor),
        ends,
      );
      if (route) return { ...route, readAs: `${kind}, traced through its pixels, ${shade} is wall` };
    } catch (error) {
      if (!(error instanceof MazeError) || ends.from || ends.to) throw error;
      refusal ??= error;
    }
  }
  const advice =
    "It needs clear walls of an even width, inside an outer wall. Crop it, or use a sharper copy.";
  throw refusal ?? new MazeError(`No maze was found in this ${kind}. ${advice}`);
}
