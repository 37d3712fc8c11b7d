// The reasons to doubt a traced route. Any one of them leads to a refusal.
import { stepsOf } from "../../../core/directions";
import { MazeError } from "../../../core/errors";
import { type Point, pointOf, tileAt, WALL } from "../../../core/grid";
import { marginOf, sidesOf } from "./box";
import { distanceBetween, type DrawnMarks } from "./ends";
import type { Floor } from "./floor";
import { STRAIGHT } from "./floor-plan";
import { BLOT, INK, PAPER } from "./ink";
import { gapsOf, sumOf } from "./numbers";
import { nearbyStepsOf, type Piece, piecesOf } from "./pieces";
import type { Sheet } from "./sheet";

/** Refuses walls that are so fine that shrinking has broken them, or that a blurred colour may hide one. */
export function checkWalls(sheet: Sheet, marks: DrawnMarks): void {
  const { wall, corridor, clusters, blots } = sheet;
  const pieces = [...clusters.at(-1)!.walls, ...blots].filter((piece) => marginOf(clusters[0], piece) >= 0);
  if (hasFineWalls(sheet) && pieces.length > (corridor < 12 ? 3 : 24)) {
    throw new MazeError(
      "The walls of this picture are in many pieces. It may have crossings, which cannot be followed, " +
        "or it may have lost some walls when it was resized.",
    );
  }
  if (marks.hasBlurredFill && wall < Math.min(3, corridor / 3))
    throw new MazeError("The colour in this picture has blurred over its thin walls. Use a sharper copy.");
}

function hasFineWalls({ wall, corridor, crisp }: Sheet): boolean {
  return wall === 1 || (!crisp && corridor < 10);
}

/** A door that is mostly under a faint line is only a place where a fine outer wall has faded. */
export function hasFadedDoor(
  sheet: Sheet,
  { grid, doors }: Floor,
  clear: Uint8Array,
  ends: Point[],
): boolean {
  const steps = nearbyStepsOf(grid);
  const isFaded = (door: Point): boolean => {
    const floors = steps
      .map((step) => tileAt(grid, ...door) + step)
      .filter((tile) => grid.tiles[tile] !== WALL);
    return 2 * floors.filter((tile) => clear[tile] === WALL).length >= floors.length;
  };
  return hasFineWalls(sheet) && ends.some((end) => doors.includes(end) && isFaded(end));
}

/** Whether a route crosses nothing that could be a wall. */
export function crossesNoWall(
  sheet: Sheet,
  floor: Floor,
  kinds: Uint8Array,
  route: Int32Array,
  ends: Point[],
): boolean {
  // A mark may have a rim of ink, and a word or an arrow may lie in a door.
  const marks = ends.filter((end) => !floor.doors.includes(end));
  const [unmarked, inner] = [marks, ends].map((places) => awayFrom(places, floor, route));
  const lacks = (kind: number, tiles: Int32Array): boolean =>
    tiles.every((tile) => !(kinds[tile] & (1 << kind)));
  return lacks(INK, unmarked) && lacks(BLOT, inner) && !crossesTintedWall(sheet, floor, inner);
}

/** The tiles of a route that are not near any of the places. */
export function awayFrom(places: Point[], { grid, near }: Floor, route: Int32Array): Int32Array {
  return route.filter((tile) => places.every((place) => distanceBetween(place, pointOf(grid, tile)) > near));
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

/** The way from door to door of a maze is long, and turns both left and right. A gap in some other drawing seldom does. */
export function isThroughMaze({ grid, doors, usualRoom }: Floor, line: Point[], ends: Point[]): boolean {
  const headings: number[] = [];
  let last = line[0];
  for (const point of line) {
    if (STRAIGHT * distanceBetween(last, point) < usualRoom) continue;
    headings.push(Math.atan2(point[1] - last[1], point[0] - last[0]));
    last = point;
  }
  const turns = gapsOf(headings).map((turn) => Math.atan2(Math.sin(turn), Math.cos(turn)));
  const turnsTo = (side: number): boolean =>
    sumOf(turns.map((turn) => Math.max(0, side * turn))) > Math.PI / 2;
  const isLong = headings.length > Math.max(6, (STRAIGHT * grid.width) / usualRoom / 5);
  return isLong && (ends.some((end) => !doors.includes(end)) || (turnsTo(-1) && turnsTo(1)));
}

/** For each tile of the floor, a bit for each kind of pixel that it has: ink, a faint line or a blot. */
export function kindsOn(sheet: Sheet, { grid, box, tileUnder }: Floor): Uint8Array {
  const kinds = new Uint8Array(grid.tiles.length);
  const [left, right] = [Math.max(0, box.left), Math.min(sheet.width, box.right)];
  for (let y = Math.max(0, box.top); y < Math.min(sheet.height, box.bottom); y++) {
    for (let x = left, pixel = tileAt(sheet, x, y); x < right; x++, pixel++) {
      const kind = sheet.tiles[pixel];
      if (kind !== PAPER && kind <= BLOT) kinds[tileUnder([x, y])] |= 1 << kind;
    }
  }
  return kinds;
}
