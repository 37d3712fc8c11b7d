import { MazeError, option } from "../../../core/errors";
import { FLOOR, type Grid, isFloor, tileAt } from "../../../core/grid";
import { areaOf, type Box, boxOf, drawnPartOf, trimmed } from "./box";
import { edgeCuts, type Profile, profilesOf } from "./cuts";
import type { Sketch } from "./ink";
import { gapsOf, greatestCommonDivisor, sumOf } from "./numbers";
import { floorSizesOf } from "./outer-wall";
import { gridFrom, pixelTiles, type Tiles } from "./tiles";

export class LostWallsError extends MazeError {
  constructor() {
    super(
      "This picture is too small to be sure of, or lost some walls when it was resized. Use the original, " +
        `or a larger copy. If it is a map at one pixel a tile, give ${option("asMap", true)}.`,
    );
  }
}

/**
 * Shrinking can drop a hairline, and with it every wall in one column or row of a lattice. A line that is
 * empty by design keeps its posts, and has a whole number of pixels between it and the next.
 */
export function hasLostLine({ grid, columns, rows }: Tiles, box: Box, exact: boolean): boolean {
  const isResized =
    exact &&
    [columns, rows].map(gapsOf).some((gaps) => gaps.some((gap, at) => gap !== Math.round(gaps[at % 2])));
  return [columns, rows].some((cuts, axis) => {
    const [from, to, length] = axis ? [box.top, box.bottom, grid.width] : [box.left, box.right, grid.height];
    const isLost = (line: number): boolean => {
      if ((exact && cuts[line + 1] < from + 0.6) || (isResized && cuts[line] > to - 0.6)) return true;
      let lacksPost = false;
      for (let along = 0; along < length; along++) {
        const isOpen = axis ? isFloor(grid, along, line) : isFloor(grid, line, along);
        if (along % 2 === 0) lacksPost ||= isOpen;
        else if (!isOpen) return false;
      }
      return isResized || lacksPost;
    };
    const areHairlines = gapsOf(cuts).every((gap, line) => line % 2 === 1 || gap < 1.01);
    return areHairlines && cuts.some((_, line) => line % 2 === 0 && isLost(line));
  });
}

/** Counts over the part of a grid that is drawn on. */
interface Texture {
  /** The walls in each column and in each row. */
  readonly columns: Int32Array;
  readonly rows: Int32Array;
  /** Where a wall is beside floor, and where two walls meet at a corner alone. */
  readonly edges: number;
  readonly corners: number;
}

/**
 * Whether a sharp picture is no map, but what resizing has left of a maze. Whatever lines that drops or doubles,
 * the rest are still lines of wall or lines of cells. Two of the first cross at a post and two of the second on
 * floor, so much of the picture is forced, and the remainder is as rough as the tosses of a coin.
 */
export function isResizedMaze(sketch: Sketch): boolean {
  const { grid } = pixelTiles(sketch, boxOf(sketch));
  const texture = textureOf(grid, drawnPartOf(grid));
  if (isNoise(grid, texture)) return true;
  const [area, forced] = [texture.columns.length * texture.rows.length, mostForced(texture)];
  // A small or sparse map can split by chance, so it takes more to refuse one.
  const leastForced = area < 110 ? 0.45 : 0.25;
  const leastRough = area < 2000 && forced < 0.75 * area ? 0.65 : 0.45;
  return (
    forced > leastForced * area && texture.edges > leastRough * (area - forced) && !isInStep(sketch, grid)
  );
}

function textureOf(grid: Grid, { left, top, right, bottom }: Box): Texture {
  const { tiles, stride } = grid;
  const [columns, rows] = [new Int32Array(right - left), new Int32Array(bottom - top)];
  let [edges, corners] = [0, 0];
  for (let y = 0; y < rows.length; y++) {
    for (let x = 0, tile = tileAt(grid, left, top + y); x < columns.length; x++, tile++) {
      columns[x] += 1 - tiles[tile];
      rows[y] += 1 - tiles[tile];
      const across = x && tiles[tile] ^ tiles[tile - 1];
      const down = y && tiles[tile] ^ tiles[tile - stride];
      edges += across + down;
      corners += across & down & (tiles[tile - 1] ^ tiles[tile - stride - 1]);
    }
  }
  return { columns, rows, edges, corners };
}

/** Close to half size, only the tosses may be left: a small field of noise, or a patch of it with no wall round it. */
function isNoise(grid: Grid, { columns, rows, corners }: Texture): boolean {
  const area = columns.length * rows.length;
  if (area >= 1500 || corners <= area / 25 || floorSizesOf(grid).length < 2) return false;
  const inked = trimmed(grid, boxOf(grid), (tile) => tile === FLOOR);
  const isRoom = areaOf(inked) === (columns.length + 2) * (rows.length + 2);
  const bias = Math.abs(sumOf([...rows]) / area - 0.5);
  return bias < (!isRoom && area < 0.6 * areaOf(boxOf(grid)) ? 0.2 : 0.11);
}

/** Lines that keep a whole pitch from the picture's corner on have at most been cut off at the far sides. */
function isInStep(sketch: Sketch, grid: Grid): boolean {
  const keepsPitch = (profile: Profile): boolean => {
    const edges = edgeCuts(profile).slice(1, -1);
    // Of the two edges of a hairline, only the first lies on the pitch.
    const hairlinePitch = (second: Uint32Array): number =>
      edges.map((at) => at - Math.sign(second[at])).reduce(greatestCommonDivisor, 0);
    return (
      edges.reduce(greatestCommonDivisor, 0) > 1 ||
      Math.max(hairlinePitch(profile.begins), hairlinePitch(profile.ends)) > 16
    );
  };
  const postsAndCells = gridFrom(grid.width, grid.height, (x, y) =>
    x % 2 === y % 2 ? x % 2 : Number(isFloor(grid, x, y)),
  );
  return (
    Buffer.compare(postsAndCells.tiles, grid.tiles) === 0 ||
    profilesOf(sketch, boxOf(sketch)).every(keepsPitch)
  );
}

/**
 * The most tiles that any split into lines of wall and lines of cells forces, given the walls in each line. By the
 * Gale-Ryser theorem, the fullest columns can be the lines of wall only if the rows could give them no more.
 */
function mostForced({ columns, rows }: Texture): number {
  let most = 0;
  const fullest = columns.toSorted().reverse();
  for (let lines = 0, held = 0; lines <= columns.length; held += fullest[lines++]) {
    if (held < rows.reduce((sum, walls) => sum + Math.min(walls, lines), 0)) continue;
    const forcedIn = (walls: number): number =>
      Math.max(walls >= lines ? lines : 0, walls <= lines ? columns.length - lines : 0);
    const forced = rows.reduce((sum, walls) => sum + forcedIn(walls), 0);
    most = Math.max(most, forced);
  }
  return most;
}
