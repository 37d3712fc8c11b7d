import type { Random } from "../../../core/random";

/** A rectangle of cells with a wall round it. Only rooms hold traps. */
export interface Plot {
  readonly kind: "room" | "closet" | "corridor";
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

type Rectangle = Omit<Plot, "kind">;

const ROOM = { narrowest: 3, longest: 7, mostCells: 28 };
/** When a large rectangle is cut in two, each piece is at least this long. */
const SHORTEST_PIECE = 4;
/** One room in this many becomes a little maze. */
const MAZE_EVERY = 6;

/**
 * Cuts the whole level into plots by binary space partitioning, until each is small enough. At least one is
 * a room.
 */
export function floorplan(width: number, height: number, random: Random): Plot[] {
  const plots: Plot[] = [];
  const uncut: Rectangle[] = [{ left: 0, top: 0, width, height }];
  let rooms = random.below(3);
  for (const rectangle of uncut) {
    const long = Math.max(rectangle.width, rectangle.height);
    const short = Math.min(rectangle.width, rectangle.height);
    const kind = kindOf(long, short);
    if (!kind) uncut.push(...cut(rectangle, long, short, random));
    else if (kind === "room" && ++rooms % MAZE_EVERY === 0) plots.push(...littleMaze(rectangle, random));
    else plots.push({ ...rectangle, kind });
  }
  return plots;
}

/** Returns undefined for a rectangle that has to be cut further. */
function kindOf(long: number, short: number): Plot["kind"] | undefined {
  if (short === 1) return "corridor";
  if (long === 2) return "closet";
  return short >= ROOM.narrowest && long <= ROOM.longest && long * short <= ROOM.mostCells
    ? "room"
    : undefined;
}

/** Cuts a rectangle in two, usually across its long side. */
function cut(whole: Rectangle, long: number, short: number, random: Random): Rectangle[] {
  const wide = whole.width === long;
  // A strip two cells across gives up a closet, and the rest becomes corridors that lie side by side.
  if (short === 2 && long <= 4 && random.bit()) return halves(whole, !wide, 1);
  const size = short === 2 ? 2 : sizeOfPiece(long, short, random);
  return halves(whole, wide, random.bit() ? size : long - size);
}

function sizeOfPiece(long: number, short: number, random: Random): number {
  // What is only a little too large for one room loses a strip, where two rooms would both be cramped.
  if (long < 2 * SHORTEST_PIECE || (long * short <= 2 * ROOM.mostCells && random.below(4) === 0)) {
    return long * short - short <= ROOM.mostCells && random.below(3) === 0 ? 1 : 2;
  }
  return SHORTEST_PIECE + random.below(long - 2 * SHORTEST_PIECE + 1);
}

/** Cuts a rectangle all the way down to corridors. */
function littleMaze(whole: Rectangle, random: Random): Plot[] {
  const { width, height } = whole;
  if (width === 1 || height === 1) return [{ ...whole, kind: "corridor" }];
  const wide = width + random.bit() > height;
  const size = 1 + random.below((wide ? width : height) - 1);
  return halves(whole, wide, size).flatMap((half) => littleMaze(half, random));
}

/** Splits a rectangle so that the first part is `size` cells wide or, if they are not side by side, high. */
function halves(whole: Rectangle, sideBySide: boolean, size: number): Rectangle[] {
  const [start, extent] = sideBySide ? (["left", "width"] as const) : (["top", "height"] as const);
  return [
    { ...whole, [extent]: size },
    { ...whole, [start]: whole[start] + size, [extent]: whole[extent] - size },
  ];
}
