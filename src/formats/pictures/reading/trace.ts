import { sideStepsOf } from "../../../core/directions";
import { MazeError, option } from "../../../core/errors";
import { floodFill, STOP } from "../../../core/flood-fill";
import { type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { counted } from "../../../core/words";
import { solve } from "../../../solve/solve";
import { distanceBetween, type DrawnMarks, findEnds, type FoundEnds } from "./ends";
import { type Floor, floorOf, PASSAGES, passableOf } from "./floor";
import { distanceTransform, STRAIGHT } from "./floor-plan";
import { BLOT, FAINT } from "./ink";
import { meanOf } from "./numbers";
import { LostWallsError } from "./resizing";
import type { Sheet } from "./sheet";
import { awayFrom, checkWalls, crossesNoWall, hasFadedDoor, isThroughMaze, kindsOn } from "./trace-checks";

/** A step beside a wall costs this much more than one down the middle of a corridor. */
const WALL_COST = 12;
const FAINT_OR_BLOT = (1 << FAINT) | (1 << BLOT);

/** A route through a picture that has no grid. */
export interface Trace {
  readonly pixels: Point[];
  readonly endsFrom: string;
  /** The width of a corridor in pixels. */
  readonly corridor: number;
}

/** Gives nothing if the sheet shows no maze. */
export function trace(sheet: Sheet, marks: DrawnMarks, given: Ends): Trace | undefined {
  const floor = floorOf(sheet);
  if (!floor) return undefined;
  checkWalls(sheet, marks);
  const { points, name } = endsOf(floor, marks, given);
  const kinds = kindsOn(sheet, floor);
  const clear = floor.grid.tiles.map((tile, at) => (kinds[at] & FAINT_OR_BLOT ? WALL : tile));
  if (hasFadedDoor(sheet, floor, clear, points)) throw new LostWallsError();
  for (const passage of PASSAGES) {
    const passable = passableOf(floor, passage);
    const direct = search(floor, passable, points);
    const [ground, route] = (direct && roundFaintLines(floor, clear, passable, direct)) ?? [];
    if (!ground || !route || !crossesNoWall(sheet, ground, kinds, route, points)) continue;
    const line = smoothed(ground, route);
    if (!given.from && !given.to && !isThroughMaze(floor, line, points))
      throw unclearEnds("ends with next to no maze between them");
    const { box, scale, usualRoom } = floor;
    const pixels = line.map(([x, y]): Point => [
      box.left + (x + 0.5) * scale - 0.5,
      box.top + (y + 0.5) * scale - 0.5,
    ]);
    return { pixels, endsFrom: name, corridor: (2 * usualRoom * scale) / STRAIGHT };
  }
  throw new MazeError(
    `No way could be traced between ${name}. The maze may have crossings, which cannot be followed, ` +
      "or the picture may be too small or too blurred to show every passage.",
  );
}

/** An end that is not given is the one that the picture shows, apart from the end that is. */
function endsOf(floor: Floor, marks: DrawnMarks, { from, to }: Ends): FoundEnds {
  const [start, goal] = [from, to].map((pixel) => {
    const place = pixel && floor.placeOf(pixel);
    if (place || !pixel) return place;
    const where = `${pixel.map(Math.round)} is on a wall or outside the maze`;
    throw new MazeError(
      `This picture has no grid, so its ends are pixels, and ${where}. Choose the middle of a corridor.`,
      "IN_WALL",
    );
  });
  if (start && goal) return { points: [start, goal], name: `${option("from")} and ${option("to")}` };
  const [given, found] = [start ?? goal, findEnds(marks, floor)];
  if (!given && found) return found;
  const others = (found?.points ?? floor.doors).filter(
    (end) => given && distanceBetween(end, given) > floor.near,
  );
  if (!given || (others.length !== 1 && !found)) throw unclearEnds(counted(floor.doors.length, "door"));
  const name = `${option(start ? "from" : "to")} and the other end`;
  return { points: start ? [given, others.at(-1) ?? given] : [others[0] ?? given, given], name };
}

function unclearEnds(shown: string): MazeError {
  return new MazeError(
    `This picture has no grid and shows ${shown}, so it is unclear where to start and finish. ` +
      `Give ${option("from")} and ${option("to")} as x,y in pixels from the top left.`,
  );
}

/** The cheapest route over the passable tiles, where a step costs more the nearer it is to a wall. */
function search(
  { grid, room, usualRoom }: Floor,
  passable: Uint8Array,
  ends: Point[],
): Int32Array | undefined {
  const costOf = Uint8Array.from(
    { length: usualRoom + 1 },
    (_, own) => 1.5 + WALL_COST * (1 - own / usualRoom) ** 1.5,
  );
  const costs = passable.map((_, tile) => costOf[Math.min(room[tile], usualRoom)]);
  // An end that is close to a wall moves away from it, and never through it, until there is room enough.
  const [start, goal] = ends.map((end) => {
    let nearest: Point | undefined;
    floodFill(grid.tiles.slice(), sideStepsOf(grid), [tileAt(grid, ...end)], (tile, distance) => {
      if (passable[tile]) nearest ??= pointOf(grid, tile);
      return nearest || distance > usualRoom ? STOP : undefined;
    });
    return nearest;
  });
  const solution =
    start && goal && solve({ ...grid, tiles: passable, costs, start, goal }, { diagonal: true });
  return solution?.solved ? solution.route : undefined;
}

/**
 * A faint line or a blot is a faded or broken wall if there is a way round it. Many with no way round are a
 * watermark or the paper's ruling, and a few could be either. `clear` is the floor without them all.
 * Gives the route that is left, and the floor with any such walls put back.
 */
function roundFaintLines(
  floor: Floor,
  clear: Uint8Array,
  passable: Uint8Array,
  route: Int32Array,
): [Floor, Int32Array] | undefined {
  const { grid, usualRoom } = floor;
  if (route.every((tile) => clear[tile] !== WALL)) return [floor, route];
  const mended = { ...floor, room: distanceTransform(grid, clear, 0) };
  const ends = [route[0], route.at(-1)!].map((tile) => pointOf(grid, tile));
  const stillPassable = passable.map((tile, at) => tile & clear[at]);
  const detour = search(mended, stillPassable, ends);
  // Stepping round the grain of a photograph adds next to nothing.
  if (detour)
    return STRAIGHT * (detour.length - route.length) > usualRoom ? [mended, detour] : [floor, route];
  const crossings = awayFrom(ends, floor, route).filter(
    (tile, at, tiles) => clear[tile] === WALL && clear[tiles[at - 1]] !== WALL,
  );
  return crossings.length === 0 || crossings.length > 4 ? [floor, route] : undefined;
}

/** Averages each point with its neighbours. None is farther off than the nearest wall, so the line stays on the floor. */
function smoothed({ grid, room, usualRoom }: Floor, route: Int32Array): Point[] {
  const points = Array.from(route, (tile) => pointOf(grid, tile));
  const stride = Math.ceil(usualRoom / STRAIGHT / 4);
  return points.flatMap((_, at): Point[] => {
    if (at % stride !== 0 && at < points.length - 1) return [];
    const clear = Math.floor(Math.min(room[route[at]], usualRoom) / STRAIGHT);
    const reach = Math.min(clear, at, points.length - 1 - at);
    const near = points.slice(at - reach, at + reach + 1);
    return [[meanOf(near.map(([x]) => x)), meanOf(near.map(([, y]) => y))]];
  });
}
