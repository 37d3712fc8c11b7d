import type { Point } from "../../../core/grid";
import { BLOT, COLOUR, INK, PAPER, type Sketch } from "./ink";
import { floorPenTest, mergeShades } from "./pens";
import { type Box, extend, longSideOf, marginsOf } from "./picture";
import { type Piece, piecesOf, repaint } from "./pieces";
import { type Widths, widthsOf } from "./widths";

/** Some pieces of ink that may be the whole maze, and the box that holds them. */
export interface Part {
  readonly box: Box;
  readonly walls: Piece[];
}

/** What is drawn in a picture, sorted into walls, marks and the rest. */
export interface Drawing extends Sketch {
  /** The maze without its titles and frames, and then all the ink, in case those belong to it. */
  readonly parts: Part[];
  readonly widths: Widths[];
  /** The centres of the spots of colour. */
  readonly marks: Point[];
  /** Letters, dots and the like, in the walls' own colour. */
  readonly blots: Piece[];
  /** The pieces of ink in the first part. A maze with two doors and no loops has two. */
  readonly scraps: Piece[];
}

export function centreOf({ left, top, right, bottom }: Box): Point {
  return [(left + right - 1) / 2, (top + bottom - 1) / 2];
}

export function drawingOf(sketch: Sketch): Drawing | undefined {
  mergeShades(sketch);
  let pieces = piecesOf(sketch);
  let ink = sortInk(sketch, pieces);
  if (!ink) return undefined;
  const wallPens = wallPensOf(sketch, pieces, ink.widths);
  if (wallPens.length > 0) {
    for (const piece of pieces) if (wallPens.includes(piece.kind)) repaint(sketch, piece, INK);
    for (const blot of ink.blots) repaint(sketch, blot, INK);
    pieces = piecesOf(sketch);
    ink = sortInk(sketch, pieces)!;
  }
  return { ...sketch, ...ink, marks: marksOf(pieces, ink.parts[0].box, ink.widths) };
}

/** Finds the maze among the pieces of ink and measures it. Then rubs out the specks and sets the blots apart. */
function sortInk(
  sketch: Sketch,
  pieces: Piece[],
): Pick<Drawing, "parts" | "widths" | "blots" | "scraps"> | undefined {
  const ink = pieces.filter(({ kind }) => kind === INK);
  if (ink.length === 0) return undefined;
  const frames = ink.slice(0, 8).filter((piece) => isFrame(piece, ink, sketch));
  const unframed = ink.filter((piece) => !frames.includes(piece));
  const maze = partRound(unframed);
  // Lettering and dust would spoil the measuring, but so would leaving out the islands of a maze with many loops.
  const isDust = ({ area }: Piece): boolean => area <= 3 && !sketch.crisp;
  let allowance = ink.reduce((sum, { outline }) => sum + outline, 0) * 0.45;
  const small = ink
    .toReversed()
    .filter(
      (piece) =>
        piece.outline < unframed[0].outline / 10 && (isDust(piece) || (allowance -= piece.outline) > 0),
    );
  const measure = (): Widths[] => [widthsOf(sketch, maze.box, 0), widthsOf(sketch, maze.box, 1)];
  const withSmall = measure();
  for (const piece of small) repaint(sketch, piece, BLOT);
  // Where corridors are no wider than walls there is no room for lettering.
  const widths = withSmall.every(({ wall, corridor }) => sketch.crisp && corridor <= wall)
    ? withSmall
    : measure();
  const { wall, corridor } = narrowestOf(widths);

  const isSpeck = (piece: Piece): boolean =>
    (isDust(piece) && corridor > 6) || (widths[0].steady && piece.area < Math.min(wall, corridor) ** 2 / 3);
  const isBlot = (piece: Piece): boolean =>
    longSideOf(piece) > 1.5 * wall &&
    longSideOf(piece) < 0.9 * corridor &&
    corridor > 3 * wall &&
    standsClear(sketch, piece);
  const kinds = small.map((piece) => (isSpeck(piece) ? PAPER : isBlot(piece) ? BLOT : INK));
  small.forEach((piece, at) => repaint(sketch, piece, kinds[at]));
  const [walls, blots] = [INK, BLOT].map((kind) => ink.filter(({ runs }) => sketch.kinds[runs[0]] === kind));
  const scraps = [...walls, ...blots].filter((piece) => Math.min(...marginsOf(maze.box, piece)) >= 0);
  const all = { box: walls.reduce<Box>(extend, { ...maze.box }), walls };
  // A frame that stands just one corridor away on every side is the maze's outer wall.
  const isOuterWall = (frame: Piece): boolean =>
    marginsOf(frame, maze.box).every(
      (margin) => Math.abs(margin - (2 * frame.area) / frame.outline - corridor) <= corridor / 5,
    );
  const isAll = frames.some(isOuterWall) || marginsOf(all.box, maze.box).every((margin) => margin === 0);
  return { parts: isAll ? [all] : [maze, all], widths, blots, scraps };
}

