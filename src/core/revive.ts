// JSON has no typed arrays: it writes one as an object with a key for each index.
import { describeValue, MazeError } from "./errors";
import type { Grid } from "./grid";

/** Returns the grid itself, or a whole one if it has been through JSON. Refuses anything else. */
export function reviveGrid<Kind extends Grid>(grid: Kind): Kind {
  const { width, height, stride, tiles, costs } = (grid ?? {}) as Grid;
  if (!tiles || stride !== width + 2 || !Number.isInteger(height)) {
    throw new MazeError(
      `Expected a maze from generate or parse, not ${describeValue(grid)}. parse takes text, rows or a maze's JSON.`,
    );
  }
  const length = stride * (height + 2);
  if (!(length - 1 in tiles) || (costs && !(length - 1 in costs))) {
    throw new MazeError(`This maze is damaged: it has too few tiles for its size of ${width}x${height}.`);
  }
  if (ArrayBuffer.isView(tiles) && (!costs || ArrayBuffer.isView(costs))) return grid;
  return {
    ...grid,
    tiles: copyInto(new Uint8Array(length), tiles),
    costs: costs && copyInto(new Float64Array(length), costs),
  };
}

/** Fills `array` from anything that has numbers at the same indices. */
export function copyInto<List extends Uint8Array | Int32Array | Float64Array>(
  array: List,
  source: Readonly<Record<number, number>>,
): List {
  for (let at = 0; at < array.length; at++) array[at] = source[at];
  return array;
}
