import { MazeError } from "../../core/errors";
import { columnOf, type Point, rowOf } from "../../core/grid";
import type { Ends } from "../../core/maze";
import { type Solution, solve, type SolveOptions } from "../../solve/solve";
import { type ParsedMaze, settleEnds } from "../ends";
import type { PictureKind } from "../input";
import type { PictureHints } from "../types";
import { decodePicture } from "./decode";
import type { Answer } from "./draw-answer";
import { readPictureFile, tilesOf } from "./picture-file";
import { askForEnds, unsurePicture } from "./refusals";
import type { TiledPicture } from "./tiled-picture";
import { type Picture, removeTransparency } from "./picture";

export type PictureOptions = Omit<SolveOptions, keyof Ends> & Ends & PictureHints;

/** The answer to a picture. It has no `pixels` where there is no route. */
export interface SolvedPicture extends Answer {
  /** The picture as it is shown, to draw the answer on. */
  shown(): Promise<Picture>;
  readonly readAs: string;
  readonly endsFrom: string;
  /** Present where a square grid explains the picture. */
  readonly tiles?: { readonly maze: ParsedMaze; readonly solution: Solution };
}

/** `from` and `to` are tiles where the picture has a grid, and pixels where it is traced. */
export async function solvePicture(
  bytes: Uint8Array,
  kind: PictureKind,
  { wall, asMap, ...options }: PictureOptions = {},
): Promise<SolvedPicture> {
  const picture = await decodePicture(bytes, kind, true);
  const reading = readPictureFile(bytes, picture, kind, { wall, asMap });
  const { zoom } = picture;
  const scaled = ([x, y]: Point, factor: number): Point => [
    (x + 0.5) * factor - 0.5,
    (y + 0.5) * factor - 0.5,
  ];
  const [from, to] = [options.from, options.to].map((pixel) => pixel && scaled(pixel, zoom));
  const answer = "trace" in reading ? reading.trace({ from, to }) : solveTiles(reading, kind, options);
  const toTenths = (value: number): number => Math.round(10 * value) / 10;
  return {
    ...answer,
    pixels: answer.pixels.map((pixel) => scaled(pixel, 1 / zoom)).map(([x, y]) => [toTenths(x), toTenths(y)]),
    corridor: answer.corridor / zoom,
    shown: async () => {
      const shown = zoom === 1 ? picture : await decodePicture(bytes, kind);
      removeTransparency(shown);
      return shown;
    },
  };
}

function solveTiles(
  reading: TiledPicture,
  kind: PictureKind,
  { from, to, ...options }: PictureOptions,
): Omit<SolvedPicture, "shown"> {
  const { grid, columns, rows, endsInCorners, isSurelyRead } = reading;
  const areEndsKnown = reading.endsFrom !== undefined || (from && to);
  if (!areEndsKnown && !endsInCorners) {
    throw new MazeError(
      `This ${kind} shows a grid, but not two marks or two doors for its ends. ${askForEnds(grid)}`,
    );
  }
  const settled = settleEnds(tilesOf(reading, kind, { from, to }), { from, to });
  const maze =
    reading.starts.length === 0 || reading.goals.length > 1 || from || to
      ? settled
      : { ...settled, endsFrom: reading.endsFrom! };
  const solution = solve(maze, options);
  if (!isSurelyRead(solution.solved)) throw unsurePicture(kind);
  if (!solution.solved && !areEndsKnown) {
    throw new MazeError(`This ${kind} shows no ends, and no route joins its corners. ${askForEnds(grid)}`);
  }
  const middle = (cuts: number[], at: number): number => (cuts[at] + cuts[at + 1] - 1) / 2;
  const pixels: Point[] = [];
  solution.route.forEach((tile, at, route) => {
    const goesStraightOn = tile - route[at - 1] === route[at + 1] - tile;
    if (!goesStraightOn)
      pixels.push([middle(columns, columnOf(grid, tile)), middle(rows, rowOf(grid, tile))]);
  });
  const corridor = Math.min(...[columns, rows].map((cuts) => (cuts[2] ?? cuts[1] + 1) - cuts[1]));
  return { pixels, corridor, readAs: maze.readAs, endsFrom: maze.endsFrom, tiles: { maze, solution } };
}
