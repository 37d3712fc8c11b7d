import { MazeError } from "../src/core/errors";

export function needsShapes() {
  throw new MazeError('For shapes, masks and words in a browser, import from "maze/shapes".', "BAD_OPTION");
}
