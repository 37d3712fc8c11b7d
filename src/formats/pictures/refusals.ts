// The messages that more than one use of a picture's tiles gives.
import { MazeError, option } from "../../core/errors";
import type { Grid } from "../../core/grid";

export function unsurePicture(kind: string): MazeError {
  return new MazeError(
    `This ${kind} was not read surely. It may have crossings, which cannot be followed, lines that are not walls, or walls that blur has hidden.`,
  );
}

export function askForEnds({ width, height }: Grid): string {
  return `Give ${option("from")} and ${option("to")} as column,row in its ${width}x${height} tiles, from 0.`;
}
