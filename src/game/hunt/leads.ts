import { stepsOf } from "../../core/directions";
import { distancesFrom } from "../../solve/distances";
import { canClear, type Knowledge, openGround } from "./knowledge";
import { type Proof, Reasoner, SAFE, TRAP } from "./reasoner";
import { isItem, isSolid, Sight } from "./sights";

/** A tile that is safe to walk to and worth the walk. */
export interface Lead {
  readonly tile: number;
  readonly distance: number;
  /** For a covered tile, the proof that it is safe, and then every proof that this rests on. */
  readonly proofs: readonly Proof[];
}

/** Every way to get on from here. The exit is one only when it is time to leave, and then the only one. */
export function leadsOf(known: Knowledge): Lead[] {
  const { grid, sights } = known;
  if (known.outcome !== "playing") return [];
  const reasoner = new Reasoner(grid, sights);
  for (let tile = 0; tile < sights.length; tile++) reasoner.notice(tile);
  while (reasoner.readSingly() || reasoner.readInPairs());

  const distances = distancesFrom(openGround(known), [known.position]);
  const steps = [...stepsOf(grid)];
  const sidesOf = (tile: number): number[] => steps.slice(0, 4).map((step) => tile + step);
  const isNewGround = (tile: number): boolean => distances[tile] < 0 && !isSolid(sights[tile]);
  const leads: Lead[] = [];
  let exit: Lead | undefined;
  for (let tile = 0; tile < sights.length; tile++) {
    const sight = sights[tile];
    const proven = reasoner.verdicts[tile] === SAFE;
    const opensWay = canClear(known, tile) && sidesOf(tile).some(isNewGround);
    if (!proven && !opensWay && !isItem(sight) && sight !== Sight.Exit) continue;
    const beside = sidesOf(tile).filter((side) => distances[side] >= 0);
    if (beside.length === 0) continue;
    const distance = 1 + Math.min(...beside.map((side) => distances[side]));
    const lead = { tile, distance, proofs: proven ? groundsOf(tile, reasoner.proofs, steps) : [] };
    if (sight === Sight.Exit) exit = lead;
    else leads.push(lead);
  }
  return exit && (known.gold === known.totalGold || leads.length === 0) ? [exit] : leads;
}

function groundsOf(tile: number, proofs: ReadonlyMap<number, Proof>, steps: readonly number[]): Proof[] {
  const grounds = new Set([proofs.get(tile)!]);
  for (const proof of grounds) {
    const alone = proof.partner === undefined;
    for (const around of cluesOf(proof).flatMap((clue) => steps.map((step) => clue + step))) {
      const earlier = proofs.get(around);
      // One number is filled by traps and cornered by safe tiles, and needs to know nothing else.
      if (earlier && earlier.pass < proof.pass && !(alone && earlier.verdict === proof.verdict)) {
        grounds.add(earlier);
      }
    }
  }
  return [...grounds];
}

export function cluesOf({ clue, partner }: Proof): number[] {
  return partner === undefined ? [clue] : [clue, partner];
}

/** The covered tiles that a lead's proofs show to be traps. */
export function trapsOf({ proofs }: Lead): number[] {
  return [...new Set(proofs.flatMap(({ verdict, tiles }) => (verdict === TRAP ? tiles : [])))];
}

/** The first of the leads that cost least. */
export function cheapest(leads: readonly Lead[], costOf: (lead: Lead) => number): Lead | undefined {
  return leads.toSorted((one, other) => costOf(one) - costOf(other))[0];
}
