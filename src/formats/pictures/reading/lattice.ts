import { isLattice } from "../strokes";
import { type Box, marginOf, sidesOf } from "./box";
import { alternatingCuts, latticeCuts, profilesOf } from "./cuts";
import { GREY, type Sketch, SMEARED } from "./ink";
import { sumOf } from "./numbers";
import { fillOutside, fitOf, floorSizesOf, type GridFit, shapeDoorsOf, withoutMargin } from "./outer-wall";
import { hasLostLine, LostWallsError } from "./resizing";
import { checkedTiles, isThin, sampledTiles, type Tiles } from "./tiles";
import { lesserOf, type Widths, widthsOf } from "./widths";

/** The maze of cells in a box, whatever the widths of its walls and corridors. A margin of ink is left out. */
export function latticeIn(sketch: Sketch, box: Box): GridFit | undefined {
  const widths = widthsOf(sketch, box);
  const inner = withoutMargin(sketch, box, lesserOf(widths));
  const fit = latticeFilling(sketch, inner, widths);
  // A ring inside an outer wall of another width is the outer wall of the maze's negative.
  if (fit?.ringed && Math.abs(fit.columns[0] - box.left) > 1) return undefined;
  // Smoothing can hide a door in a hairline that has a margin of ink behind it.
  const mayHideDoors = !sketch.exact && widths[0].wall < 3 && marginOf(box, inner) > 2;
  if (fit && fit.doors.length < 2 && mayHideDoors) return undefined;
  const hasMargin = sumOf(sidesOf(inner)) < sumOf(sidesOf(box));
  return hasMargin && !fit?.isMaze ? (latticeFilling(sketch, box, widths) ?? fit) : fit;
}

function latticeFilling(sketch: Sketch, box: Box, widths: Widths[]): GridFit | undefined {
  const tiles = latticeTiles(sketch, box, widths);
  if (!tiles || !isThin(tiles)) return tiles && fitOf(tiles, true);
  // Smoothing only fades a line, so an empty one in a narrow maze is then by design.
  const isWide = Math.min(tiles.grid.width, tiles.grid.height) > 20;
  if ((sketch.exact || isWide) && hasLostLine(tiles, box, sketch.exact)) throw new LostWallsError();
  if (!fillOutside(tiles.grid)) return fitOf(tiles, true);
  // Walls that a shadow has turned grey, or that blur has faded, leave a blank that looks like the outside of a shape.
  return sketch.pens.includes(GREY) || (!sketch.exact && widths[0].corridor < SMEARED)
    ? undefined
    : fitOf(tiles, true, shapeDoorsOf(tiles.grid));
}

/** Reads a box as walls and cells that take turns: by its exact edges if it can, and otherwise allowing for blur. */
function latticeTiles(sketch: Sketch, box: Box, widths: Widths[]): Tiles | undefined {
  const profiles = profilesOf(sketch, box);
  for (const slack of sketch.crisp ? [0, 1] : []) {
    const [columns, rows] = profiles.map((profile) => alternatingCuts(profile, slack));
    if (!columns || !rows || columns.length % 2 === 1 || rows.length % 2 === 1) continue;
    // Any edges fit tiles of one pixel, which a picture with noise in it does not have.
    if (!sketch.exact && [columns, rows].some((cuts) => cuts[2] - cuts[1] === 1)) continue;
    // A doubled line or two is as likely to be a lost one, or part of a map.
    if (slack > 0 && sumOf(sidesOf(box)) < columns.length + rows.length + 2) continue;
    const tiles = sampledTiles(sketch, columns, rows);
    if (isLattice(tiles.grid)) return tiles;
  }
  const [columns, rows] = profiles.map((profile, axis) => latticeCuts(profile, widths[axis], sketch.exact));
  if (!columns || !rows) return undefined;
  // A few cells of a few pixels each can fit by chance.
  const cells = (columns.length / 2 - 1) * (rows.length / 2 - 1);
  if (cells < 9 || (cells <= 16 && columns[2] - columns[1] < 6)) return undefined;
  const thin = isThin({ columns, rows });
  const tiles = checkedTiles(sketch, box, columns, rows, thin);
  if (!tiles || !(isLattice(tiles.grid) || (thin && widths.every(({ steady }) => steady)))) return undefined;
  // Lines that shut in every cell are only ruling.
  const floors = floorSizesOf(tiles.grid);
  return 2 * floors.length < sumOf(floors) ? tiles : undefined;
}
