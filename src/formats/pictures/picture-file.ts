import { MazeError } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import type { Ends } from "../../core/maze";
import { grouped } from "../../core/words";
import type { PictureKind } from "../input";
import type { PictureHints, Reading } from "../types";
import { readOwnPicture } from "./own-picture";
import { notedLayout } from "./png-file";
import type { UntiledPicture } from "./read-picture";
import type { Picture } from "./picture";
import { askForEnds } from "./refusals";
import type { TiledPicture } from "./tiled-picture";

// eslint-disable-next-line @typescript-eslint/no-require-imports -- this program's own PNGs have no need of it
const reader = (): typeof import("./read-picture") => require("./read-picture");

/** Reads a decoded file by the note of its layout if it has one, and otherwise by its pixels alone. */
export function readPictureFile(
  bytes: Uint8Array,
  picture: Picture,
  kind: PictureKind,
  hints: PictureHints,
): TiledPicture | UntiledPicture {
  const layout = hints.wall === undefined && !hints.asMap ? notedLayout(bytes) : undefined;
  const own = layout && readOwnPicture(picture, layout);
  if (own) return own;
  if (Math.max(picture.width, picture.height) > LIMITS.pngSide) {
    throw new MazeError(
      `This ${kind} of ${picture.width}x${picture.height} pixels is too long. The limit is ${grouped(LIMITS.pngSide)} a side.`,
      "TOO_LARGE",
    );
  }
  return reader().readPicture(picture, kind, hints);
}

/** The tiles of a picture, for all that needs them: playing, converting and counting. */
export function tilesOf(
  picture: TiledPicture | UntiledPicture,
  kind: PictureKind,
  { from, to }: Ends,
): Reading {
  if ("trace" in picture) {
    throw new MazeError(
      `This ${kind} has no square grid, so it cannot be read as tiles. If it shows a maze, "maze solve" can trace it.`,
    );
  }
  const { grid, starts, goals, readAs } = picture;
  if (picture.mayHideEnds && !(from && to))
    throw new MazeError(`This ${kind} is too blurred to show its ends. ${askForEnds(grid)}`);
  return { grid, starts, goals, readAs };
}
