import { sideStepsOf } from "../../../core/directions";
import { floodFill, type Neighbours } from "../../../core/flood-fill";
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

/** Plays a room from its entry without a guess. Returns the effort that it took to reach each tile, if it did. */
export function rehearse(room: RoomCopy, mayPair: boolean): (Effort | undefined)[] {
  const shown = room.shown.slice();
  const minefield = new Minefield(room.grid, room, shown);
  const reasoner = new Reasoner(
    room.grid,
    shown,
    room.runeLines.map((line) => runeOn(line, room.contents)),
  );
  const sides = [...sideStepsOf(room.grid)];
  const efforts = new Array<Effort | undefined>(shown.length);
  const unreached = new Uint8Array(shown.length).fill(1);
  let effort: Effort = { depth: 0, pairs: 0 };
  // These tiles lie beside those that have been reached, and were covered when the walk came to them.
  let edge: number[] = [room.entry];

  const tread = (tile: number): void => {
    for (const opened of minefield.tread(tile)) if (!room.gaps.includes(opened)) reasoner.addNumber(opened);
  };
  const arriveAndWalkOn: Neighbours = (tile, frontier) => {
    efforts[tile] = effort;
    if (isItem(shown[tile])) tread(tile);
    for (const side of sides) {
      if (isOpen(shown[tile + side])) frontier.reach(tile + side);
      else if (isCovered(shown[tile + side])) edge.push(tile + side);
    }
  };

  tread(room.entry);
  for (;;) {
    const opened = edge.filter((tile) => isOpen(shown[tile]));
    if (opened.length > 0) {
      edge = edge.filter((tile) => isCovered(shown[tile]));
      floodFill(unreached, arriveAndWalkOn, opened);
      continue;
    }
    const safe = edge.filter((tile) => reasoner.verdicts[tile] === Verdict.Safe);
    if (safe.length > 0) {
      effort = { depth: effort.depth + 1, pairs: effort.pairs };
      for (const tile of safe) if (isCovered(shown[tile])) tread(tile);
    } else if (!reasoner.deduceSingly()) {
      if (!mayPair || !reasoner.deduceInPairs()) return efforts;
      effort = { depth: effort.depth, pairs: effort.pairs + 1 };
    }
  }
}
