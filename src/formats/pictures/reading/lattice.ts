import { contains, FLOOR, isFloor, tileAt, WALL } from "../../../core/grid";
import { isLattice } from "../strokes";
import { type Box, boxOf, isFull, sidesOf, trimmed } from "./box";
import { type Cuts, edgesOf, linesOf, profilesOf, shareOnCuts, wallWidthOf } from "./cuts";
import { INK, type Sketch } from "./ink";
import { gapsOf, sumOf } from "./numbers";
import { fitOf, type GridFit } from "./outer-wall";
import { isShrunkLattice } from "./shrinking";
import {
  cellsAndSides,
  FAINT,
  hasSolidCell,
  hasStrayLines,
  LINE,
  MIXED,
  sampledTiles,
  type Tiles,
} from "./tiles";
import { widthsOf } from "./widths";

/** The maze of cells in a box, whatever the widths of its walls and corridors. */
export function latticeIn(sketch: Sketch, box: Box): GridFit | undefined {
  const tiles = (sketch.exact && tilesByEdges(sketch, box)) || tilesByLines(sketch, box);
  const isThin = ([outside, inside, next]: Cuts): boolean => next - inside > 1.5 * (inside - outside);
  return tiles && ([tiles.columns, tiles.rows].every(isThin) ? asLines(tiles) : asBlocks(tiles));
}

/** Blocks with no outer wall are a map, and narrow gaps with many doors are only the ruling between its tiles. */
function asBlocks(tiles: Tiles): GridFit | undefined {
  const [[width, cell], [height]] = [tiles.columns, tiles.rows].map(gapsOf);
  const isBlock = width < 4 * height && height < 4 * width;
  const fit = isBlock && isLattice(tiles.grid) ? fitOf(tiles, "blocks") : undefined;
  if (!fit?.walled || (width > 2 * cell && fit.doors.length > 2)) return undefined;
  return { ...fit, isShrunk: isShrunkLattice(tiles, false) };
}

/** Lines that shut in every cell are only ruling. */
function asLines(tiles: Tiles): GridFit | undefined {
  const { grid } = tiles;
  const isWall = (x: number, y: number): boolean => contains(grid, x, y) && !isFloor(grid, x, y);
  for (let y = 0; y < grid.height; y += 2) {
    for (let x = 0; x < grid.width; x += 2) {
      // A post stands wherever a wall ends, even if the pen stopped short of it or a mark hides it.
      const endsWall = isWall(x - 1, y) || isWall(x + 1, y) || isWall(x, y - 1) || isWall(x, y + 1);
      if (endsWall) grid.tiles[tileAt(grid, x, y)] = WALL;
    }
  }
  const isShrunk = isShrunkLattice(tiles, true);
  const fit = fitOf(tiles, "lines");
  return 2 * fit.floors.length >= sumOf(fit.floors) ? undefined : { ...fit, isShrunk };
}

/** Cuts at every edge, if that gives walls and cells that take turns and each keep their width to within a pixel. */
function tilesByEdges(sketch: Sketch, box: Box): Tiles | undefined {
  const [columns, rows] = profilesOf(sketch, box).map(edgesOf);
  const isEven = (cuts: Cuts): boolean =>
    cuts.length > 5 &&
    gapsOf(cuts).every((gap, at, gaps) => Math.abs(gap - gaps[2 - (at % 2)]) <= Number(cuts.length > 8));
  const tiles = isEven(columns) && isEven(rows) ? sampledTiles(sketch, columns, rows) : undefined;
  return tiles && isLattice(tiles.grid) ? tiles : undefined;
}

/** Cuts along evenly spaced lines of walls, if drawing those back would give the picture. A margin of ink is left out. */
function tilesByLines(sketch: Sketch, outer: Box): Tiles | undefined {
  const box = trimmed(sketch, INK, isFull, outer);
  const widths = widthsOf(sketch, box);
  const [columns, rows] = profilesOf(sketch, box).map((profile, axis) => {
    const wall = wallWidthOf(profile) || widths.wall;
    const lines = linesOf(profile, wall, wall + widths.corridor / 4, sketch.exact);
    const [first, last, cell] = [lines[0], lines.at(-1)!, lines[1] - lines[0] - wall];
    // An outer wall is in the box or was trimmed off it, unless it is a line just off the picture, as many programs draw it.
    const [before, after] = axis ? (["top", "bottom"] as const) : (["left", "right"] as const);
    const slackAt = (side: keyof Box): number =>
      cell > 1.5 * wall && (box[side] !== outer[side] || box[side] === boxOf(sketch)[side]) ? 2 : 0;
    const isInBox = first >= outer[before] - slackAt(before) && last <= outer[after] + slackAt(after);
    const fillsBox = Math.max(first - profile.from, profile.to - last) < 3 * wall + 2;
    if (!isInBox || !fillsBox || lines.length < (sketch.exact ? 3 : 4) || cell < 1) return undefined;
    const cuts = lines.flatMap((line) => [line - wall / 2, line + wall / 2]);
    // So few pixels would fit almost any grid roughly.
    const isTiny = cell < 2.5 || sidesOf(box)[0] < 32;
    if (isTiny) return sketch.exact && shareOnCuts(profile, cuts, 0) === 1 ? cuts : undefined;
    return shareOnCuts(profile, cuts, 1.05 + cell / 20) > 0.8 ? cuts : undefined;
  });
  const grid = columns && rows && cellsAndSides(sketch, box, columns, rows);
  if (!grid || grid.tiles.includes(MIXED) || hasStrayLines(grid, FLOOR, [FAINT]) || hasSolidCell(grid))
    return undefined;
  const tiles = grid.tiles.map((tile) => (tile === WALL || tile === LINE ? WALL : FLOOR));
  return { grid: { ...grid, tiles }, columns, rows };
}
