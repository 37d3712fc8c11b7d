import { MazeError, oneOf, option } from "../../core/errors";
import type { Ends } from "../../core/maze";
import type { PictureHints } from "../types";
import { boxOf } from "./reading/box";
import { marksOf } from "./reading/ends";
import { sketchOf } from "./reading/ink";
import { fitOf, floorSizesOf, type GridFit } from "./reading/outer-wall";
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
  if (!best.fit) return { trace: (ends) => traced(picture, kind, candidates, ends) };
  if (rival && isAmbiguous(best, best.fit, rival)) {
    const flags = `${option("wall", "dark")} or ${option("wall", "light")}`;
    throw new MazeError(
      `This ${kind} shows one maze if its walls are dark, and another if they are light. Give ${flags}.`,
    );
  }
  return tiledPictureOf(picture, kind, best.shade, best.sketch, best.fit);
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
  const { grid, columns, lattice, thin, doors, isMaze, ringed } = view.fit;
  const asMap = isDark ? LIKENESS.map : LIKENESS.negative;
  if (isDark && view.isOpenMap) return LIKENESS.certain;
  if (!isMaze) return thin ? LIKENESS.manyDoors + dark : asMap;
  if (isDark && lattice && !ringed && (columns[0] === 0 || (thin && !mayBeInside(view.fit))))
    return LIKENESS.certain;
  if (!lattice && doors.length < 2) return asMap;
  const pieces = Math.min(3, floorSizesOf(grid).length);
  if (!lattice) return pieces > 1 ? asMap : isDark ? LIKENESS.certain : LIKENESS.sound;
  const flaws = pieces - 1 + (ringed ? 0.5 : thin ? -0.5 : 0) + (doors.length < 2 ? 0.25 : 0);
  return LIKENESS.certain + dark - flaws;
}

/** Only a margin as wide as a corridor could be the outer wall of a negative that this is the inside of. */
function mayBeInside({ columns }: GridFit): boolean {
  return Math.abs(columns[0] - (columns[2] - columns[1])) <= 1;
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
  const isThick = fit.columns[3] - fit.columns[2] > 3 * (fit.columns[2] - fit.columns[1]);
  const isOdd = fit.ringed || isThick || (shade === "light" && fit.lattice && mayBeInside(fit));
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
