import { gapsOf } from "./cuts";
import { BLOT, COLOUR, INK, PAPER, type Sketch } from "./ink";
import { gapBetween, isFigure, isFrame, type Part, partRound } from "./parts";
import { type Marks, marksOf, wallPensOf } from "./pens";
import {
  areaOf,
  type Box,
  contains,
  extend,
  longSideOf,
  marginsOf,
  type Picture,
  shortSideOf,
} from "./picture";
import { type Piece, piecesOf, repaint } from "./pieces";
import { type Widths, widthsOf } from "./widths";

/** Only this many of the longest pieces are looked at as cartoons. */
const MOST_CARTOONS = 30;

/** The ink of a picture, sorted into walls and the rest. */
interface SortedInk {
  /** The maze without its titles and frames, and then all the ink, in case those belong to it. */
  readonly parts: Part[];
  /** Along the rows, and then down the columns. */
  readonly widths: Widths[];
  /** The lesser of each width, in pixels. */
  readonly wall: number;
  readonly corridor: number;
  /** Letters, dots and the like, in the walls' own colour. */
  readonly blots: Piece[];
  /** Every piece in the first part's box. A maze with two doors and no loops has two. */
  readonly inked: Piece[];
}

export type Drawing = Sketch & SortedInk & Marks & { readonly hasColouredWalls: boolean };

export function drawingOf(picture: Picture, sketch: Sketch): Drawing | undefined {
  let pieces = withoutCartoons(sketch, piecesOf(sketch));
  if (joinBlocks(sketch, pieces)) pieces = piecesOf(sketch);
  let ink = sortInk(sketch, pieces);
  if (!ink) return undefined;
  const wallPens = wallPensOf(sketch, pieces, ink.widths);
  if (wallPens.length > 0) {
    for (const piece of pieces)
      if (piece.kind === INK || wallPens.includes(piece.kind)) repaint(sketch, piece, INK);
    pieces = piecesOf(sketch);
    ink = sortInk(sketch, pieces)!;
  }
  return {
    ...sketch,
    ...ink,
    ...marksOf(picture, pieces, ink.parts[0].box, ink.corridor),
    hasColouredWalls: wallPens.length > 0,
  };
}

/** Many programs leave a hairline between square blocks of wall. Fills those in, and says whether there were any. */
function joinBlocks({ width, kinds }: Sketch, pieces: Piece[]): boolean {
  const ink = pieces.filter(({ kind }) => kind === INK);
  const side = ink[0] && longSideOf(ink[0]);
  const blocks = ink.filter((piece) => piece.area > 0.8 * side ** 2);
  if (side < 6 || blocks.length < Math.max(12, 0.8 * ink.length)) return false;
  const lefts = Uint32Array.from(new Set(blocks.map(({ left }) => left))).sort();
  const pitch = Math.min(...gapsOf([...lefts]));
  if (pitch < side || pitch > 1.25 * side) return false;
  for (const { left, top } of blocks) {
    for (let y = top; y < top + pitch; y++)
      kinds.fill(INK, y * width + left, y * width + Math.min(width, left + pitch));
  }
  return true;
}

/** The outline of a coloured cartoon is no wall. Rubs those out, which leaves their colours as marks. */
function withoutCartoons(sketch: Sketch, pieces: Piece[]): Piece[] {
  const [main, ...others] = pieces.filter(({ kind }) => kind === INK).slice(0, MOST_CARTOONS);
  if (sketch.crisp || others.length === 0) return pieces;
  // Walls can be outlined and filled too, but then their colour runs on through the maze.
  const longPens = pieces.filter((piece) => longSideOf(piece) > longSideOf(main) / 3).map(({ kind }) => kind);
  const fills = pieces.filter(({ kind }) => kind >= COLOUR && !longPens.includes(kind));
  const isFilled = (figure: Piece): boolean =>
    fills.some((fill) => fill.area > areaOf(figure) / 10 && contains(figure, fill));
  const cartoons = others.filter(
    (piece) => isFigure(piece, main) && piece.outline < main.outline / 5 && isFilled(piece),
  );
  for (const cartoon of cartoons) repaint(sketch, cartoon, PAPER);
  return pieces.filter((piece) => !cartoons.includes(piece));
}

