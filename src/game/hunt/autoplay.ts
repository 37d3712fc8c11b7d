import type { Knowledge } from "./knowledge";
import { cheapest, leadsOf, trapsOf } from "./leads";
import { flagMove } from "./moves";
import { planWalk } from "./plan";
import { Sight } from "./sights";

/**
 * The computer's next few moves, for `Hunt.apply`; none once the game is over. It flags the traps that
 * it reasons from, walks to the nearest safe tile of interest, and leaves when it has all the gold.
 */
export function nextMoves(known: Knowledge): number[] {
  const lead = cheapest(leadsOf(known), ({ distance }) => distance);
  if (!lead) return [];
  const toggled = trapsOf(lead).filter((tile) => known.sights[tile] === Sight.Covered);
  const sights = Uint8Array.from(known.sights);
  if (sights[lead.tile] === Sight.Flag) {
    toggled.push(lead.tile);
    sights[lead.tile] = Sight.Covered;
  }
  return [...toggled.map(flagMove), ...planWalk({ ...known, sights }, lead.tile)!];
}
