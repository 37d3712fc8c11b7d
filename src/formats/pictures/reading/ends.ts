import type { Point } from "../../../core/grid";
import { colourDistance, COLOURS } from "../colours";
import { type Box, gapBetween, marginOf, sidesOf } from "./box";
import { GREY, type Sketch } from "./ink";
import { colourAt, type Picture } from "./picture";
import { type Piece, piecesOf } from "./pieces";

/** Colours this close are the same, even after JPEG has been at them. */
const SAME_COLOUR = 45;

/** What is drawn in a maze besides its walls, in pixels. */
export interface DrawnMarks {
  /** The spots of colour, with the start first. */
  readonly spots: Point[];
  /** Whether they are this program's green start and red goals, of which there may be several. */
  readonly areOwn: boolean;
  /** Whether there is any colour at all in the maze. */
  readonly hasColour: boolean;
  /** Letters and dots in the walls' own colour. */
  readonly blots: Point[];
  /** Whether a route or a shading is drawn in colour and blurred, so that parts of it can pass for walls or spots. */
  readonly hasBlurredRoute: boolean;
  /** Whether a blurred colour fills a corridor from wall to wall, so that it may hide one, and whether a spot does. */
  readonly hasBlurredFill: boolean;
  readonly hasBlurredSpot: boolean;
}

/** The places in a maze that may be its ends, however it was read. */
export interface Places {
  readonly doors: Point[];
  /** A mark that is no farther than this from a door only points at that door. */
  readonly near: number;
  /** Where in the maze a pixel is, unless it is in a wall or far outside. */
  placeOf(pixel: Point): Point | undefined;
  centreRoom(): Point | undefined;
}

export interface FoundEnds {
  /** The start, and then each goal. */
  readonly points: Point[];
  readonly name: string;
}

export function distanceBetween(one: Point, other: Point): number {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}

/** Finds the compact spots of colour in and beside a box, leaving out the crumbs of a route and the fringes of a wall. */
export function marksOf(
  picture: Picture,
  sketch: Sketch & { blots?: Piece[] },
  box: Box,
  corridor: number,
): DrawnMarks {
  const side = sidesOf(box)[1];
  const widest = Math.max(3 * corridor, side / 8);
  const isLong = (piece: Piece): boolean => {
    const [area, long] = [piece.tiles.length, sidesOf(piece)[1]];
    return (
      long > (3 * area > long ** 2 ? widest : Math.max(3 * corridor, side / 40)) ||
      long > Math.max(side / 2, 2 * corridor) ||
      piece.outline ** 2 > 150 * area
    );
  };
  // Many pieces of one size are the dashes of a route, the letters of a word, or noise.
  const isScattered = (pieces: Piece[]): boolean =>
    pieces.length > 8 && 3 * pieces[8].outline > pieces[0].outline;
  const pens = sketch.pens
    .filter((pen) => pen !== GREY)
    .map((pen) =>
      piecesOf(sketch, pen).filter(
        (piece) => marginOf(box, piece) >= -widest && (gapBetween(box, piece) < -1 || !isLong(piece)),
      ),
    );
  const pieces = pens
    .flatMap((some) =>
      some.some(isLong) || isScattered(some.filter((piece) => marginOf(box, piece) >= 0)) ? [] : some,
    )
    .filter((piece) => sidesOf(piece)[0] >= Math.min(corridor / 5, 8));
  const largest = pieces.reduce((most, { tiles }) => Math.max(most, tiles.length), 0);
  const centreOf = ({ left, top, right, bottom }: Box): Point => [
    (left + right - 1) >> 1,
    (top + bottom - 1) >> 1,
  ];
  const spots = pieces
    .filter(({ tiles }) => tiles.length > largest / 8)
    .map(centreOf)
    .sort((one, other) => one[1] - other[1] || one[0] - other[0]);
  // Programs disagree on whether red or green starts, so reading order decides unless the colours are this program's own.
  const [starts, goals] = [COLOURS.start, COLOURS.goal].map((colour) =>
    spots.filter(([x, y]) => colourDistance(colourAt(picture, y * picture.width + x), colour) < SAME_COLOUR),
  );
  const areOwn = starts.length === 1 && goals.length > 0;
  const blots = (sketch.blots ?? []).filter((blot) => marginOf(box, blot) > -corridor).map(centreOf);
  const blurred = sketch.exact ? [] : pens.flat();
  const hasBlurredRoute = blurred.some(isLong);
  // The width of a band is twice its area over its outline.
  const isFill = (piece: Piece): boolean =>
    marginOf(box, piece) > -corridor / 2 &&
    piece.tiles.length > 0.8 * corridor ** 2 &&
    (2 * piece.tiles.length) / piece.outline > corridor / 3;
  const hasBlurredFill = blurred.some(isFill);
  const hasBlurredSpot = !sketch.exact && pieces.some(isFill);
  return {
    spots: areOwn ? [...starts, ...goals] : spots,
    areOwn,
    hasColour: pens.flat().some((piece) => marginOf(box, piece) >= 0 && piece.tiles.length > corridor),
    blots,
    hasBlurredRoute,
    hasBlurredFill,
    hasBlurredSpot,
  };
}

/** The ends are two marks, two doors, or one door and a mark or a room at the centre. */
export function findEnds(
  marks: DrawnMarks,
  { doors, near, placeOf, centreRoom }: Places,
): FoundEnds | undefined {
  const [spots, blots] = [marks.spots, marks.blots].map((pixels) =>
    pixels.map(placeOf).filter((place) => !!place),
  );
  // If this program's own marks are not on the floor, the walls have been misread.
  if (marks.areOwn && spots.length < marks.spots.length) return undefined;
  // The colours of one cartoon, or the letters of one word, are not two ends.
  const areAt = (points: Point[], place: Point): boolean =>
    points.every((point) => distanceBetween(point, place) <= near);
  const areEnds = spots.length === 2 && !(marks.hasBlurredRoute && doors.length === 2);
  if (marks.areOwn || (areEnds && !(doors.length > 0 && areAt(spots, spots[0]))))
    return { points: spots, name: "the marked ends" };
  // A blurred mark in a corner can hide the outer wall on both sides of it.
  if (doors.length === 2 && !(marks.hasBlurredFill && areAt(doors, doors[0])))
    return { points: doors, name: "the two doors" };
  const inner = [...spots, ...blots].filter((point) => doors.length === 0 || !areAt([point], doors[0]));
  // Beside a spot of colour, a blot is more likely a crumb than the other end.
  if (doors.length === 0 && spots.length === 0 && inner.length === 2)
    return { points: inner, name: "the marked ends" };
  if (doors.length !== 1 || marks.hasBlurredSpot) return undefined;
  if (inner.length === 1 || (inner.length > 1 && spots.length > 1 && areAt(inner, inner[0])))
    return { points: [doors[0], inner[0]], name: "the door and the mark" };
  // A blurred route may have shut a second door.
  const centre = marks.hasBlurredRoute ? undefined : centreRoom();
  return centre && areAt(inner, centre)
    ? { points: [doors[0], centre], name: "the door and the centre" }
    : undefined;
}
