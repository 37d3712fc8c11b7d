import { MazeError, option } from "../../../core/errors";
import { floodFill } from "../../../core/flood-fill";
import { type Point, pointOf, WALL } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { solve } from "../../../solve/solve";
import { centreOf, type Drawing, narrowestOf } from "./drawing";
import { centreRoomOf, type Floor, floorOf, NARROWEST_PASSAGE, passableOf, SURE_PASSAGE } from "./floor";

import { distanceBetween, planOf, STRAIGHT } from "./room";
import { LostWallsError } from "./tiling";

/** An outline with more gaps than this is not an outer wall. */
const MOST_DOORS = 6;
/** A step beside a wall costs this much more than one down the middle of a corridor. */
const WALL_COST = 12;

/** A route through a picture that has no grid. */
export interface Trace {
  readonly pixels: Point[];
  readonly endsFrom: string;
  /** The width of a corridor in pixels. */
  readonly corridor: number;
}

/** The floor of the first part of the drawing that looks like a maze: corridors, mostly joined, inside an outer wall. */
export function mazeFloorOf(drawing: Drawing): Floor | undefined {
  const { wall, corridor } = narrowestOf(drawing.widths);
  if (corridor < 2 || !drawing.widths.every(({ steady }) => steady)) return undefined;
  for (const part of drawing.parts) {
    const { left, top, right, bottom } = part.box;
    const wallLength = part.walls.reduce((sum, { outline }) => sum + outline, 0) / 2;
    if (
      wallLength < 2.6 * (right - left + bottom - top) ||
      (right - left) * (bottom - top) < 6 * (wall + corridor) ** 2
    )
      continue;
    const floor = floorOf(planOf(drawing, part));
    if (floor.doors.length > MOST_DOORS) continue;
    if (wall === 1 && drawing.scraps.length > 24) throw new LostWallsError();
    return floor;
  }
  return undefined;
}

/** `marks` are the drawing's own, with the start first. */
export function trace(drawing: Drawing, floor: Floor, marks: Point[], given: Ends): Trace {
  const { grid, room, usualRoom, pixelOf } = floor.plan;
  const { ends, endsFrom } = endsOf(drawing, floor, marks, given);
  const costs = Uint8Array.from(
    room,
    (own) => 1 + Math.round(WALL_COST * Math.max(0, 1 - own / usualRoom) ** 1.5),
  );
  for (const passage of [SURE_PASSAGE, NARROWEST_PASSAGE]) {
    const tiles = passableOf(floor.plan, floor.inside, passage);
    const nearest = ends.map((end) => nearestPassable(floor, tiles, end));
    if (nearest.includes(0)) continue;
    const [start, goal] = nearest.map((tile) => pointOf(grid, tile));
    const { solved, route } = solve({ ...grid, tiles, costs, start, goal }, { diagonal: true });
    if (!solved) continue;
    const corridor = (2 * usualRoom * (pixelOf([1, 0])[0] - pixelOf([0, 0])[0])) / STRAIGHT;
    return { pixels: smoothed(floor, route).map(pixelOf), endsFrom, corridor };
  }
  throw new MazeError(
    `No way could be traced between ${endsFrom}. The maze may have crossings, which cannot be followed, ` +
      "or the picture may be too small or too blurred to show every passage.",
  );
}

function endsOf(
  drawing: Drawing,
  floor: Floor,
  marks: Point[],
  { from, to }: Ends,
): { ends: number[]; endsFrom: string } {
  const { doors } = floor;
  const placed = (points: Point[]): number[] => points.flatMap((point) => endAt(floor, point) ?? []);
  const [start, goal] = [from, to].map((point) => point && givenEnd(floor, point));
  if (start && goal) return { ends: [start, goal], endsFrom: `${option("from")} and ${option("to")}` };
  const [spots, blots] = [placed(marks), placed(drawing.blots.map(centreOf))];
  const given = start ?? goal;
  const isApart = (one: number, other: number): boolean =>
    distanceBetween(floor.plan.grid, one, other) > 6 * floor.plan.usualRoom;
  const [lone] = given ? [given] : spots.length === 1 && isApart(spots[0], doors[0] ?? spots[0]) ? spots : [];
  const choices: [ends: (number | undefined)[], name: string][] = [
    [spots, "the two marks"],
    [doors, "the two doors"],
    [doors.length === 0 ? [...spots, ...blots] : [], "the two marks"],
    [doors.length === 1 && lone && isApart(lone, doors[0]) ? [doors[0], lone] : [], "the door and the mark"],
    [
      doors.length === 1 && floor.joined > 0.9 ? [doors[0], centreRoomOf(floor)] : [],
      "the door and the centre",
    ],
  ];
  const [ends, endsFrom] = choices.find(([pair]) => pair.length === 2 && pair.every(Boolean)) ?? [];
  if (!ends || !endsFrom) {
    throw new MazeError(
      `This picture has no grid, and shows ${doors.length || "no"} door${doors.length === 1 ? "" : "s"}, so its ends are unclear. ` +
        `Give ${option("from")} and ${option("to")} as x,y in pixels from the top left.`,
    );
  }
  if (!given) return { ends: ends as number[], endsFrom };
  const [far] = (ends as number[]).sort(
    (one, other) =>
      distanceBetween(floor.plan.grid, other, given) - distanceBetween(floor.plan.grid, one, given),
  );
  return {
    ends: start ? [start, far] : [far, given],
    endsFrom: `${option(start ? "from" : "to")} and the farther end`,
  };
}

/** The tile of a pixel inside the maze, or the door that a pixel outside it is near. */
function endAt({ plan, inside, doors }: Floor, pixel: Point): number | undefined {
  const tile = plan.tileOf(pixel);
  if (tile === undefined || inside[tile]) return tile && plan.grid.tiles[tile] !== WALL ? tile : undefined;
  return doors.find((door) => distanceBetween(plan.grid, door, tile) < 5 * plan.usualRoom);
}

function givenEnd(floor: Floor, pixel: Point): number {
  const end = endAt(floor, pixel);
  if (end) return end;
  throw new MazeError(
    `The pixel ${pixel} is on a wall or outside the maze. This picture has no grid, so give each end as x,y in pixels, in the middle of a corridor.`,
    "IN_WALL",
  );
}

/** Moves away from the walls, and never through one, until there is room enough. Gives 0 if there never is. */
function nearestPassable({ plan: { grid } }: Floor, passable: Uint8Array, from: number): number {
  let nearest = passable[from] ? from : 0;
  const unvisited = grid.tiles.slice();
  floodFill(unvisited, [1, -1, grid.stride, -grid.stride], nearest ? [] : [from], (tile) => {
    if (nearest || !passable[tile]) return;
    nearest = tile;
    unvisited.fill(0);
  });
  return nearest;
}

/** Averages each point with its neighbours. None is farther off than the nearest wall, so the line stays on the floor. */
function smoothed({ plan: { grid, room, usualRoom } }: Floor, route: Int32Array): Point[] {
  const points = Array.from(route, (tile) => pointOf(grid, tile));
  const stride = Math.ceil(usualRoom / STRAIGHT / 4);
  return points.flatMap((_, at): Point[] => {
    if (at % stride !== 0 && at < points.length - 1) return [];
    const reach = Math.min(
      Math.floor(Math.min(room[route[at]], usualRoom) / STRAIGHT),
      at,
      points.length - 1 - at,
    );
    const near = points.slice(at - reach, at + reach + 1);
    const mean = (axis: number): number => near.reduce((sum, point) => sum + point[axis], 0) / near.length;
    return [[mean(0), mean(1)]];
  });
}
