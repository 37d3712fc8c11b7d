import { stepsOf } from "../../core/directions";
import type { Clue } from "./dungeon";
import type { Knowledge } from "./knowledge";
import type { Deduction } from "./reasoning/deductions";
import { cheapest, type Lead, leadsOf } from "./reasoning/leads";
import { proofOf } from "./reasoning/proof";
import { reasonAbout } from "./reasoning/reasoner";
import { sentenceFor } from "./reasoning/sentences";
import { BARRIERS, isBarrier, isCovered, isNumber, Sight, toolOf, worthOf } from "./sights";

/** One step of an explanation: what to say, and what to point at. */
export interface Step {
  readonly sentence: string;
  /** The clues that the sentence names, in the order of their labels. */
  readonly clues: readonly Clue[];
  /** The tiles that this step proves safe, and those that it proves to be traps. */
  readonly safe: readonly number[];
  readonly traps: readonly number[];
}

/** Why a tile is safe to walk to, or why it was not. */
export interface Explanation {
  readonly tile: number;
  /** There is always at least one. */
  readonly steps: readonly Step[];
}

export interface Hint extends Explanation {
  readonly reason: string;
}

/** How many steps a player would walk to be spared one deduction, from one clue and from two. */
const SINGLE_COST = 3;
const PAIR_COST = 15;

/** Finds a safe step that is near and simple to see, unless the game is over. Flags play no part in the choice. */
export function nextHint(known: Knowledge): Hint | undefined {
  const lead = easiestLead(known);
  if (!lead) return undefined;
  const { tile, deductions } = lead;
  const sight = known.sights[tile];
  const steps = isCovered(sight)
    ? proofOf(tile, deductions, known.sights).map(stepOf)
    : [remark(adviceOn(sight))];
  return { tile, steps, reason: steps.map(({ sentence }) => sentence).join(" ") };
}

export function easiestLead(known: Knowledge): Lead | undefined {
  return cheapest(leadsOf(known), ({ distance, deductions }) =>
    deductions.reduce((cost, { from }) => cost + (from.length === 1 ? SINGLE_COST : PAIR_COST), distance),
  );
}

/** Shows which clues would have warned of the trap that has just been sprung on `tile`. */
export function warningOf(after: Knowledge, tile: number): Explanation {
  // Springing a trap changes no other tile, so covering it again gives what the player saw before.
  const sights = Uint8Array.from(after.sights).with(tile, Sight.Covered);
  const proof = proofOf(tile, reasonAbout({ ...after, sights }).deductionsBehind(tile), sights);
  if (proof.length > 0) return { tile, steps: proof.map(stepOf) };
  const isCounted = [...stepsOf(after.grid)].some((step) => isNumber(sights[tile + step]));
  const cause = isCounted
    ? "The numbers beside it counted it, but no one or two of them pinned it down"
    : "No number touched it";
  return { tile, steps: [remark(`${cause}. There was a tile elsewhere that needed no guess.`)] };
}

function stepOf(deduction: Deduction): Step {
  const { from, safe, traps } = deduction;
  return { sentence: sentenceFor(deduction), clues: from.map(({ clue }) => clue), safe, traps };
}

function remark(sentence: string): Step {
  return { sentence, clues: [], safe: [], traps: [] };
}

function adviceOn(sight: Sight): string {
  if (isBarrier(sight))
    return `Your ${BARRIERS[sight].tool} gets you past this ${BARRIERS[sight].name}: walk into it.`;
  if (sight === Sight.Exit) return "There is no more gold to fetch, and the way to the exit is clear.";
  return `No trap lies under ${worthOf(sight) > 0 ? "gold" : `a ${toolOf(sight)}`}, and the way to it is clear.`;
}
