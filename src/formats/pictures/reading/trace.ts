import { MazeError, option } from "../../../core/errors";
import { sideStepsOf } from "../../../core/directions";
import { floodFill } from "../../../core/flood-fill";
import { type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { counted } from "../../../core/words";
import { solve } from "../../../solve/solve";
import type { Drawing } from "./drawing";
import { distanceBetween, findEnds, type FoundEnds } from "./ends";
import { type Floor, PASSAGES, passableOf, signsInFloor } from "./floor";
import { distanceTransform, pixelOf, STRAIGHT, tileUnder } from "./room";
import { LostWallsError } from "./tiling";

/** A step beside a wall costs this much more than one down the middle of a corridor. */
const WALL_COST = 12;
/** Fine walls that are in more pieces than this have been broken by shrinking. A small picture is allowed fewer. */
const MOST_PIECES = { large: 24, small: 3 };

/** A route through a picture that has no grid. */
export interface Trace {
  readonly pixels: Point[];
  readonly endsFrom: string;
  /** The width of a corridor in pixels. */
  readonly corridor: number;
}

export function trace(drawing: Drawing, floor: Floor, given: Ends): Trace {
  const mostPieces = MOST_PIECES[drawing.corridor < 12 ? "small" : "large"];
  const isFine = drawing.wall === 1 || (drawing.corridor < 10 && !drawing.crisp);
  if (isFine && drawing.inked.length > mostPieces) throw new LostWallsError();
  const { points, name } = endsOf(drawing, floor, given);
  const corridor = (2 * floor.usualRoom) / STRAIGHT;
  for (const passage of PASSAGES) {
    const passable = passableOf(floor, passage);
    const route = search(floor, passable, points);
    if (!route) continue;
    if (route.length < Math.max(4 * corridor, floor.grid.width / 4) && !given.from && !given.to)
      throw unclearEnds("ends that are side by side");
    const [way, ground] = roundFaintLines(drawing, floor, passable, route) ?? [route, floor];
    const pixels = smoothed(ground, way).map((point) => pixelOf(floor, point));
    return { pixels, endsFrom: name, corridor: corridor * floor.scale };
  }
  throw new MazeError(
    `No way could be traced between ${name}. The maze may have crossings, which cannot be followed, ` +
      "or the picture may be too small or too blurred to show every passage.",
  );
}

function endsOf(drawing: Drawing, floor: Floor, { from, to }: Ends): FoundEnds {
  const signs = signsInFloor(floor, drawing);
  const [start, goal] = [from, to].map((pixel) => {
    const place = pixel && signs.placeOf(pixel);
    if (place || !pixel) return place;
    throw new MazeError(
      `This picture has no grid, so its ends are pixels, and ${pixel.map(Math.round)} is on a wall or outside the maze. ` +
        "Choose the middle of a corridor.",
      "IN_WALL",
    );
  });
  if (start && goal) return { points: [start, goal], name: `${option("from")} and ${option("to")}` };
  const given = start ?? goal;
  const found = findEnds(drawing, signs);
  if (!given && found) return found;
  const others = (found?.points ?? floor.doors).filter(
    (point) => given && distanceBetween(point, given) > signs.near,
  );
  const other = found && others.length === 2 ? others[start ? 1 : 0] : others.length === 1 && others[0];
  if (!given || !other) throw unclearEnds(counted(floor.doors.length, "door"));
  return {
    points: start ? [given, other] : [other, given],
    name: `${option(start ? "from" : "to")} and the other end`,
  };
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
    const unvisited = grid.tiles.slice();
    let nearest: Point | undefined;
    floodFill(unvisited, sideStepsOf(grid), [tileAt(grid, ...end)], (tile, distance) => {
      if (passable[tile]) nearest ??= pointOf(grid, tile);
      if (nearest || distance > usualRoom) unvisited.fill(0);
    });
    return nearest;
  });
  const solution =
    start && goal && solve({ ...grid, tiles: passable, costs, start, goal }, { diagonal: true });
  return solution?.solved ? solution.route : undefined;
}

/**
 * A faint line is a faded wall if there is a way round it, and otherwise a watermark or the paper's ruling.
 * Gives that way, if `route` crosses such a wall, and the floor with the faded walls put back.
 */
function roundFaintLines(
  { width, height, isFaintLine }: Drawing,
  floor: Floor,
  passable: Uint8Array,
  route: Int32Array,
): [Int32Array, Floor] | undefined {
  const { grid, box, usualRoom } = floor;
  const open = grid.tiles.slice();
  for (let y = Math.max(0, box.top); y < Math.min(height, box.bottom); y++) {
    for (let x = Math.max(0, box.left); x < Math.min(width, box.right); x++) {
      if (isFaintLine(y * width + x)) open[tileUnder(floor, [x, y])] = WALL;
    }
  }
  if (route.every((tile) => open[tile] !== WALL)) return undefined;
  const mended = { ...floor, room: distanceTransform(grid, open, 0) };
  const ends = [route[0], route.at(-1)!].map((tile) => pointOf(grid, tile));
  const detour = search(
    mended,
    passable.map((tile, at) => tile & open[at]),
    ends,
  );
  // Stepping round the grain of a photograph adds next to nothing.
  return detour && STRAIGHT * (detour.length - route.length) > 3 * usualRoom ? [detour, mended] : undefined;
}

/** Averages each point with its neighbours. None is farther off than the nearest wall, so the line stays on the floor. */
function smoothed({ grid, room, usualRoom }: Floor, route: Int32Array): Point[] {
  const points = Array.from(route, (tile) => pointOf(grid, tile));
  const stride = Math.ceil(usualRoom / STRAIGHT / 4);
  return points.flatMap((_, at): Point[] => {
    if (at % stride !== 0 && at < points.length - 1) return [];
    const reach = Math.min(Math.floor(room[route[at]] / STRAIGHT), at, points.length - 1 - at);
    const near = points.slice(at - reach, at + reach + 1);
    const mean = (axis: number): number => near.reduce((sum, point) => sum + point[axis], 0) / near.length;
    return [[mean(0), mean(1)]];
  });
}
