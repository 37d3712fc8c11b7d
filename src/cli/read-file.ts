import { existsSync, statSync } from "node:fs";
import { MazeError, printable } from "../core/errors";
import type { Grid } from "../core/grid";
import { LIMITS } from "../core/limits";
import { reasonOf } from "../core/system-errors";
import { OUTLINE_NAMES } from "../generate/outlines/names";
import { isTerminal, readUpTo, STDIN } from "./streams";

export const STANDARD_INPUT = "-";

/** The grid in a mask's file, or the name of a built-in outline. A file wins over a name. */
export async function readMask(path: string): Promise<Grid | string> {
  const isWord = /^[a-z]+$/i.test(path);
  if (isWord && !statSync(path, { throwIfNoEntry: false })?.isFile()) {
    const name = OUTLINE_NAMES.find((outline) => outline === path.toLowerCase());
    if (name) return name;
    if (!existsSync(path)) {
      throw new MazeError(
        `"${path}" is neither a file nor an outline. The outlines are: ${OUTLINE_NAMES.join(", ")}.`,
      );
    }
  }
  const bytes = await readBytes(path);
  const pictureKind = (await import("../formats/input")).pictureKindOf(bytes);
  if (!pictureKind) return (await import("../formats/mask")).parseMask(bytes);
  const { decodePicture } = await import("../formats/pictures/decode");
  const { maskOf } = await import("../formats/pictures/mask-picture");
  return maskOf(await decodePicture(bytes, pictureKind));
}

export async function readBytes(path: string): Promise<Buffer> {
  const isPiped = path === STANDARD_INPUT;
  const name = isPiped ? "Standard input" : `"${printable(path)}"`;
  if (isPiped && isTerminal(STDIN)) {
    throw new MazeError("Nothing is piped in. Name a file or a code, or try: maze generate | maze solve");
  }
  const bytes = await readUpTo(LIMITS.inputBytes, isPiped ? STDIN : path).catch((error) => {
    throw new MazeError(`${name} cannot be read: ${reasonOf(error)}. Check the name and try again.`);
  });
  if (!bytes) throw new MazeError(`${name} is too large. The limit is ${LIMITS.inputBytes / 2 ** 20} MiB.`);
  if (bytes.length === 0) throw new MazeError(`${name} is empty. "maze generate" makes a maze to try.`);
  return bytes;
}
