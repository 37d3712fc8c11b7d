import type { Knowledge } from "./knowledge";
import { flagMove } from "./moves";
import { planWalk } from "./plan";
import { cheapestLead, type Lead, leadsOf } from "./reasoning/leads";
import { TileKind } from "./tile-kinds";

/**
 * The computer's next few moves, for `Hunt.apply`, or none once the game is over. It walks to the nearest
 * safe tile of interest, and leaves when it has all the gold that it can reach.
 */
export function nextMoves(known: Knowledge): number[] {
  const lead = cheapestLead(leadsOf(known), ({ distance }) => distance);
  return lead ? movesToFollow(known, lead) : [];
}

/** Flags the traps that a lead rests on, lifts any flag from its tile, and walks there. */
export function movesToFollow(known: Knowledge, { tile, deductions }: Lead): number[] {
  const traps = new Set(deductions.flatMap((deduction) => deduction.traps));
  const toggled = [...traps].filter((trap) => known.shown[trap] !== TileKind.Flag);
  const shown = Uint8Array.from(known.shown);
  if (shown[tile] === TileKind.Flag) {
    toggled.push(tile);
    shown[tile] = TileKind.Covered;
  }
  return [...toggled.map(flagMove), ...planWalk({ ...known, shown }, tile)!];
}
