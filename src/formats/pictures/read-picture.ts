import { MazeError, oneOf, option } from "../../core/errors";
import type { Point } from "../../core/grid";
import type { Ends } from "../../core/maze";
import type { Reading } from "../types";
import { colourDistance, COLOURS } from "./colours";
import type { Cuts } from "./reading/cuts";
import { type Drawing, drawingOf, narrowestOf } from "./reading/drawing";
import { sketchOf } from "./reading/ink";
import { floorPiecesOf } from "./reading/outer-wall";
import { colourAt, type Picture, removeTransparency } from "./reading/picture";
import { type TileEnds, tileEndsOf } from "./reading/tile-ends";
import { LostWallsError, type Tiling, tilingOf } from "./reading/tiling";
import { mazeFloorOf, type Trace, trace } from "./reading/trace";

import { isLattice } from "./strokes";

const WALL_NAMES = ["dark", "light", "black", "white"] as const;
/** Colours this close are the same, even after JPEG has been at them. */
const SAME_COLOUR = 45;
/** A tiling this much like a maze needs no comparing with its negative. */
const CONVINCING = 4;

/** A picture that a square grid explains. */
export interface TiledPicture extends Reading, Pick<TileEnds, "ends"> {
  readonly starts: Point[];
  readonly goals: Point[];
  readonly columns: Cuts;
  readonly rows: Cuts;
  /** Whether the lack of a route would be the maze's own, and not a sign of crossings or of a misreading. */
  isSurelyRead(): boolean;
}

/** A picture with no grid, which can only be traced. */
export interface UntiledPicture {
  trace(ends: Ends): Trace & { readonly readAs: string };
}

interface Candidate {
  readonly drawing: Drawing;
  readonly shade: "dark" | "light";
  readonly tiling?: Tiling;
}

/**
 * Reads the maze in a picture, which loses its transparency. `kind` names the file's format in messages.
 * `wall` says whether the walls are dark or light; otherwise they are whichever makes more of a maze.
 */
export function readPicture(picture: Picture, kind: string, wall?: string): TiledPicture | UntiledPicture {
  removeTransparency(picture);
  const candidates: Candidate[] = [];
  let lost: LostWallsError | undefined;
  for (const shade of shadesFor(wall)) {
    const sketch = sketchOf(picture, shade === "light");
    const drawing = sketch && drawingOf(sketch);
    if (!drawing) continue;
    try {
      candidates.push({ drawing, shade, tiling: tilingOf(drawing) });
      if (likenessOf(candidates.at(-1)!) >= CONVINCING) break;
    } catch (error) {
      if (!(error instanceof LostWallsError)) throw error;
      lost = error;
    }
  }
  // Walls that seem lost do not matter if they belong to the negative of a clear maze.
  if (lost && !candidates.some((candidate) => likenessOf(candidate) >= CONVINCING)) throw lost;
  if (candidates.length === 0) {
    throw new MazeError(
      `This ${kind} is all one colour, so it shows no maze. Walls must stand out from the floor.`,
    );
  }
  candidates.sort((one, other) => likenessOf(other) - likenessOf(one));
  const [best] = candidates;
  if (best.tiling) return tiled(picture, kind, best, best.tiling);
  return { trace: (ends) => traced(picture, kind, candidates, ends) };
}

function shadesFor(wall?: string): Candidate["shade"][] {
  if (wall === undefined) return ["dark", "light"];
  const name = oneOf(`${option("wall")} for a picture`, wall.toLowerCase(), WALL_NAMES);
  return name === "dark" || name === "black" ? ["dark"] : ["light"];
}

/** The negative of a maze has thick walls, a broken outer wall, or a corridor where the outer wall should be. */
function likenessOf({ drawing, tiling, shade }: Candidate): number {
  const { wall, corridor } = narrowestOf(drawing.widths);
  const dark = Number(shade === "dark");
  if (!tiling) return dark && 3 * wall < corridor ? CONVINCING : dark + Number(wall < corridor) * 1.5;
  const { walled, ringed, doors, thin, columns, grid } = tiling;
  if (ringed) return 0.5 * dark + Number(floorPiecesOf(grid).length === 1) + Number(thin);
  if (thin) return walled && doors.length <= 2 ? CONVINCING : 2.5;
  const isOneTileWide =
    Math.max(wall, corridor) < 2.5 * Math.max(columns[1] - columns[0], columns[2] - columns[1]);
  // The negative of any open map is a closed box, so light walls need doors or a lattice too.
  const isMaze =
    walled &&
    isOneTileWide &&
    (doors.length === 2 || (doors.length < 2 && (dark || (isLattice(grid) && grid.width > 5))));
  return isMaze ? 3 + Number(doors.length === 2) : dark;
}

function tiled(picture: Picture, kind: string, { drawing, shade }: Candidate, tiling: Tiling): TiledPicture {
  const { grid, columns, rows, thin } = tiling;
  const { marks, areOwn } = orderedMarks(picture, drawing);
  const size = +((columns[grid.width] - columns[0]) / grid.width).toFixed(1);
  const style = thin ? "thin walls" : size === 1 ? "one pixel a tile" : `${size} pixels a tile`;
  const { wall, corridor } = narrowestOf(drawing.widths);
  // One wall too many cuts a floor in two. Crossings cut it into many pieces.
  const isSurelyRead = (): boolean => {
    if (!thin) return !(drawing.widths[0].steady && corridor > 3 * wall);
    const sizes = floorPiecesOf(grid).map((piece) => piece.length);
    return sizes.slice(2).reduce((sum, size) => sum + size, 0) < sizes[0] / 10;
  };
  const ends = tileEndsOf(drawing, tiling, marks, areOwn);
  return { grid, columns, rows, ...ends, isSurelyRead, readAs: `${kind}, ${style}, ${shade} is wall` };
}

function traced(
  picture: Picture,
  kind: string,
  candidates: Candidate[],
  ends: Ends,
): Trace & { readAs: string } {
  let refusal: MazeError | undefined;
  for (const { drawing, shade } of candidates) {
    // The negative of a line drawing has corridors too: its lines.
    const { wall, corridor } = narrowestOf(drawing.widths);
    const floor = candidates.length > 1 && wall > 2 * corridor ? undefined : mazeFloorOf(drawing);
    if (!floor) continue;
    try {
      const found = trace(drawing, floor, orderedMarks(picture, drawing).marks, ends);
      return { ...found, readAs: `${kind}, traced through its pixels, ${shade} is wall` };
    } catch (error) {
      if (!(error instanceof MazeError) || ends.from || ends.to) throw error;
      refusal ??= error;
    }
  }
  throw (
    refusal ??
    new MazeError(
      `No maze was found in this ${kind}. It needs clear walls of an even width, inside an outer wall. ` +
        "Crop it to the maze, or use a larger or sharper copy.",
    )
  );
}

/** Programs disagree on whether red or green starts, so the first mark in reading order does, unless the colours are this program's own. */
function orderedMarks(picture: Picture, drawing: Drawing): { marks: Point[]; areOwn: boolean } {
  const marks = drawing.marks.toSorted((one, other) => one[1] - other[1] || one[0] - other[0]);
  const drawnIn = (colour: number): Point[] =>
    marks.filter(
      ([x, y]) =>
        colourDistance(colourAt(picture, Math.round(y) * picture.width + Math.round(x)), colour) <
        SAME_COLOUR,
    );
  const [starts, goals] = [drawnIn(COLOURS.start), drawnIn(COLOURS.goal)];
  const areOwn = starts.length === 1 && goals.length > 0;
  return { marks: areOwn ? [...starts, ...goals] : marks, areOwn };
}
