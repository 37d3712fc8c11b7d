import type { Sketch } from "./ink";
import { areaOf, type Box, boxOf, contains, extend, longSideOf, perimeterOf, shortSideOf } from "./picture";
import type { Piece } from "./pieces";

/** Some pieces of ink that may be the whole maze, and the box that holds them. */
export interface Part {
  readonly box: Box;
  readonly walls: Piece[];
}

/** Whether a piece surrounds the maze without belonging to it: a border, a dark margin or the table under a page. */
export function isFrame(piece: Piece, ink: Piece[], sketch: Sketch): boolean {
  const inner = ink.find((other) => contains(piece, other, 1));
  if (!inner) return false;
  const isPlain = (some: Piece): boolean => some.outline <= (sketch.crisp ? 2.4 : 3) * perimeterOf(some);
  const isAtEdge = !contains(boxOf(sketch), piece, 1);
  if (isAtEdge && piece.area > Math.max(areaOf(piece) / 5, 8 * inner.area) && !isPlain(inner)) return true;
  if (!isPlain(piece)) return false;
  return piece.holes > 0
    ? 5 * inner.outline > piece.outline
    : isAtEdge && 1.5 * inner.outline > piece.outline;
}

/** The first piece, which has the longest outline, and every long piece that reaches into its box or nearly matches it. */
export function partRound([main, ...others]: Piece[]): Part {
  const box = { left: main.left, top: main.top, right: main.right, bottom: main.bottom };
  const walls = [main];
  for (const piece of others) {
    if (piece.outline < main.outline / 10 && longSideOf(piece) < longSideOf(main) / 4) continue;
    if (isFigure(piece, main)) continue;
    if (gapBetween(box, piece) >= (piece.outline > main.outline / 3 ? longSideOf(main) / 6 : 0)) continue;
    extend(box, piece);
    walls.push(piece);
  }
  return { box, walls };
}

/** A cartoon is made of closed shapes, but the walls of a maze seldom close. */
export function isFigure(piece: Piece, maze: Box): boolean {
  return piece.holes > 0 && longSideOf(piece) < Math.min(longSideOf(maze) / 2, 2 * shortSideOf(piece));
}

/** It is negative where the boxes overlap. */
export function gapBetween(one: Box, other: Box): number {
  return Math.max(
    other.left - one.right,
    one.left - other.right,
    other.top - one.bottom,
    one.top - other.bottom,
  );
}
