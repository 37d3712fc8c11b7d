import { sideStepsOf } from "../../../core/directions";
import { Minefield } from "../minefield";
import { Verdict } from "../reasoning/deductions";
import { Reasoner } from "../reasoning/reasoner";
import { isCovered, isItem, isOpen } from "../tile-kinds";
import type { RoomCopy } from "./room-copy";
import { runeOn } from "./site";

/** What it took to get to a tile. */
export interface Effort {
  /** How many times everything that could be proved safe was uncovered. */
  readonly depth: number;
  /** How many times no number was enough alone. */
  readonly pairs: number;
}

/** Plays a room from its entry without a guess. Returns, by tile, the effort for each that it gets to walk on. */
export function rehearse(room: RoomCopy, mayPair: boolean): (Effort | undefined)[] {
  const shown = room.shown.slice();
  const minefield = new Minefield(room.grid, room, shown);
  const reasoner = new Reasoner(
    room.grid,
    shown,
    room.runeLines.map((line) => runeOn(line, room.contents)),
  );
  const sides = sideStepsOf(room.grid);
  const reached = new Array<Effort | undefined>(shown.length);
  let effort: Effort = { depth: 0, pairs: 0 };
  // These are the covered tiles beside those that have been reached.
  let edge: number[] = [];

  const tread = (tile: number): void => {
    for (const opened of minefield.tread(tile)) if (!room.gaps.includes(opened)) reasoner.addNumber(opened);
  };
  const walkOn = (pending: number[]): void => {
    const waiting: number[] = [];
    for (const tile of pending) {
      if (isCovered(shown[tile])) waiting.push(tile);
      if (!isOpen(shown[tile]) || reached[tile]) continue;
      reached[tile] = effort;
      if (isItem(shown[tile])) tread(tile);
      for (let side = 0; side < 4; side++) pending.push(tile + sides[side]);
    }
    edge = waiting;
    // Taking an item can uncover tiles that were passed over.
    if (edge.some((tile) => isOpen(shown[tile]))) walkOn(edge);
  };

  tread(room.entry);
  walkOn([room.entry]);
  for (;;) {
    const safe = edge.filter((tile) => reasoner.verdicts[tile] === Verdict.Safe);
    if (safe.length > 0) {
      effort = { depth: effort.depth + 1, pairs: effort.pairs };
      for (const tile of safe) if (isCovered(shown[tile])) tread(tile);
      walkOn(edge);
    } else if (!reasoner.deduceSingly()) {
      if (!mayPair || !reasoner.deduceInPairs()) return reached;
      effort = { depth: effort.depth, pairs: effort.pairs + 1 };
    }
  }
}
