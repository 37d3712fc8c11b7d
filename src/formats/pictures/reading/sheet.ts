import { type Box, boxOf, gapBetween, marginOf, shareOf, sidesOf, unionOf } from "./box";
import { BLOT, GREY, INK, PAPER, type Sketch } from "./ink";
import { sumOf } from "./numbers";
import { nearbyStepsOf, type Piece, piecesOf } from "./pieces";
import { type Widths, widthsOf } from "./widths";

/** A sketch in which only the maze is still ink. */
export interface Sheet extends Sketch, Widths {
  readonly box: Box;
  /** The long walls, which give the maze its outline, and the lesser ones. */
  readonly walls: Piece[];
  readonly stubs: Piece[];
  readonly blots: Piece[];
}

/** The maze without its frame, and then with it, in case that is its outer wall. */
export function sheetsOf(sketch: Sketch): Sheet[] {
  // The grain of a table or a carpet has a long outline too, but it is full of holes.
  const ink = piecesOf(sketch, INK).filter(({ holes, outline }) => holes <= 30 || 40 * holes <= outline);
  const frames = ink.slice(0, 8).filter((piece) => isFrame(piece, ink, sketch));
  const unframed = ink.filter((piece) => !frames.includes(piece));
  const choices = [unframed, ...frames.slice(-1).map((frame) => [frame, ...unframed])];
  return choices.filter((pieces) => pieces.length > 0).map((pieces) => sheetOf(sketch, pieces));
}

/** Whether a piece's outline is hardly longer than that of a ring round its box. */
function isPlain(piece: Piece): boolean {
  return piece.outline <= 6 * sumOf(sidesOf(piece));
}

/** A band is twice as wide as its area over its outline. */
function isFarBroader(piece: Piece, other: Piece): boolean {
  return piece.tiles.length / piece.outline > (3 * other.tiles.length) / other.outline;
}

/** Whether a piece surrounds the maze without belonging to it: a border, a dark margin or the table under a page. */
function isFrame(piece: Piece, ink: Piece[], sketch: Sketch): boolean {
  const inner = ink.find((other) => gapBetween(piece, other) < 0 && marginOf(other, piece) < 0);
  if (!inner || marginOf(piece, inner) <= 0) return false;
  const isAtEdge = marginOf(boxOf(sketch), piece) < sketch.width / 50;
  if (isAtEdge && isFarBroader(piece, inner) && 4 * sidesOf(inner)[1] > sidesOf(piece)[0]) return true;
  if (!isPlain(piece)) return false;
  // A ring with a gap in it may be an outer wall with a door, but that is only one corridor from what it holds.
  const isBorder =
    piece.holes > 0 || isAtEdge || marginOf(piece, inner) > 1.6 * widthsOf(sketch, inner).corridor;
  return isBorder && (piece.holes > 0 ? 5 : 3) * inner.outline > piece.outline;
}

/** The maze is the first piece and those that belong with it. Dust is rubbed out, and all other ink becomes blots. */
function sheetOf(sketch: Sketch, [main, ...others]: Piece[]): Sheet {
  const walls = [main];
  let box: Box = main;
  const reach = 2 * widthsOf(sketch, main).corridor;
  for (const piece of others) {
    // A line with no branches that strays far from the maze is the edge of a page or of a shadow.
    const isBare = piece.outline < Math.min(2.8 * sumOf(sidesOf(piece)), main.outline / 3);
    if ((isBare && marginOf(box, piece) < -reach) || !isLongWall(piece, main, box)) continue;
    walls.push(piece);
    box = unionOf(box, piece);
  }
  const tiles = sketch.tiles.map((kind) => (kind === INK ? BLOT : kind));
  const paint = (pieces: Piece[], kind: number): void =>
    pieces.forEach((piece) => piece.tiles.forEach((tile) => (tiles[tile] = kind)));
  paint(walls, INK);
  // A scan in pure black and white has few shades, but its lines are still ragged.
  const widths = widthsOf({ ...sketch, tiles }, box, true);
  const sheet = { ...sketch, ...widths, tiles, box, walls, stubs: [] as Piece[], blots: [] as Piece[] };
  const { wall, corridor } = widths;
  const dust = Math.max(
    Math.min(wall, corridor / 2, 7) ** 2 / 3,
    corridor > 6 && (wall > 1 || !sketch.crisp) ? 4 : 0,
  );
  for (const piece of others.filter((piece) => !walls.includes(piece))) {
    if (piece.tiles.length < dust) paint([piece], PAPER);
    else if (gapBetween(box, piece) < corridor)
      (isStub(piece, sheet) ? sheet.stubs : sheet.blots).push(piece);
  }
  paint(sheet.stubs, INK);
  return sheet;
}

/** Whether a piece is long, and reaches into the maze's box, rivals the main piece, or is one side of the outer wall. */
function isLongWall(piece: Piece, main: Piece, box: Box): boolean {
  const [[short, long], side] = [sidesOf(piece), sidesOf(main)[1]];
  // A cartoon is made of closed shapes, but the walls of a maze seldom close.
  const isFigure = piece.holes > 0 && long < Math.min(side / 2, 2 * short);
  if (isFigure || isFarBroader(piece, main) || (piece.outline < main.outline / 10 && long < side / 4))
    return false;
  const shifts = [
    Math.hypot(piece.left - box.left, piece.right - box.right),
    Math.hypot(piece.top - box.top, piece.bottom - box.bottom),
  ];
  const isSide = Math.min(...shifts) < 3 && long > 4 * short && gapBetween(box, piece) < 20 * short;
  const isRival = piece.outline > main.outline / 3 && (isPlain(main) || !isPlain(piece));
  return gapBetween(box, piece) < (isSide || isRival ? side / 2 : 0);
}

/** Whether a short piece is a wall, as opposed to a letter, an arrow, or part of a mark that blur has drained of colour. */
function isStub(piece: Piece, sheet: Sheet): boolean {
  const { box, wall, corridor } = sheet;
  const [long, steps] = [sidesOf(piece)[1], nearbyStepsOf(sheet)];
  const countTouching = (isWanted: (kind: number) => boolean): number =>
    piece.tiles.filter((tile) => steps.some((step) => isWanted(sheet.tiles[tile + step]))).length;
  if (marginOf(box, piece) < -Math.max(3, corridor / 3)) return false;
  if (!sheet.exact && long < 3 * corridor && 2 * countTouching((kind) => kind > GREY) > piece.tiles.length)
    return false;
  // A piece as wide as a wall is a post, and one that is very close to a wall has only broken off it.
  const isWallLike = corridor < 10 || long >= 0.9 * corridor || (long >= wall && long <= 1.5 * wall);
  return (isWallLike && gapBetween(box, piece) < 0) || countTouching((kind) => kind === INK) > 0;
}

/** A window's dark title bar joins the outer wall, and ends in a band of ink that is thicker than a wall. One tile of that band is kept. */
export function belowTitleBar(sheet: Sheet): Box {
  const { box, wall, corridor } = sheet;
  const isAllInk = (y: number): boolean => shareOf(sheet, INK, { ...box, top: y, bottom: y + 1 }) === 1;
  let bottom = Math.floor(box.top + (box.bottom - box.top) / 6);
  while (bottom > box.top && !(isAllInk(bottom) && isAllInk(Math.max(box.top, bottom - wall - 1)))) bottom--;
  let top = bottom;
  while (top > box.top && isAllInk(top - 1) && bottom - top + 1 < Math.max(wall, corridor)) top--;
  return { ...box, top };
}
