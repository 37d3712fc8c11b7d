import { type ParsedMaze, settleEnds } from "../formats/ends";
import type { PictureKind } from "../formats/input";
import { decodePicture } from "../formats/pictures/decode";
import { readPictureFile, tilesOf } from "../formats/pictures/picture-file";
import type { ReadFlags } from "./options";

/** A picture that has yet to be read, as that depends on what the command needs of it. */
export interface PictureFile {
  readonly bytes: Buffer;
  readonly pictureKind: PictureKind;
}

/** The tiles of a picture. Refuses one that has no square grid. */
export async function readPictureTiles(
  { bytes, pictureKind }: PictureFile,
  { from, to, wall, asMap }: ReadFlags,
): Promise<ParsedMaze> {
  const picture = await decodePicture(bytes, pictureKind, true);
  const reading = readPictureFile(bytes, picture, pictureKind, { wall, asMap });
  return settleEnds(tilesOf(reading, pictureKind, { from, to }), { from, to });
}
