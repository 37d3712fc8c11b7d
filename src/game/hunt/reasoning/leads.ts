import { sideStepsOf } from "../../../core/directions";
import { distancesFrom } from "../../../solve/distances";
import { maxBy } from "../../max-by";
import { canClear, type Knowledge, openGround } from "../knowledge";
import { isItem, isSolid, TileKind } from "../tile-kinds";
import { type Deduction, Verdict } from "./deductions";
import { reasonAbout } from "./reasoner";

/** A tile that is safe to walk to and worth the walk. */
export interface Lead {
  readonly tile: number;
  readonly distance: number;
  /** For a covered tile, the deductions that prove it safe, earliest first. */
  readonly deductions: readonly Deduction[];
}

/** Lists every way to get on from here. The exit is listed only when it is time to leave, and then alone. */
export function leadsOf(known: Knowledge): Lead[] {
  const { grid, shown } = known;
  if (known.outcome !== "playing") return [];
  const reasoner = reasonAbout(known);
  const distances = distancesFrom(openGround(known), [known.position]);
  const sideSteps = [...sideStepsOf(grid)];
  const sidesOf = (tile: number): number[] => sideSteps.map((step) => tile + step);
  const isNewGround = (tile: number): boolean => distances[tile] < 0 && !isSolid(shown[tile]);
  const leads: Lead[] = [];
  let exit: Lead | undefined;
  for (let tile = 0; tile < shown.length; tile++) {
    const tileKind = shown[tile];
    const isProven = reasoner.verdicts[tile] === Verdict.Safe;
    const opensWay = canClear(known, tile) && sidesOf(tile).some(isNewGround);
    if (!isProven && !opensWay && !isItem(tileKind) && tileKind !== TileKind.Exit) continue;
    const beside = sidesOf(tile).filter((side) => distances[side] >= 0);
    if (beside.length === 0) continue;
    const distance = 1 + Math.min(...beside.map((side) => distances[side]));
    const lead = { tile, distance, deductions: reasoner.deductionsBehind(tile) };
    if (tileKind === TileKind.Exit) exit = lead;
    else leads.push(lead);
  }
  return exit && (known.gold === known.totalGold || leads.length === 0) ? [exit] : leads;
}

/** Returns the first of the leads that cost least. */
export function cheapestLead(leads: readonly Lead[], costOf: (lead: Lead) => number): Lead | undefined {
  return leads.length > 0 ? maxBy(leads, (lead) => -costOf(lead)) : undefined;
}