/** Finds the maze among the pieces of ink and measures it. Then rubs out the specks and sets the blots apart. */
function sortInk(sketch: Sketch, pieces: Piece[]): SortedInk | undefined {
  const ink = pieces.filter(({ kind }) => kind === INK);
  if (ink.length === 0) return undefined;
  const frames = ink.slice(0, 8).filter((piece) => isFrame(piece, ink, sketch));
  const unframed = ink.filter((piece) => !frames.includes(piece));
  const maze = partRound(unframed);
  const small = unframed.filter(
    (piece) => !maze.walls.includes(piece) && piece.outline < unframed[0].outline / 10,
  );
  const widths = measure(sketch, maze, small);
  const wall = Math.min(widths[0].wall, widths[1].wall);
  const corridor = Math.min(widths[0].corridor, widths[1].corridor);

  // Among the rocks of a map at one pixel a tile, a speck is a pillar.
  const mayHavePillars = sketch.crisp && wall < 10 && 4 * wall >= corridor;
  const isSpeck = (piece: Piece): boolean =>
    (isDust(sketch, piece) && corridor > 6) ||
    (widths[0].steady && !mayHavePillars && piece.area < Math.min(wall, corridor) ** 2 / 3);
  // JPEG drains the colour from the rim of a mark.
  const isFringe = (piece: Piece): boolean =>
    !sketch.crisp &&
    longSideOf(piece) < corridor &&
    piece.area < piece.outline &&
    isBeside(sketch, piece, 1, (kind) => kind >= COLOUR);
  // A piece that is very close to a wall has only broken off it.
  const standsClear = (piece: Piece): boolean => !isBeside(sketch, piece, 2, (kind) => kind === INK);
  const isLetter = (piece: Piece): boolean =>
    !isStraightLine(piece) &&
    longSideOf(piece) > 1.5 * wall &&
    longSideOf(piece) < 0.9 * corridor &&
    corridor >= 10 &&
    corridor > 3 * wall;
  const isArrow = (piece: Piece): boolean =>
    gapBetween(maze.box, piece) < 0 && !contains(maze.box, piece, -corridor / 3);
  for (const piece of small) repaint(sketch, piece, BLOT);
  const kinds = small.map((piece) =>
    isSpeck(piece) || isFringe(piece)
      ? PAPER
      : (isLetter(piece) && standsClear(piece)) || (isArrow(piece) && corridor > 6)
        ? BLOT
        : INK,
  );
  small.forEach((piece, at) => repaint(sketch, piece, kinds[at]));
  const ofKind = (kind: number): Piece[] => ink.filter(({ runs }) => sketch.kinds[runs[0]] === kind);
  const blots = ofKind(BLOT).filter(isLetter);
  const walls = [...ofKind(INK), ...ofKind(BLOT).filter((piece) => !isLetter(piece))];
  const inked = [...walls, ...blots].filter((piece) => contains(maze.box, piece));

  const all = { box: walls.reduce<Box>(extend, { ...maze.box }), walls };
  // A frame that stands just one corridor away on every side is the maze's outer wall.
  const isOuterWall = (frame: Piece): boolean =>
    marginsOf(frame, maze.box).every(
      (margin) => Math.abs(margin - (2 * frame.area) / frame.outline - corridor) <= corridor / 5,
    );
  const isAll =
    frames.some(isOuterWall) || (contains(maze.box, all.box) && walls.length === maze.walls.length);
  return { parts: isAll ? [all] : [maze, all], widths, wall, corridor, blots, inked };
}

/** Lettering and dust would spoil the measuring, but so would leaving out all the islands of a maze with many loops. */
function measure(sketch: Sketch, { box, walls }: Part, small: Piece[]): Widths[] {
  const withSmall = [widthsOf(sketch, box, 0), widthsOf(sketch, box, 1)];
  const hasNoRoom = withSmall.every(({ wall, corridor }) => sketch.crisp && corridor <= wall);
  if (hasNoRoom || small.length === 0) return withSmall;
  const inBox = small.filter((piece) => gapBetween(box, piece) < 0 && !isStraightLine(piece)).reverse();
  let allowance = 0.45 * [...walls, ...inBox].reduce((sum, { outline }) => sum + outline, 0);
  for (const piece of inBox) {
    if (isDust(sketch, piece) || (allowance -= piece.outline) > 0) repaint(sketch, piece, BLOT);
  }
  return [widthsOf(sketch, box, 0), widthsOf(sketch, box, 1)];
}

function isStraightLine(piece: Piece): boolean {
  return longSideOf(piece) > 5 * shortSideOf(piece);
}

function isDust({ crisp }: Sketch, { area }: Piece): boolean {
  return area <= 3 && !crisp;
}

/** Whether a box, or the pixels within `reach` of it, hold a kind that is `wanted`. */
function isBeside(
  { width, kinds }: Sketch,
  box: Box,
  reach: number,
  wanted: (kind: number) => boolean,
): boolean {
  for (let row = (box.top - reach) * width; row < (box.bottom + reach) * width; row += width) {
    if (kinds.subarray(row + box.left - reach, row + box.right + reach).some(wanted)) return true;
  }
  return false;
}
