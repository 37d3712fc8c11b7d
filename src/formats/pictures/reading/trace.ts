import { MazeError, option } from "../../../core/errors";
import type { Point } from "../../../core/grid";
import type { Ends } from "../../../core/maze";
import { counted } from "../../../core/words";
import { marginOf } from "./box";
import { distanceBetween, findEnds, type FoundEnds } from "./ends";
import { type Floor, floorOf, hasLoops } from "./floor";
import { STRAIGHT } from "./floor-plan";
import { type Marks, NARROW, SMEARED } from "./marks";
import { gapsOf, sumOf } from "./numbers";
import { routeOver } from "./route";
import type { Sheet } from "./sheet";
import { colouredShareOf } from "./widths";

/** A route through a picture that has no grid. */
export interface Trace {
  readonly pixels: Point[];
  readonly endsFrom: string;
  /** The width of a corridor in pixels. */
  readonly corridor: number;
}

/** Gives nothing if the sheet shows no maze. */
export function trace(sheet: Sheet, marks: Marks, given: Ends): Trace | undefined {
  const floor = floorOf(sheet);
  if (!floor) return undefined;
  checkWalls(sheet, floor, marks);
  const { points, name } = endsOf(floor, marks, given);
  const areFound = !given.from && !given.to;
  // Thick walls look like their own negative, in which marks stand in the walls and the outer wall has gaps.
  const isInner = (end: Point): boolean =>
    floor.doors.every((door) => distanceBetween(door, end) > floor.near);
  const mayBeNegative =
    1.5 * sheet.wall > sheet.corridor && (floor.doors.length > 0 || colouredShareOf(sheet, sheet.box) > 0.5);
  if (areFound && mayBeNegative && points.every(isInner)) throw unclearEnds("marks that may be in its walls");
  const line = routeOver(sheet, floor, points);
  if (!line) {
    throw new MazeError(
      `No way could be traced between ${name}. The maze may have crossings, which cannot be followed, ` +
        "or the picture may be too small or too blurred to show every passage.",
    );
  }
  if (areFound && !isThroughMaze(floor, line, points))
    throw unclearEnds("ends with next to no maze between them");
  return {
    pixels: line.map(floor.pixelOver),
    endsFrom: name,
    corridor: (2 * floor.usualRoom * floor.scale) / STRAIGHT,
  };
}

/** Refuses walls that are so fine that shrinking has broken them, or that a blurred colour may hide one. */
function checkWalls(sheet: Sheet, floor: Floor, marks: Marks): void {
  const { wall, corridor, crisp, box, walls, stubs, blots } = sheet;
  const meanWall = (2 * sumOf(walls, ({ tiles }) => tiles.length)) / sumOf(walls, ({ outline }) => outline);
  const isHairline = wall === 1 || meanWall < 1.3;
  // The first two blots may be marks.
  const fragments = blots.filter((blot) => marginOf(box, blot) >= 0).slice(2);
  const pieces = walls.length + stubs.length + fragments.length;
  // Two doors part the walls in two, and blur or noise cracks them further.
  const isBroken = isHairline && (crisp || corridor < 24) ? pieces > 2 : !crisp && wall < 3 && pieces > 24;
  // A lost wall leaves a loop or a third door, which few mazes have by design.
  const isFine = isHairline || (!crisp && wall < 6 && corridor < NARROW);
  if (isBroken || (isFine && (floor.doors.length > 2 || (corridor < 1.25 * NARROW && hasLoops(floor)))))
    throw new MazeError(
      "The walls of this picture are too fine or too broken to trace. It may have crossings, or have been shrunk. Use a larger copy.",
    );
  const isSmeared = marks.hasTint && corridor < SMEARED && colouredShareOf(sheet, box) > 0.01;
  const isOverdrawn =
    marks.route.length > 0 && (corridor < NARROW ? isHairline || pieces > 2 : wall < 4 && pieces > 2);
  const isCovered = marks.hasFill && 3 * wall < corridor && (wall < 3 || (wall < 4 && hasLoops(floor)));
  if (isSmeared || isOverdrawn || isCovered)
    throw new MazeError("The colour in this picture has blurred over its thin walls. Use a sharper copy.");
}

/** An end that is not given is the one that the picture shows, apart from the end that is. */
function endsOf(floor: Floor, marks: Marks, { from, to }: Ends): FoundEnds {
  const [start, goal] = [from, to].map((pixel) => {
    const place = pixel && floor.placeOf(pixel);
    if (place || !pixel) return place;
    const where = `its ends are pixels, and ${pixel.map(Math.round)} is on a wall or outside the maze`;
    throw new MazeError(`This picture has no grid, so ${where}. Choose the middle of a corridor.`, "IN_WALL");
  });
  if (start && goal) return { points: [start, goal], name: `${option("from")} and ${option("to")}` };
  const [given, found] = [start ?? goal, findEnds(marks, floor)];
  if (!given && found) return marks.areOwn ? found : atDoors(floor, found);
  const others = (found?.points ?? floor.doors).filter(
    (end) => given && distanceBetween(end, given) > floor.near,
  );
  if (!given || (others.length !== 1 && !found)) throw unclearEnds(counted(floor.doors.length, "door"));
  const name = `${option(start ? "from" : "to")} and the other end`;
  return { points: start ? [given, others.at(-1) ?? given] : [others[0] ?? given, given], name };
}

/** Arrows and cartoons at both doors only point at them, even if they overlap the maze. */
function atDoors({ doors, near }: Floor, found: FoundEnds): FoundEnds {
  const points = found.points.flatMap((end) =>
    doors.filter((door) => distanceBetween(door, end) < 0.6 * near),
  );
  return new Set(points).size === 2 && points.length === 2 ? { ...found, points } : found;
}

function unclearEnds(shown: string): MazeError {
  return new MazeError(
    `This picture has no grid and shows ${shown}, so it is unclear where to start and finish. ` +
      `Give ${option("from")} and ${option("to")} as x,y in pixels from the top left.`,
  );
}

/** The way from door to door of a maze is long, and turns both left and right. A gap in some other drawing seldom does. */
function isThroughMaze({ grid, doors, usualRoom }: Floor, line: Point[], ends: Point[]): boolean {
  const points = line.filter((_, at) => at % Math.ceil(usualRoom / STRAIGHT) === 0);
  const headings = points.slice(1).map(([x, y], at) => Math.atan2(y - points[at][1], x - points[at][0]));
  const turns = gapsOf(headings).map((turn) => Math.atan2(Math.sin(turn), Math.cos(turn)));
  const turnsTo = (side: number): boolean => sumOf(turns, (turn) => Math.max(0, side * turn)) > Math.PI / 2;
  const isLong = headings.length > 6 && line.length > grid.width / 5;
  return isLong && (ends.some((end) => !doors.includes(end)) || (turnsTo(-1) && turnsTo(1)));
}
