import { stepsOf } from "../../core/directions";
import type { Clue } from "./dungeon";
import type { Knowledge } from "./knowledge";
import type { Deduction } from "./reasoning/deductions";
import { cheapestLead, type Lead, leadsOf } from "./reasoning/leads";
import { proofOf } from "./reasoning/proof";
import { reasonAbout } from "./reasoning/reasoner";
import { sentenceFor } from "./reasoning/sentences";
import { BARRIERS, isBarrier, isCovered, showsNumber, TileKind, toolOf, worthOf } from "./tile-kinds";

/** One step of an explanation: what to say, and what to point at. */
export interface ProofStep {
  readonly sentence: string;
  /** The clues that the sentence names, in the order of their labels. */
  readonly clues: readonly Clue[];
  /** The tiles that this step proves safe, and those that it proves to be traps. */
  readonly safe: readonly number[];
  readonly traps: readonly number[];
  /** The unknown tiles that both clues count, if there are two. */
  readonly shared: readonly number[];
}

/** Why a tile is safe to walk to, or why it was not. */
export interface Explanation {
  readonly tile: number;
  /** There is always at least one. */
  readonly steps: readonly ProofStep[];
}

/** A hint weighs thinking against walking. A deduction from one clue, or from a pair, costs this many steps. */
const SINGLE_COST = 3;
const PAIR_COST = 15;

/**
 * Finds a safe step that is near and simple to see, unless the game is over. Flags play no part in the
 * choice.
 */
export function nextHint(known: Knowledge): Explanation | undefined {
  const lead = easiestLead(known);
  return lead && whySafe(known, lead.tile);
}

/** Explains a tile that a hint has pointed to, from the board as it is now. */
export function whySafe(known: Knowledge, tile: number): Explanation {
  const { shown } = known;
  if (!isCovered(shown[tile])) return { tile, steps: [remark(adviceOn(shown[tile]))] };
  const steps = proofOf(tile, reasonAbout(known).deductionsBehind(tile), shown).map(stepOf);
  return {
    tile,
    steps:
      shown[tile] === TileKind.Flag
        ? [...steps, remark("Your flag on it is wrong, so lift it with f.")]
        : steps,
  };
}

function easiestLead(known: Knowledge): Lead | undefined {
  return cheapestLead(leadsOf(known), ({ distance, deductions }) =>
    deductions.reduce((cost, { from }) => cost + (from.length === 1 ? SINGLE_COST : PAIR_COST), distance),
  );
}

/** Shows which clues would have warned of the trap that has just been sprung on `tile`. */
export function warningOf(after: Knowledge, tile: number): Explanation {
  // Springing a trap changes no other tile, so covering it again gives what the player saw before.
  const shown = Uint8Array.from(after.shown).with(tile, TileKind.Covered);
  const proof = proofOf(tile, reasonAbout({ ...after, shown }).deductionsBehind(tile), shown);
  if (proof.length > 0) return { tile, steps: proof.map(stepOf) };
  const isCounted = [...stepsOf(after.grid)].some((step) => showsNumber(shown[tile + step]));
  const cause = isCounted
    ? "The numbers beside it counted it, but no one or two of them pinned it down"
    : "No number touched it";
  return { tile, steps: [remark(`${cause}. There was a tile elsewhere that needed no guess.`)] };
}

function stepOf(deduction: Deduction): ProofStep {
  const { from, safe, traps } = deduction;
  const shared = from[1]?.unknown.filter((tile) => from[0].unknown.includes(tile)) ?? [];
  return { sentence: sentenceFor(deduction), clues: from.map(({ clue }) => clue), safe, traps, shared };
}

function remark(sentence: string): ProofStep {
  return { sentence, clues: [], safe: [], traps: [], shared: [] };
}

function adviceOn(tileKind: TileKind): string {
  if (isBarrier(tileKind))
    return `Your ${BARRIERS[tileKind].tool} gets you past this ${BARRIERS[tileKind].name}: walk into it.`;
  if (tileKind === TileKind.Exit)
    return "There is no more gold that you can fetch, and the way to the exit is clear.";
  return `No trap lies under ${worthOf(tileKind) > 0 ? "gold" : `a ${toolOf(tileKind)}`}, and the way to it is clear.`;
}