/** Whether no wall comes within two pixels. A piece that close to one has only broken off it. */
function standsClear({ width, kinds }: Sketch, { left, top, right, bottom }: Box): boolean {
  for (let y = top - 2; y < bottom + 2; y++) {
    if (kinds.subarray(y * width + left - 2, y * width + right + 2).includes(INK)) return false;
  }
  return true;
}

export function narrowestOf([across, down]: Widths[]): { wall: number; corridor: number } {
  return { wall: Math.min(across.wall, down.wall), corridor: Math.min(across.corridor, down.corridor) };
}

/** A plain line round much else, or along the picture's edge: a border, a dark margin or the table under a page. */
function isFrame(piece: Piece, ink: Piece[], { width, height }: Sketch): boolean {
  const { left, top, right, bottom, outline, holes } = piece;
  const isAtEdge = left === 0 || top === 0 || right === width || bottom === height;
  if (outline > 4.8 * (right - left + bottom - top) || (holes === 0 && !isAtEdge)) return false;
  const inside = ink.filter(
    (other) => other !== piece && marginsOf(piece, other).every((margin) => margin > 0),
  );
  return inside.length > 0 && inside[0].outline > outline / (holes > 0 ? 5 : 1.5);
}

/** The piece with the longest outline, and every long piece that reaches into its box or nearly matches it. */
function partRound([main, ...others]: Piece[]): Part {
  const box = { left: main.left, top: main.top, right: main.right, bottom: main.bottom };
  const walls = [main];
  for (const piece of others) {
    if (piece.outline < main.outline / 10 && longSideOf(piece) < longSideOf(main) / 6) continue;
    const gap = Math.max(
      piece.left - box.right,
      box.left - piece.right,
      piece.top - box.bottom,
      box.top - piece.bottom,
    );
    if (gap >= (piece.outline > main.outline / 3 ? longSideOf(main) / 6 : 0)) continue;
    extend(box, piece);
    walls.push(piece);
  }
  return { box, walls };
}

/** The pens that draw long thin lines away from the other walls. */
function wallPensOf(sketch: Sketch, pieces: Piece[], widths: Widths[]): number[] {
  const longest = new Map<number, Piece>();
  for (const piece of pieces)
    if (piece.kind >= COLOUR && !longest.has(piece.kind)) longest.set(piece.kind, piece);
  const lines = [...longest.values()].filter(({ outline, area }) => outline ** 2 > 60 * area && outline > 30);
  if (lines.length === 0) return [];
  const whole = { left: 0, top: 0, right: sketch.width, bottom: sketch.height };
  const isOnFloor = floorPenTest(sketch, whole, [widths[0].corridor, widths[1].corridor]);
  return lines.map(({ kind }) => kind).filter((pen) => !isOnFloor(pen));
}

/** Compact spots of colour, in reading order. The crumbs of a route and the fringes of a wall are left out. */
function marksOf(pieces: Piece[], box: Box, widths: Widths[]): Point[] {
  const { corridor } = narrowestOf(widths);
  const widest = Math.max((3 * (widths[0].corridor + widths[1].corridor)) / 2, longSideOf(box) / 8);
  const colours = pieces.filter(({ kind }) => kind >= COLOUR);
  const long = colours.filter((piece) => longSideOf(piece) > widest || piece.outline ** 2 > 150 * piece.area);
  const routePens = new Set(
    long.filter((piece) => Math.min(...marginsOf(box, piece)) > -widest).map(({ kind }) => kind),
  );
  const spots = colours.filter(
    (piece) =>
      !routePens.has(piece.kind) &&
      longSideOf(piece) <= widest &&
      piece.area >= Math.min(corridor / 5, 8) ** 2,
  );
  const largest = spots.reduce((most, { area }) => Math.max(most, area), 0);
  return spots.filter(({ area }) => area > largest / 8).map(centreOf);
}
