import type { Point } from "../../../core/grid";
import { colourDistance, COLOURS } from "../colours";
import { BLOT, COLOUR, GREY, INK, type Sketch } from "./ink";
import {
  type Box,
  boxOf,
  centreOf,
  colourAt,
  contains,
  longSideOf,
  type Picture,
  shortSideOf,
} from "./picture";
import type { Piece } from "./pieces";
import { type Axis, eachRun, type Widths } from "./widths";

/** Colours this close are the same, even after JPEG has been at them. */
const SAME_COLOUR = 45;

export interface Marks {
  /** The centres of the spots of colour, with the start first. */
  readonly marks: Point[];
  /** Whether they are this program's green start and red goals, of which there may be several. */
  readonly hasOwnMarks: boolean;
  /** Whether a route or a shading is drawn in colour. */
  readonly hasRoute: boolean;
}

/**
 * Tells whether a pen was used on the floor. A route, a mark or a coat of paint lies in a corridor, so
 * the walls beside it are less than a corridor away. A coloured wall is a whole corridor from the next.
 */
function floorPenTest(sketch: Sketch, widths: Widths[]): (pen: number) => boolean {
  const sides = new Uint32Array(GREY + 1);
  const sidesNearInk = sides.slice();
  for (const axis of [0, 1] as Axis[]) {
    let last = { kind: INK, to: 0, line: -1 };
    eachRun(sketch, boxOf(sketch), axis, (kind, from, to, line) => {
      if (kind === BLOT) return;
      const isNear = line === last.line && from - last.to < 0.85 * widths[axis].corridor;
      sides[kind] += 2;
      if (isNear && last.kind === INK) sidesNearInk[kind]++;
      if (isNear && kind === INK) sidesNearInk[last.kind]++;
      last = { kind, to, line };
    });
  }
  return (pen) => sidesNearInk[pen] > 0.35 * sides[pen];
}

function isFat(piece: Piece): boolean {
  return piece.area > longSideOf(piece) ** 2 / 3;
}

/** The pens that draw long thin lines away from the other walls. */
export function wallPensOf(sketch: Sketch, pieces: Piece[], widths: Widths[]): number[] {
  const longest = new Map(pieces.toReversed().map((piece) => [piece.kind, piece]));
  const isLine = (piece: Piece): boolean =>
    (piece.outline ** 2 > (isFat(piece) ? 150 : 60) * piece.area &&
      piece.outline > 30 &&
      longSideOf(piece) > widths[0].corridor) ||
    (!sketch.crisp && shortSideOf(piece) < widths[0].corridor / 5);
  const backgrounds = pieces.filter(
    (piece) => 5 * piece.area > sketch.kinds.length && 60 * piece.area > longSideOf(piece) * piece.outline,
  );
  for (const { kind } of backgrounds) longest.delete(kind);
  const lines = [...longest.values()].filter((piece) => piece.kind >= COLOUR && isLine(piece));
  if (lines.length === 0) return [];
  const isOnFloor = floorPenTest(sketch, widths);
  return lines.map(({ kind }) => kind).filter((pen) => !isOnFloor(pen));
}

/** Finds the compact spots of colour, leaving out the crumbs of a route and the fringes of a wall. */
export function marksOf(picture: Picture, pieces: Piece[], box: Box, corridor: number): Marks {
  const widest = Math.max(3 * corridor, longSideOf(box) / 8);
  const colours = pieces.filter((piece) => piece.kind >= COLOUR && contains(box, piece, -widest));
  const isLong = (piece: Piece): boolean =>
    longSideOf(piece) > (isFat(piece) ? widest : Math.max(3 * corridor, longSideOf(box) / 40)) ||
    piece.outline ** 2 > 150 * piece.area;
  const routePens = new Set(colours.filter(isLong).map(({ kind }) => kind));
  const spots = colours.filter(
    (piece) => !routePens.has(piece.kind) && shortSideOf(piece) >= Math.min(corridor / 5, 8),
  );
  const largest = spots.reduce((most, { area }) => Math.max(most, area), 0);
  const marks = spots
    .filter(({ area }) => area > largest / 8)
    .map(centreOf)
    .sort((one, other) => one[1] - other[1] || one[0] - other[0]);

  // Programs disagree on whether red or green starts, so reading order decides unless the colours are this program's own.
  const drawnIn = (colour: number): Point[] =>
    marks.filter(
      ([x, y]) =>
        colourDistance(colourAt(picture, Math.round(y) * picture.width + Math.round(x)), colour) <
        SAME_COLOUR,
    );
  const [starts, goals] = [drawnIn(COLOURS.start), drawnIn(COLOURS.goal)];
  const hasOwnMarks = starts.length === 1 && goals.length > 0;
  return { marks: hasOwnMarks ? [...starts, ...goals] : marks, hasOwnMarks, hasRoute: routePens.size > 0 };
}
