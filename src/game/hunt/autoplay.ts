import type { Knowledge } from "./knowledge";
import { flagMove } from "./moves";
import { planWalk } from "./plan";
import { cheapest, type Lead, leadsOf } from "./reasoning/leads";
import { Sight } from "./sights";

/**
 * The computer's next few moves, for `Hunt.apply`, or none once the game is over. It walks to the nearest
 * safe tile of interest, and leaves when it has all the gold that it can reach.
 */
export function nextMoves(known: Knowledge): number[] {
  const lead = cheapest(leadsOf(known), ({ distance }) => distance);
  return lead ? movesToFollow(known, lead) : [];
}

/** Flags the traps that a lead rests on, lifts any flag from its tile, and walks there. */
export function movesToFollow(known: Knowledge, { tile, deductions }: Lead): number[] {
  const traps = new Set(deductions.flatMap((deduction) => deduction.traps));
  const toggled = [...traps].filter((trap) => known.sights[trap] !== Sight.Flag);
  const sights = Uint8Array.from(known.sights);
  if (sights[tile] === Sight.Flag) {
    toggled.push(tile);
    sights[tile] = Sight.Covered;
  }
  return [...toggled.map(flagMove), ...planWalk({ ...known, sights }, tile)!];
}
