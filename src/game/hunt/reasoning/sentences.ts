import { counted } from "../../../core/words";
import type { Clue } from "../dungeon";
import type { Constraint, Deduction } from "./deductions";

/** How the board and the sentence both name a clue of a step: its count, and then "a" or "b". */
export function labelOf({ count }: Clue, place: number): string {
  return `${count}${"ab"[place]}`;
}

/** Says why a deduction holds. */
export function sentenceFor({ from, safe, traps }: Deduction): string {
  const [first, second] = from;
  const [one, other] = from.map(({ clue }, place) => `${isRune(clue) ? "rune " : ""}${labelOf(clue, place)}`);
  const areSafe = safe.length === 1 ? "last tile is safe" : `other ${safe.length} tiles are safe`;
  const areTraps = traps.length === 1 ? "is a trap" : "are traps";

  if (!second) {
    if (first.clue.count === 0) return `The ${one} counts no traps, so its whole line is safe.`;
    if (safe.length > 0) return `The ${one} already has ${itsTraps(first.clue.count)}, so its ${areSafe}.`;
    const left = `${counted(traps.length, "tile")} left, so ${traps.length === 1 ? "that" : "they"} ${areTraps}`;
    return `The ${one} needs ${needOf(first)} and has only ${left}.`;
  }
  const fills = `That fills the ${other}, so its ${areSafe}.`;
  if (traps.length === 0)
    return `The ${one} needs ${needOf(first)} from tiles that it shares with the ${other}. ${fills}`;
  const limit = `the tiles that it shares with the ${other} hold at most ${second.missing}`;
  const own = traps.length === 1 ? "its other tile" : `its other ${traps.length} tiles`;
  return `The ${one} needs ${needOf(first)}, but ${limit}, so ${own} ${areTraps}.${safe.length > 0 ? ` ${fills}` : ""}`;
}

function isRune(clue: Clue): boolean {
  return "direction" in clue;
}

function itsTraps(count: number): string {
  return count === 1 ? "its trap" : `its ${count} traps`;
}

function needOf({ clue, missing }: Constraint): string {
  return counted(missing, missing < clue.count ? "more trap" : "trap");
}
