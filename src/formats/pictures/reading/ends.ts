import type { Point } from "../../../core/grid";
import type { Marks } from "./marks";

/** The places in a maze that may be its ends, however it was read. */
export interface Places {
  readonly doors: Point[];
  /** A mark that is no farther than this from a door only points at that door. */
  readonly near: number;
  /** Where in the maze a pixel is, unless it is in a wall or far outside. */
  placeOf(pixel: Point): Point | undefined;
  centreRoom(): Point | undefined;
}

/** `points` holds the start, and then each goal. */
export type FoundEnds = { readonly points: Point[]; readonly name: string };

export function distanceBetween(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** The ends are two marks, two doors, or one door and a mark or a room at the centre. */
export function findEnds(marks: Marks, { doors, near, placeOf, centreRoom }: Places): FoundEnds | undefined {
  const [spots, blots] = [marks.spots, marks.blots].map((pixels) =>
    pixels.map(placeOf).filter((place) => !!place),
  );
  const areAt = (points: Point[], place: Point): boolean =>
    points.every((point) => distanceBetween(point, place) <= near);
  const hasRoute = marks.route.length > 0;
  const marked = (points: Point[]): FoundEnds => ({ points, name: "the marked ends" });
  if (marks.areOwn) return spots.length === marks.spots.length ? marked(spots) : undefined;
  const isAtDoor = (place: Point): boolean => doors.some((door) => areAt([place], door));
  // The colours of one cartoon, the letters of one word and the halves of one letter are not two ends.
  if (spots.length === 2 && (!areAt(spots, spots[0]) || (doors.length === 0 && !marks.hasTint))) {
    // Against two doors elsewhere, they could also be crumbs of a watermark or of a blurred route.
    const areEnds = doors.length !== 2 || spots.every(isAtDoor) || (marks.areBold && !hasRoute);
    return areEnds ? marked(spots) : undefined;
  }
  // Beside a spot of colour or a blurred route, a blot is more likely a crumb than an end.
  const areBlotsEnds = spots.length === 0 && !hasRoute && blots.length === 2 && !areAt(blots, blots[0]);
  if (doors.length === 0) return areBlotsEnds ? marked(blots) : undefined;
  // A mark that is neither in the maze nor at a door may stand where a door was missed.
  const hasStray = marks.spots.length > spots.length;
  if (hasStray && (spots.every(isAtDoor) ? marks.spots.length === 2 && marks.areBold : spots.length === 1))
    return undefined;
  if (doors.length === 2) return { points: doors, name: "the two doors" };
  if (doors.length > 2) return undefined;
  const inner = [...spots, ...blots].filter((point) => !areAt([point], doors[0]));
  const [goal, ...others] = [...inner, centreRoom()].filter((place) => !!place);
  if (!goal || !areAt(others, goal)) return undefined;
  // A blurred route that does not go there may have shut a second door.
  const isAtGoal = (place?: Point): boolean => !!place && distanceBetween(place, goal) < near / 2;
  if (hasRoute && !marks.route.map(placeOf).some(isAtGoal)) return undefined;
  return { points: [doors[0], goal], name: `the door and the ${inner.length > 0 ? "mark" : "centre"}` };
}
