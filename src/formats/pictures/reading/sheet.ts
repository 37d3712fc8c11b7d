import { type Box, boxOf, gapBetween, marginOf, sidesOf, unionOf } from "./box";
import { BLOT, FAINT, GREY, INK, PAPER, type Sketch } from "./ink";
import { sumOf } from "./numbers";
import { nearbyStepsOf, type Piece, piecesOf } from "./pieces";
import { lesserOf, type Widths, widthsOf } from "./widths";

/** Some pieces of ink that may be the whole maze, and the box that holds them. */
export interface Cluster extends Box {
  readonly walls: Piece[];
}

/** A sketch whose ink is sorted into walls and the rest. Its widths are the lesser of the two axes'. */
export interface Sheet extends Sketch, Widths {
  /** The maze alone, then with its frame, and then with all the other ink, in case those belong to it. */
  readonly clusters: Cluster[];
  /** Letters, dots and the like, in the walls' own colour. */
  readonly blots: Piece[];
}

export function sheetOf(sketch: Sketch): Sheet {
  const sheet = { ...sketch, tiles: sketch.tiles.slice() };
  const paint = ({ tiles }: Piece, kind: number): void => tiles.forEach((tile) => (sheet.tiles[tile] = kind));
  const ink = piecesOf(sketch, INK);
  const frames = ink.slice(0, 8).filter((piece) => isFrame(piece, ink, sketch));
  // The grain of a table or a carpet has a long outline too, but it is full of holes.
  const isGrain = ({ holes, outline }: Piece): boolean => holes > 30 && 40 * holes > outline;
  const [main = ink[0], ...others] = ink.filter((piece) => !frames.includes(piece) && !isGrain(piece));
  const maze = clusterRound(main, others);
  const small = others.filter((piece) => !maze.walls.includes(piece) && piece.outline < main.outline / 5);
  // Lettering and dust would spoil the measuring.
  for (const piece of small) if (piece.outline < main.outline / 20 && !isStraight(piece)) paint(piece, BLOT);
  const widths = lesserOf(widthsOf(sheet, maze));
  for (const piece of small) paint(piece, BLOT);
  small.map((piece) => kindOf(piece, sheet, maze, widths)).forEach((kind, at) => paint(small[at], kind));

  const ofKind = (kind: number): Piece[] => ink.filter(({ tiles }) => sheet.tiles[tiles[0]] === kind);
  const clusters = [maze];
  for (const box of [...frames.slice(-1), boxOf(sketch)]) {
    const walls = ofKind(INK).filter((piece) => marginOf(box, piece) >= 0);
    if (walls.length > clusters.at(-1)!.walls.length)
      clusters.push({ ...walls.reduce<Box>(unionOf, maze), walls });
  }
  return { ...sheet, ...widths, clusters, blots: ofKind(BLOT) };
}

/** Whether a small piece is dust, which is rubbed out, a speck or faint line, a blot or a wall. In `sheet`, only large pieces are ink. */
function kindOf(piece: Piece, sheet: Sketch, maze: Cluster, { wall, corridor }: Widths): number {
  const [area, long] = [piece.tiles.length, sidesOf(piece)[1]];
  const steps = nearbyStepsOf(sheet);
  const isNear = (wanted: (kind: number) => boolean): boolean =>
    piece.tiles.some((tile) => steps.some((step) => wanted(sheet.tiles[tile + step])));
  if (area < Math.min(wall, corridor, 7) ** 2 / 3 || (area <= 3 && corridor > 6 && !sheet.crisp))
    return area > 3 ? FAINT : PAPER;
  const touchesColour = !sheet.exact && sheet.pens.length > 0 && isNear((kind) => kind >= GREY);
  // JPEG drains the colour from the rim of a mark, but this may also be a stub of wall that the mark cuts off.
  if (touchesColour && long < corridor && area < piece.outline) return FAINT;
  const isArrow = gapBetween(maze, piece) < 0 && marginOf(maze, piece) < -corridor / 3 && corridor > 6;
  if (isArrow || (touchesColour && isFigure(piece, maze))) return BLOT;
  // A piece as wide as a wall is a post, and one that is very close to a wall has only broken off it.
  const isLetter = corridor >= 10 && long < 0.9 * corridor && (long < wall || long > 1.5 * wall);
  return isLetter && !isStraight(piece) && !isNear((kind) => kind === INK) ? BLOT : INK;
}

function isStraight(piece: Piece): boolean {
  return sidesOf(piece)[1] > 5 * sidesOf(piece)[0];
}

/** Whether a piece's outline is hardly longer than that of a ring round its box. */
export function isPlain(piece: Piece): boolean {
  return piece.outline <= 6 * sumOf(sidesOf(piece));
}

/** Whether a piece surrounds the maze without belonging to it: a border, a dark margin or the table under a page. */
function isFrame(piece: Piece, ink: Piece[], sketch: Sketch): boolean {
  const inner = ink.find((other) => marginOf(piece, other) > 0);
  if (!inner) return false;
  const isAtEdge = marginOf(boxOf(sketch), piece) < sketch.width / 50;
  const isTable = piece.tiles.length > 8 * inner.tiles.length && 3 * sidesOf(inner)[1] > sidesOf(piece)[0];
  if (isAtEdge && isTable && !isPlain(inner)) return true;
  // A border that the picture's edge cuts open must be plainer beside what it holds than a closed one.
  return isPlain(piece) && (piece.holes > 0 ? 5 : isAtEdge ? 2 : 0) * inner.outline > piece.outline;
}

/** The main piece, and every long one that reaches into its box or nearly matches it. */
function clusterRound(main: Piece, others: Piece[]): Cluster {
  let cluster: Cluster = { ...main, walls: [main] };
  const side = sidesOf(main)[1];
  for (const piece of others) {
    const isLong = piece.outline >= main.outline / 10 || sidesOf(piece)[1] >= side / 4;
    const isNear = gapBetween(cluster, piece) < (piece.outline > main.outline / 3 ? side / 6 : 0);
    if (isLong && isNear && !isFigure(piece, main))
      cluster = { ...unionOf(cluster, piece), walls: [...cluster.walls, piece] };
  }
  return cluster;
}

/** A cartoon is made of closed shapes, but the walls of a maze seldom close. */
function isFigure(piece: Piece, maze: Box): boolean {
  const [short, long] = sidesOf(piece);
  return piece.holes > 0 && long < Math.min(sidesOf(maze)[1] / 2, 2 * short);
}
