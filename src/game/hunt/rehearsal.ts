import { stepsOf } from "../../core/directions";
import { Board } from "./board";
import { Reasoner, SAFE } from "./reasoner";
import { isCovered, isItem, isOpen, Sight } from "./sights";
import type { Stage } from "./stage";

/** What it took to get to a tile. */
export interface Effort {
  /** Rounds of uncovering all that could be proved. */
  readonly depth: number;
  /** Times that no number was enough alone. */
  readonly pairs: number;
}

/** Plays a room from its entry without a guess. Returns the effort for each tile that it gets to walk on. */
export function rehearse(stage: Stage, mayPair: boolean): Map<number, Effort> {
  const sights = stage.sights.slice();
  const board = new Board(stage.grid, stage.contents, sights);
  const reasoner = new Reasoner(stage.grid, sights);
  const sides = stepsOf(stage.grid);
  const reached = new Map<number, Effort>();
  let effort: Effort = { depth: 0, pairs: 0 };
  /** The covered tiles beside those reached. */
  let edge: number[] = [];

  const tread = (tile: number): void => {
    for (const shown of board.tread(tile)) if (!stage.gaps.includes(shown)) reasoner.notice(shown);
  };
  const walkOn = (pending: number[]): void => {
    const waiting: number[] = [];
    for (const tile of pending) {
      if (isCovered(sights[tile])) waiting.push(tile);
      if (!isOpen(sights[tile]) || reached.has(tile)) continue;
      reached.set(tile, effort);
      if (isItem(sights[tile])) tread(tile);
      for (let side = 0; side < 4; side++) pending.push(tile + sides[side]);
    }
    edge = waiting;
    // Taking an item can uncover tiles that were passed over.
    if (edge.some((tile) => isOpen(sights[tile]))) walkOn(edge);
  };

  tread(stage.entry);
  walkOn([stage.entry]);
  for (;;) {
    const safe = edge.filter((tile) => reasoner.verdicts[tile] === SAFE);
    if (safe.length > 0) {
      effort = { ...effort, depth: effort.depth + 1 };
      for (const tile of safe) if (sights[tile] === Sight.Covered) tread(tile);
      walkOn(edge);
    } else if (!reasoner.readSingly()) {
      if (!mayPair || !reasoner.readInPairs()) return reached;
      effort = { ...effort, pairs: effort.pairs + 1 };
    }
  }
}
