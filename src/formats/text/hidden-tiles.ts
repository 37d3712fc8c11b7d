import { MazeError } from "../../core/errors";
import { contains, FLOOR, type Grid, type Point, tileAt, WALL } from "../../core/grid";
import { solve } from "../../solve/solve";
import { takePiece } from "../pictures/reading/pieces";
import type { Reading } from "../types";
import type { Blocks } from "./part-blocks";

/**
 * A mark among half blocks fills its whole character, and so hides a tile beside its own. That is
 * whichever of wall and floor makes a perfect maze. In any other maze it must not change the answer.
 */
export function withHiddenTiles({ grid, starts, goals }: Reading, blocks: Blocks): Grid {
  const marks = [...starts.slice(0, 1), ...goals.slice(0, 1)];
  const hidden = marks.flatMap(blocks.hiddenBy).filter((tile) => contains(grid, ...tile));
  if (hidden.length === 0) return grid;
  // Bit n of a choice is what the nth hidden tile is.
  const gridFor = (choice: number): Grid => {
    const tiles = grid.tiles.slice();
    hidden.forEach((tile, at) => (tiles[tileAt(grid, ...tile)] = (choice >> at) & 1 ? FLOOR : WALL));
    return { ...grid, tiles };
  };
  const all = [...Array(2 ** hidden.length).keys()];
  const perfect = all.filter((choice) => isPerfect(gridFor(choice)));
  const choices = perfect.length > 0 ? perfect : all.toReversed();
  const [start, goal] = marks as [Point, Point?];
  const answers = choices.map((choice) => goal && solve({ ...gridFor(choice), start, goal }));
  const costs = new Set(answers.filter((answer) => answer?.solved).map((answer) => answer!.cost));
  if (costs.size <= 1) return gridFor(choices[0]);
  throw new MazeError(
    `${blocks.placeOf(...start)}: this mark or the other may hide a wall in its character, and the route depends on it.\n` +
      "Draw the blocks there, and give the ends with --from and --to.",
  );
}

/** Whether the floor is in one piece, with no loops. */
function isPerfect({ tiles, stride }: Grid): boolean {
  let [floors, links] = [0, 0];
  for (let tile = 0; tile < tiles.length - stride; tile++) {
    floors += tiles[tile];
    links += tiles[tile] * (tiles[tile + 1] + tiles[tile + stride]);
  }
  return links === floors - 1 && takePiece(tiles, stride, tiles.indexOf(FLOOR)).length === floors;
}
