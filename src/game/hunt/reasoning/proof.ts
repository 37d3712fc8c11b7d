import type { TileKind } from "../tile-kinds";
import { constraintOf, deduceFromOne, deduceFromTwo, type Deduction, Verdict } from "./deductions";

/**
 * Turns the deductions behind a tile into a proof that a reader can follow. Each step uses only what is on
 * the board and what the steps before it showed, the last step settles the tile, and no step can be left out.
 */
export function proofOf(
  tile: number,
  deductions: readonly Deduction[],
  shown: ArrayLike<TileKind>,
): Deduction[] {
  let proof = retrace(tile, deductions, shown) ?? [];
  for (let at = proof.length - 1; at >= 0; at--) {
    const without = retrace(tile, proof.toSpliced(at, 1), shown);
    if (!without || without.length >= proof.length) continue;
    proof = without;
    at = proof.length;
  }
  return proof;
}

/** Reasons afresh from the clues of each step in turn. Returns undefined if they do not settle the tile. */
function retrace(
  tile: number,
  steps: readonly Deduction[],
  shown: ArrayLike<TileKind>,
): Deduction[] | undefined {
  const verdicts = new Uint8Array(shown.length);
  const deduceAgain = ({ from }: Deduction): Deduction | undefined => {
    const [first, second] = from.map(({ clue }) => constraintOf(clue, shown, verdicts));
    return deduceFromOne(first) ?? (second && (deduceFromOne(second) ?? deduceFromTwo(first, second)));
  };
  const proof: Deduction[] = [];
  for (const step of steps) {
    for (let deduction = deduceAgain(step); deduction; deduction = deduceAgain(step)) {
      proof.push(deduction);
      for (const safe of deduction.safe) verdicts[safe] = Verdict.Safe;
      for (const trap of deduction.traps) verdicts[trap] = Verdict.Trap;
      if (verdicts[tile] !== Verdict.Unknown) return proof;
    }
  }
  return undefined;
}
