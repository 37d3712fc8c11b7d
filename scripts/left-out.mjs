import { MazeError } from "../src/core/errors";

export function leftOut() {
  throw new MazeError(
    'For a difficulty, shape, mask or text in a browser, import from "maze/full".',
    "BAD_OPTION",
  );
}
