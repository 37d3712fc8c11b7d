import { MazeError, oneOf, option } from "../../core/errors";
import { sideStepsOf } from "../../core/directions";
import { floodFill, unvisitedTiles } from "../../core/flood-fill";
import { type Grid, isFloor, type Point } from "../../core/grid";
import type { Ends } from "../../core/maze";
import type { PictureHints, Reading } from "../types";
import type { Cuts } from "./reading/cuts";
import { type Drawing, drawingOf } from "./reading/drawing";
import { findEnds, signsInTiles } from "./reading/ends";
import { floorOf } from "./reading/floor";
import { sketchOf } from "./reading/ink";
import { floorPiecesOf } from "./reading/outer-wall";
import { type Picture, removeTransparency } from "./reading/picture";
import { isClosedMaze, isTiny, LostWallsError, pixelTilingOf, type Tiling, tilingOf } from "./reading/tiling";
import { type Trace, trace } from "./reading/trace";
import { isLattice } from "./strokes";

const WALL_NAMES = ["dark", "light", "black", "white"] as const;
/** A drawing this much like a maze needs no comparing with its negative. */
const CONVINCING = 4;

/** A picture that a square grid explains. */
export interface TiledPicture extends Reading {
  readonly columns: Cuts;
  readonly rows: Cuts;
  /** Which ends the picture shows, if it shows any. */
  readonly endsFrom?: string;
  /** Whether it is a closed maze with no sign of an end, which by custom runs from corner to corner. */
  readonly isUnmarked: boolean;
  /** Whether the lack of a route would be the maze's own, and not a sign of crossings or of a misreading. */
  isSurelyRead(): boolean;
}

/** A picture with no grid, which can only be traced. */
export interface UntiledPicture {
  trace(ends: Ends): Trace & { readonly readAs: string };
}

/** One way to see a picture: with dark walls, or with light ones. */
interface Candidate {
  readonly drawing: Drawing;
  readonly shade: "dark" | "light";
  readonly tiling?: Tiling;
  readonly likeness: number;
}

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
    const drawing = sketch && drawingOf(picture, sketch);
    if (!drawing) continue;
    if (asMap) return tiled(kind, { drawing, shade, likeness: CONVINCING }, pixelTilingOf(drawing));
    try {
      const tiling = tilingOf(drawing);
      candidates.push({ drawing, shade, tiling, likeness: likenessOf(drawing, shade === "dark", tiling) });
    } catch (error) {
      if (!(error instanceof LostWallsError)) throw error;
      if (drawing.wall <= 2 * drawing.corridor) refusal = error;
    }
    const last = candidates.at(-1);
    if (last?.likeness === CONVINCING && !(last.tiling && mayBeNegative(picture, last.tiling))) break;
  }
  const [best, rival] = candidates.sort((one, other) => other.likeness - one.likeness);
  if (refusal && best?.likeness !== CONVINCING) throw refusal;
  if (!best)
    throw new MazeError(
      `This ${kind} is all one colour, so it shows no maze. Walls must stand out from the floor.`,
    );
  if (best.tiling && mayBeNegative(picture, best.tiling) && rival?.tiling && isClosedMaze(rival.tiling)) {
    throw new MazeError(
      `This ${kind} shows one maze if its walls are dark, and another if they are light. Give ${option("wall", "dark")} or ${option("wall", "light")}.`,
    );
  }
  return best.tiling ? tiled(kind, best, best.tiling) : { trace: (ends) => traced(kind, candidates, ends) };
}

function shadesFor(wall?: string): Candidate["shade"][] {
  if (wall === undefined) return ["dark", "light"];
  const name = oneOf(`${option("wall")} for a picture`, wall.toLowerCase(), WALL_NAMES);
  return name === "dark" || name === "black" ? ["dark"] : ["light"];
}

/**
 * How much like a maze a drawing is. The negative of a maze has thick walls, a broken outer wall, or a
 * corridor where the outer wall should be. Dark walls are the commoner, so they win a close contest.
 */
function likenessOf({ wall, corridor }: Drawing, isDark: boolean, tiling?: Tiling): number {
  const dark = Number(isDark);
  if (!tiling) return isDark && 3 * wall < corridor ? CONVINCING : dark + (wall < corridor ? 1.5 : 0);
  const { grid, columns, walled, ringed, doors, thin } = tiling;
  const pieces = countFloorPieces(grid);
  const isWhole = pieces === 1 && wall <= 2 * corridor && isLattice(grid);
  if (ringed) return dark / 2 + (isWhole ? 2.2 : Number(thin || pieces === 1));
  // The islands of a maze with loops are so many separate floors in its negative.
  const most = pieces > 2 ? 1.6 + dark / 2 : CONVINCING;
  if (thin) return Math.min(most, walled && doors.length <= 2 ? CONVINCING : 2.5);
  const isMaze = isLattice(grid) && grid.width > 5;
  const tile = Math.max(columns[1] - columns[0], columns[2] - columns[1]);
  if (!walled || doors.length > 2 || !(isMaze || Math.max(wall, corridor) < 2.5 * tile)) return dark;
  // The negative of any open map is a box of small floors, so light walls need a lattice, or doors to one floor.
  if (!isDark && !isMaze && pieces > 2) return 0;
  return Math.min(most, doors.length === 2 ? CONVINCING : isDark || isMaze ? 3 : 0);
}

