import { counted } from "../../core/words";
import type { Knowledge } from "./knowledge";
import { cheapest, cluesOf, type Lead, leadsOf, trapsOf } from "./leads";
import type { Proof } from "./reasoner";
import { BARRIERS, isBarrier, Sight, toolOf, worthOf } from "./sights";

export interface Hint {
  readonly tile: number;
  /** One line of at most 76 characters. */
  readonly reason: string;
  /** The numbers that prove it, with no help from any other. The one that the reason ends on is first. */
  readonly clues: number[];
  /** The tiles that those numbers prove to be traps on the way. */
  readonly traps: number[];
}

/** How many steps a player would walk to be spared one deduction, from one number and from two. */
const SINGLE_COST = 3;
const PAIR_COST = 15;

/** A safe step that is near and simple to see. Flags play no part in the choice. None once the game is over. */
export function nextHint(known: Knowledge): Hint | undefined {
  const lead = cheapest(leadsOf(known), ({ distance, proofs }) =>
    proofs.reduce((cost, { partner }) => cost + (partner === undefined ? SINGLE_COST : PAIR_COST), distance),
  );
  if (!lead) return undefined;
  const clues = [...new Set(lead.proofs.flatMap(cluesOf))];
  return { tile: lead.tile, reason: reasonFor(known, lead), clues, traps: trapsOf(lead) };
}

function reasonFor(known: Knowledge, { tile, proofs }: Lead): string {
  const sight = known.sights[tile];
  if (proofs.length > 0) {
    return `${deduction(known, proofs)}, so ${sight === Sight.Flag ? "unflag this" : "this is safe"}.`;
  }
  if (isBarrier(sight)) {
    return `Your ${BARRIERS[sight].tool} gets you past this ${BARRIERS[sight].name}: walk into it.`;
  }
  if (sight === Sight.Exit) return "There is no more gold to fetch, and the way to the exit is clear.";
  return `No trap lies under ${worthOf(sight) > 0 ? "gold" : `a ${toolOf(sight)}`}, and the way to it is clear.`;
}

function deduction({ sights }: Knowledge, [{ clue, need, partner }, ...grounds]: readonly Proof[]): string {
  const number: number = sights[clue];
  const itsTraps = number === 1 ? "its trap" : "its traps";
  const another = (tile: number): string => `${sights[tile] === number ? "another" : "a"} ${sights[tile]}`;
  if (partner !== undefined) {
    const missing = need < number ? "the rest" : itsTraps;
    return `The ${number} must get ${missing} from tiles shared with ${another(partner)}`;
  }
  if (grounds.length === 0) return `The ${number} already touches ${counted(number, "sprung trap")}`;
  const [first] = grounds;
  if (grounds.length === 1 && first.partner === undefined) {
    const cornered: number = sights[first.clue];
    const places = cornered === 1 ? "one place for its trap" : `${cornered} places for traps`;
    return `A ${cornered} has only ${places}. That fills ${cornered === number ? "the next" : "the"} ${number}`;
  }
  return `The other numbers show where the ${number} has ${itsTraps}`;
}
