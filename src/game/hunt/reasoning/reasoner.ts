import { stepsOf } from "../../../core/directions";
import type { Grid } from "../../../core/grid";
import type { Clue } from "../dungeon";
import type { Knowledge } from "../knowledge";
import { showsNumber, TileKind } from "../tile-kinds";
import {
  type Constraint,
  constraintOf,
  deduceFromOne,
  deduceFromTwo,
  type Deduction,
  Verdict,
} from "./deductions";

/** A deduction, and the pass in which it was made. It rests only on those of earlier passes. */
interface Finding {
  readonly deduction: Deduction;
  readonly pass: number;
}

/**
 * Proves covered tiles safe or trapped, as a player would. Seeing more never makes it prove less, so a
 * level that it can finish one way it can finish from anywhere, whatever was probed or sprung.
 */
export class Reasoner {
  /** By tile, a `Verdict`. */
  readonly verdicts: Uint8Array;
  /** By tile, the finding that settled it. */
  private readonly findings: (Finding | undefined)[];
  private settledTiles = 0;
  private readonly steps: number[];
  private clues: Clue[];
  private pass = 0;

  constructor(
    grid: Grid,
    private readonly shown: ArrayLike<TileKind>,
    runes: readonly Clue[],
  ) {
    this.verdicts = new Uint8Array(shown.length);
    this.findings = new Array<Finding | undefined>(shown.length);
    this.steps = [...stepsOf(grid)];
    this.clues = [...runes];
  }

  /** Takes the tile's number into account, if it shows one above zero. */
  addNumber(tile: number): void {
    const count = this.shown[tile];
    if (count === TileKind.Zero || !showsNumber(count)) return;
    this.clues.push({ tile, count, area: this.steps.map((step) => tile + step) });
  }

  /** Looks once at each clue alone. Returns whether that proved anything. */
  deduceSingly(): boolean {
    const before = this.settledTiles;
    for (const constraint of this.startPass()) this.record(deduceFromOne(constraint));
    return this.settledTiles > before;
  }

  /** Looks once at each two clues that share an unknown tile. Returns whether that proved anything. */
  deduceInPairs(): boolean {
    const before = this.settledTiles;
    const seenAt = new Map<number, Constraint[]>();
    for (const constraint of this.startPass()) {
      for (const tile of constraint.unknown) {
        const others = seenAt.get(tile) ?? [];
        for (const other of others) {
          this.record(deduceFromTwo(constraint, other));
          this.record(deduceFromTwo(other, constraint));
        }
        others.push(constraint);
        seenAt.set(tile, others);
      }
    }
    return this.settledTiles > before;
  }

  /** Lists the deduction that settled a tile and all those that it rests on, earliest first. */
  deductionsBehind(tile: number): Deduction[] {
    const last = this.findings[tile];
    const needed = new Set(last ? [last] : []);
    for (const { deduction, pass } of needed) {
      for (const counted of deduction.from.flatMap(({ clue }) => clue.area)) {
        const earlier = this.findings[counted];
        if (earlier && earlier.pass < pass && reliesOn(deduction, this.verdicts[counted]))
          needed.add(earlier);
      }
    }
    return [...needed].sort((one, other) => one.pass - other.pass).map(({ deduction }) => deduction);
  }

  /** Works out what each clue still says, and forgets the clues that have nothing left to say. */
  private startPass(): Constraint[] {
    const constraints: Constraint[] = [];
    for (const clue of this.clues) {
      const constraint = constraintOf(clue, this.shown, this.verdicts);
      if (constraint.unknown.length > 0) constraints.push(constraint);
    }
    this.clues = constraints.map(({ clue }) => clue);
    this.pass++;
    return constraints;
  }

  private record(deduction: Deduction | undefined): void {
    if (!deduction) return;
    const finding = { deduction, pass: this.pass };
    for (const tile of deduction.safe) this.settle(tile, Verdict.Safe, finding);
    for (const tile of deduction.traps) this.settle(tile, Verdict.Trap, finding);
  }

  private settle(tile: number, verdict: Verdict, finding: Finding): void {
    if (this.verdicts[tile] !== Verdict.Unknown) return;
    this.verdicts[tile] = verdict;
    this.findings[tile] = finding;
    this.settledTiles++;
  }
}

/** Proves all that can be proved from what the player sees, with two clues only where one will not do. */
export function reasonAbout({ grid, shown, runes }: Knowledge): Reasoner {
  const reasoner = new Reasoner(grid, shown, runes);
  for (let tile = 0; tile < shown.length; tile++) reasoner.addNumber(tile);
  while (reasoner.deduceSingly() || reasoner.deduceInPairs());
  return reasoner;
}

/** One clue proves tiles safe from its traps alone, and proves traps from its safe tiles alone. */
function reliesOn({ from, safe }: Deduction, verdict: Verdict): boolean {
  return from.length > 1 || verdict === (safe.length > 0 ? Verdict.Trap : Verdict.Safe);
}
