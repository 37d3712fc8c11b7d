import type { Clue } from "../dungeon";
import { isCovered, TileKind } from "../tile-kinds";

/** What has been proved about a covered tile. */
export enum Verdict {
  Unknown,
  Safe,
  Trap,
}

/** What a clue still has to say: exactly `missing` traps lie among the `unknown` tiles. */
export interface Constraint {
  readonly clue: Clue;
  readonly unknown: readonly number[];
  readonly missing: number;
}

/** One step of reasoning. Its `safe` and `traps` are tiles that were unknown before it. */
export interface Deduction {
  /** The one or two constraints that it follows from. Of two, the first is the one that needs more traps. */
  readonly from: readonly Constraint[];
  readonly safe: readonly number[];
  readonly traps: readonly number[];
}

/** Takes from a clue all that is already known about its tiles. A flag proves nothing, so it counts as cover. */
export function constraintOf(
  clue: Clue,
  shown: ArrayLike<TileKind>,
  verdicts: ArrayLike<Verdict>,
): Constraint {
  const unknown: number[] = [];
  let missing = clue.count;
  for (const tile of clue.area) {
    if (verdicts[tile] === Verdict.Trap || shown[tile] === TileKind.Trap) missing--;
    else if (verdicts[tile] === Verdict.Unknown && isCovered(shown[tile])) unknown.push(tile);
  }
  return { clue, unknown, missing };
}

/** A clue that has all its traps has only safe tiles left. One with no tile to spare has only traps left. */
export function deduceFromOne(constraint: Constraint): Deduction | undefined {
  const { unknown, missing } = constraint;
  if (unknown.length === 0) return undefined;
  if (missing === 0) return { from: [constraint], safe: unknown, traps: [] };
  if (missing === unknown.length) return { from: [constraint], safe: [], traps: unknown };
  return undefined;
}

/**
 * The tiles that two clues share hold at most the traps that `less` is missing. If `more` needs all of those
 * and every tile of its own as well, then its own tiles are traps, and the other tiles of `less` are safe.
 */
export function deduceFromTwo(more: Constraint, less: Constraint): Deduction | undefined {
  if (more.missing < less.missing) return undefined;
  let shared = 0;
  for (const tile of more.unknown) if (less.unknown.includes(tile)) shared++;
  if (shared === 0 || more.unknown.length - shared !== more.missing - less.missing) return undefined;
  const traps = more.unknown.filter((tile) => !less.unknown.includes(tile));
  const safe = less.unknown.filter((tile) => !more.unknown.includes(tile));
  return traps.length + safe.length > 0 ? { from: [more, less], safe, traps } : undefined;
}
