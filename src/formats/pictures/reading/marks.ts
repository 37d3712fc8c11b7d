import { type Point, pointOf } from "../../../core/grid";
import { colourDistance, COLOURS } from "../colours";
import { colourAt, type Picture } from "../picture";
import { type Box, gapBetween, marginOf, sidesOf } from "./box";
import { GREY, type Sketch } from "./ink";
import { meanPointOf, samplesOf } from "./numbers";
import { nearbyStepsOf, type Piece, piecesOf } from "./pieces";

/** Colours this close are the same, even after JPEG has been at them. */
const SAME_COLOUR = 45;
/** In a corridor of fewer pixels than this, blur spreads a colour or a wall from side to side. */
export const SMEARED = 7.5;
/** A maze with corridors of fewer pixels than this has often been shrunk, and may have lost a wall. */
export const NARROW = 16;

/** What is drawn in a maze besides its walls, in pixels. */
export interface Marks {
  /** The spots of colour, with the start first, and the letters and dots in the walls' own colour. */
  readonly spots: Point[];
  readonly blots: Point[];
  /** Whether the spots are this program's green start and red goals, of which there may be several. */
  readonly areOwn: boolean;
  /** Whether the spots are too large or too sharp to be crumbs of something else. */
  readonly areBold: boolean;
  /** Whether the maze has any colour. */
  readonly hasColour: boolean;
  /** Whether it has any blurred colour, whether one fills a corridor, and some pixels of any that runs along them. */
  readonly hasTint: boolean;
  readonly hasFill: boolean;
  readonly route: Point[];
}

/** Sorts the colours in and beside a box. */
export function marksOf(
  picture: Picture,
  sketch: Sketch & { blots?: Piece[] },
  box: Box,
  corridor: number,
): Marks {
  const side = sidesOf(box)[1];
  const widest = Math.min(Math.max(3 * corridor, side / 8), Math.max(1.5 * corridor, side / 3));
  const isLong = (piece: Piece): boolean =>
    sidesOf(piece)[1] > widest || piece.outline ** 2 > 150 * piece.tiles.length;
  const isInside = (piece: Piece): boolean => marginOf(box, piece) >= -1;
  const isNearby = (piece: Piece): boolean =>
    marginOf(box, piece) >= -widest &&
    ((gapBetween(box, piece) < -1 && marginOf(piece, box) < 0) || !isLong(piece));
  const colours = sketch.pens.filter((pen) => pen !== GREY).map((pen) => piecesOf(sketch, pen));
  const pens = colours.map((pieces) => pieces.filter(isNearby));
  // Blur breaks patches off a wide area of colour. They are not marks, even if that area lies outside the maze.
  const isPaint = (at: number): boolean =>
    !sketch.exact && colours[at].some(({ tiles }) => tiles.length > side ** 2 / 4);
  const routes = pens.filter((pieces) => pieces.some(isLong));
  const compact = pens.filter(
    (pieces, at) =>
      !routes.includes(pieces) &&
      !isPaint(at) &&
      !areScattered(pieces.filter(isInside), sketch.exact ? 8 : 3),
  );
  const routePens = routes.map(([{ tiles }]) => sketch.tiles[tiles[0]]);
  const spotPieces = spotsAmong(sketch, compact.flat(), routePens, corridor);
  const spots = spotPieces
    .map((spot) => centreOf(sketch, spot))
    .sort((one, other) => one[1] - other[1] || one[0] - other[0]);

  const colourOf = ([x, y]: Point): number => colourAt(picture, y * picture.width + x);
  // Programs disagree on whether red or green starts, so reading order decides unless the colours are this program's own.
  const [starts, goals] = [COLOURS.start, COLOURS.goal].map((colour) =>
    spots.filter((spot) => colourDistance(colourOf(spot), colour) < SAME_COLOUR),
  );
  const areOwn = starts.length === 1 && goals.length > 0;

  const pixelsOf = ({ tiles }: Piece): Point[] =>
    samplesOf(tiles.length, 500).map((at) => pointOf(sketch, tiles[at]));
  const isFlat = (piece: Piece): boolean =>
    piece.tiles.length >= 9 && new Set(pixelsOf(piece).map(colourOf)).size === 1;
  const blurred = sketch.exact ? [] : pens.flat().filter((piece) => !isFlat(piece));
  // The width of a band is twice its area over its outline.
  const isFill = ({ tiles, outline }: Piece): boolean =>
    tiles.length > Math.max(0.7 * corridor, outline / 5) * corridor;
  const isLetter = (blot: Piece): boolean =>
    marginOf(box, blot) > -corridor && sidesOf(blot)[1] > Math.max(3, corridor / 6);
  return {
    spots: areOwn ? [...starts, ...goals] : spots,
    blots: (sketch.blots ?? []).filter(isLetter).map((blot) => centreOf(sketch, blot)),
    areOwn,
    areBold: spotPieces.every((spot) => !blurred.includes(spot) || spot.tiles.length > corridor ** 2 / 6),
    hasColour: pens.flat().some(isInside),
    hasTint: blurred.some(isInside),
    hasFill: blurred.some((piece) => marginOf(box, piece) > -corridor / 2 && isFill(piece)),
    route: blurred.filter(isLong).flatMap(pixelsOf),
  };
}

/** Many pieces of one size are the dashes of a route, or noise. */
function areScattered(pieces: Piece[], most: number): boolean {
  return pieces.length > most && 3 * pieces[most].outline > pieces[0].outline;
}

/** The pieces that are neither crumbs nor parts of a route. */
function spotsAmong(sketch: Sketch, pieces: Piece[], routePens: number[], corridor: number): Piece[] {
  const isCrumb = (piece: Piece): boolean =>
    sidesOf(piece)[0] < Math.min(corridor / 5, 8) ||
    (!sketch.exact && piece.tiles.length <= Math.min(corridor ** 2 / 2, 10));
  // A route that changes hue falls into pieces. A mark is at one end of it, and no longer than a cell.
  const isPartOfRoute = (piece: Piece): boolean => {
    const touches = (pen: number): boolean =>
      nearbyStepsOf(sketch).some((step) => piece.tiles.some((tile) => sketch.tiles[tile + step] === pen));
    return routePens.filter(touches).length > (sidesOf(piece)[1] < 1.6 * corridor ? 1 : 0);
  };
  const spots = pieces.filter((piece) => !isCrumb(piece) && !isPartOfRoute(piece));
  const largest = spots.reduce((most, { tiles }) => Math.max(most, tiles.length), 0);
  return spots.filter(({ tiles }) => tiles.length > largest / 8);
}

/** The centre of mass, which a fringe of the same colour hardly moves. */
function centreOf(sketch: Sketch, { tiles }: Piece): Point {
  const [x, y] = meanPointOf(tiles.map((tile) => pointOf(sketch, tile)));
  return [Math.floor(x), Math.floor(y)];
}
