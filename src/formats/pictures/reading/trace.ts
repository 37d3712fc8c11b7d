import { sideStepsOf, stepsOf } from "../../../core/directions";
import { MazeError, option } from "../../../core/errors";
import { floodFill, STOP } from "../../../core/flood-fill";
import { type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { counted } from "../../../core/words";
import { solve } from "../../../solve/solve";
import { marginOf, sidesOf } from "./box";
import { distanceBetween, type DrawnMarks, findEnds, type FoundEnds } from "./ends";
import { type Floor, floorOf, PASSAGES, passableOf } from "./floor";
import { distanceTransform, STRAIGHT } from "./floor-plan";
import { FAINT, INK } from "./ink";
import { meanOf } from "./numbers";
import { type Piece, piecesOf } from "./pieces";
import { LostWallsError } from "./resizing";
import type { Sheet } from "./sheet";

/** A step beside a wall costs this much more than one down the middle of a corridor. */
const WALL_COST = 12;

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
  const { grid, box, scale, usualRoom } = floor;
  // Fine walls that are in many pieces have been broken by shrinking.
  const isFine = sheet.crisp ? sheet.wall === 1 : sheet.corridor < 10;
  const pieces = [...sheet.clusters.at(-1)!.walls, ...sheet.blots].filter(
    (piece) => marginOf(sheet.clusters[0], piece) >= 0,
  );
  if (isFine && pieces.length > (sheet.corridor < 12 ? 3 : 24)) throw new LostWallsError();
  const { points, name } = endsOf(floor, marks, given);
  const corridor = (2 * usualRoom) / STRAIGHT;
  const [uninked, unfaded] = [INK, FAINT].map((kind) => tilesWithout(kind, sheet, floor));
  // A mark may have a rim of ink, but any other ink on the way is a wall that was missed.
  const marked = points.filter((end) => !floor.doors.includes(end));
  const isAwayFrom = (ends: Point[], tile: number): boolean =>
    ends.every((end) => distanceBetween(end, pointOf(grid, tile)) > floor.near);
  const crossesWall = (route: Int32Array): boolean =>
    route.some((tile) => uninked[tile] === WALL && isAwayFrom(marked, tile)) ||
    crossesTintedWall(
      sheet,
      floor,
      route.filter((tile) => isAwayFrom(points, tile)),
    );
  if (isFine && points.some((end) => floor.doors.includes(end) && isFadedWall(floor, unfaded, end)))
    throw new LostWallsError();
  for (const passage of PASSAGES) {
    const passable = passableOf(floor, passage);
    const direct = search(floor, passable, points);
    if (!direct || crossesWall(direct)) continue;
    const isTrivial = direct.length < Math.max(4 * corridor, grid.width / 4);
    if (isTrivial && !given.from && !given.to) throw unclearEnds("ends that are side by side");
    const [ground, route] = roundFaintLines(floor, unfaded, passable, direct) ?? [floor, direct];
    const pixels = smoothed(ground, route).map(([x, y]): Point => [
      box.left + (x + 0.5) * scale - 0.5,
      box.top + (y + 0.5) * scale - 0.5,
    ]);
    return { pixels, endsFrom: name, corridor: corridor * scale };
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
 * A faint line is a faded wall if there is a way round it, and otherwise a watermark or the paper's ruling.
 * `open` is the floor without such lines. If `route` crosses one, gives the floor with the faded walls put back, and that way.
 */
function roundFaintLines(
  floor: Floor,
  open: Uint8Array,
  passable: Uint8Array,
  route: Int32Array,
): [Floor, Int32Array] | undefined {
  const { grid, usualRoom } = floor;
  if (route.every((tile) => open[tile] !== WALL)) return undefined;
  const mended = { ...floor, room: distanceTransform(grid, open, 0) };
  const ends = [route[0], route.at(-1)!].map((tile) => pointOf(grid, tile));
  const stillPassable = passable.map((tile, at) => tile & open[at]);
  const detour = search(mended, stillPassable, ends);
  // Stepping round the grain of a photograph adds next to nothing.
  return detour && STRAIGHT * (detour.length - route.length) > usualRoom ? [mended, detour] : undefined;
}

/** Compression can tint part of a wall. It is then a thin line of colour that joins the ink, and a route goes across it, not along. */
function crossesTintedWall(sheet: Sheet, { tileUnder, scale }: Floor, route: Int32Array): boolean {
  const [onRoute, steps] = [new Set(route), [...stepsOf(sheet)]];
  const isCrossedWall = (piece: Piece): boolean => {
    const isThinLine =
      2 * piece.tiles.length <= piece.outline * (sheet.wall + 1) && sidesOf(piece)[1] > sheet.corridor / 3;
    if (!isThinLine) return false;
    const shared = new Set(
      Array.from(piece.tiles, (tile) => tileUnder(pointOf(sheet, tile))).filter((tile) => onRoute.has(tile)),
    );
    const joinsInk = piece.tiles.some((tile) => steps.some((step) => sheet.tiles[tile + step] === INK));
    return shared.size > 0 && shared.size * scale < sheet.corridor / 3 && joinsInk;
  };
  return !sheet.exact && sheet.pens.some((pen) => piecesOf(sheet, pen).some(isCrossedWall));
}

/** A door that is mostly under a faint line is only a place where the outer wall has faded. */
function isFadedWall({ grid }: Floor, unfaded: Uint8Array, door: Point): boolean {
  const around = [...stepsOf(grid)]
    .flatMap((step) => [step, 2 * step])
    .map((step) => tileAt(grid, ...door) + step);
  const floors = around.filter((tile) => grid.tiles[tile] !== WALL);
  return 2 * floors.filter((tile) => unfaded[tile] === WALL).length >= floors.length;
}

/** The floor's tiles, with a wall on each one that has any pixel of a kind. */
function tilesWithout(kind: number, sheet: Sheet, { grid, box, tileUnder }: Floor): Uint8Array {
  const open = grid.tiles.slice();
  for (let y = Math.max(0, box.top); y < Math.min(sheet.height, box.bottom); y++) {
    for (let x = Math.max(0, box.left); x < Math.min(sheet.width, box.right); x++)
      if (sheet.tiles[tileAt(sheet, x, y)] === kind) open[tileUnder([x, y])] = WALL;
  }
  return open;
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