/**
 * The negative of a closed maze has a margin of one tile, which was the outer wall, and a door wherever
 * a wall met that. No route joins two such doors. A tiny grid may be just a part of such a negative.
 */
function mayBeNegative({ width, height }: Picture, { grid, columns, rows, doors }: Tiling): boolean {
  const hasMarginOfOneTile = (cuts: Cuts, side: number): boolean =>
    Math.abs((side - cuts.at(-1)! + cuts[0]) / 2 - (cuts[2] - cuts[1])) < 0.8;
  if (doors.length === 0) return false;
  if (isTiny(grid)) return true;
  return (
    hasMarginOfOneTile(columns, width) &&
    hasMarginOfOneTile(rows, height) &&
    countFloorPieces(grid) >= doors.length
  );
}

function countFloorPieces(grid: Grid): number {
  const unvisited = grid.tiles.slice();
  const steps = sideStepsOf(grid);
  return Array.from(unvisitedTiles(unvisited), (tile) => floodFill(unvisited, steps, [tile])).length;
}

function tiled(kind: string, { drawing, shade }: Candidate, tiling: Tiling): TiledPicture {
  const { grid, columns, rows, thin, walled, ringed, doors } = tiling;
  const size = +((columns[grid.width] - columns[0]) / grid.width).toFixed(1);
  const style = thin ? "thin walls" : size === 1 ? "one pixel a tile" : `${size} pixels a tile`;
  const signs = signsInTiles(tiling);
  const found = findEnds(drawing, signs);
  // `settleEnds` finds the doors of a rectangle for itself, and knows which tile of a wide one to take.
  const isOnRim = ([x, y]: Point): boolean => x * y === 0 || x === grid.width - 1 || y === grid.height - 1;
  const points = !found || (found.points === doors && doors.every(isOnRim)) ? [] : found.points;
  // A cell that is filled in may be a mark in the walls' own colour.
  const hasFilledCell = (): boolean =>
    rows.some(
      (_, y) =>
        y % 2 && y < grid.height && columns.some((_, x) => x % 2 && x < grid.width && !isFloor(grid, x, y)),
    );
  const hasSigns = (): boolean =>
    doors.length > 0 ||
    drawing.marks.some(signs.placeOf) ||
    drawing.blots.some((blot) => drawing.inked.includes(blot)) ||
    (thin && hasFilledCell());
  return {
    grid,
    columns,
    rows,
    starts: points.slice(0, 1),
    goals: points.slice(1),
    readAs: `${kind}, ${style}, ${shade} is wall`,
    endsFrom: found?.name,
    isUnmarked: walled && !ringed && !hasSigns(),
    isSurelyRead() {
      // Part of a coloured route can pass for wall.
      if (!drawing.crisp && (drawing.hasColouredWalls || drawing.hasRoute)) return false;
      if (!thin && shade === "dark")
        return !(drawing.widths[0].steady && drawing.corridor > 3 * drawing.wall);
      // One wall too many cuts a floor in two. Crossings cut it into many pieces.
      const [largest, , ...rest] = floorPiecesOf(grid);
      return rest.flat().length < largest.length / 10;
    },
  };
}

function traced(kind: string, candidates: Candidate[], ends: Ends): Trace & { readAs: string } {
  let refusal: MazeError | undefined;
  for (const { drawing, shade } of candidates) {
    // The negative of a line drawing has corridors too: its lines.
    const floor = candidates.length > 1 && drawing.wall > 2 * drawing.corridor ? undefined : floorOf(drawing);
    if (!floor) continue;
    try {
      return {
        ...trace(drawing, floor, ends),
        readAs: `${kind}, traced through its pixels, ${shade} is wall`,
      };
    } catch (error) {
      if (!(error instanceof MazeError) || ends.from || ends.to) throw error;
      refusal ??= error;
    }
  }
  const advice =
    "It needs clear walls of an even width, inside an outer wall. Crop it, or use a sharper copy.";
  throw refusal ?? new MazeError(`No maze was found in this ${kind}. ${advice}`);
}
