import { sideStepsOf } from "../../core/directions";
import { FLOOR } from "../../core/grid";
import { counted } from "../../core/words";
import { clockText } from "../../game/clock";
import { isLevel, tilesHolding, type State } from "../../game/level/level";
import { GEM } from "../../game/level/mechanics/gems";
import { isLockedDoor } from "../../game/level/mechanics/keys";
import { isCaught } from "../../game/level/mechanics/minotaur";
import { ARROWS } from "../../game/level/mechanics/one-way";
import { isWon } from "../../game/level/step";
import { thingAt } from "../../game/level/things";
import type { MazeGame } from "../../game/play/maze-game";
import type { Guide, Hint } from "../../game/play/guide";
import type { Readout, Status } from "../draw/status-line";
import { RULE_HELP } from "./help";

export function playStatus({ title, level, walk, guide, clock, hints, challenge }: MazeGame): Status {
  const gems = tilesHolding(level, GEM);
  const taken = gems.filter((tile) => !thingAt(level, walk.state, tile));
  const readouts: (Readout | false)[] = [
    ["Time", clockText(clock.milliseconds), clockText(clock.milliseconds)],
    ["Steps", String(walk.steps)],
    isLevel(level) && [nameOfPar(guide), String(guide.par)],
    gems.length > 0 && ["Gems", `${taken.length}/${gems.length}`],
    ["Hints", String(hints)],
  ];
  const code = challenge.stage ? undefined : level.code;
  return { title, readouts: readouts.filter((reading) => reading !== false), code };
}

/** Only a number that no player can beat is called par. */
export function nameOfPar({ isParProven }: Guide): string {
  return isParProven ? "Par" : "Target";
}

/** Why a step is refused, where something other than a wall or water is in the way. */
export function obstacleNewsOf({ level, walk }: MazeGame, direction: number): string | undefined {
  if (isCaught(walk.state)) return undefined;
  const ahead = walk.position + sideStepsOf(level)[direction];
  if (level.tiles[ahead] !== FLOOR) return undefined;
  const symbol = level.symbols[ahead];
  if (thingAt(level, walk.state, ahead) === "lockedExit") return "The exit is shut until you have every gem.";
  if (isLockedDoor(level, walk.state, ahead)) return `This door needs key ${symbol.toLowerCase()}.`;
  return ARROWS.includes(symbol) ? RULE_HELP["one-way"][0] : undefined;
}

/** Undefined while the game can still be won. */
export function badNewsOf({ walk, isLost }: MazeGame): string | undefined {
  if (isCaught(walk.state)) return "The Minotaur has caught you. Press u to undo, or r to restart.";
  return isLost ? "This can no longer be won. Press u to undo, or r to restart." : undefined;
}

export function hintNewsOf({ guide, walk }: MazeGame, hint: Hint): string {
  if (!guide.isParProven) return "The way to the nearest gem, and after the last one to the exit.";
  const movesLeft = guide.movesLeft(walk.state);
  if (movesLeft === undefined) return "There are too many states to search from here.";
  return `${counted(movesLeft, "step")} to the exit${hint.waits ? ". First press . to wait a turn." : ""}`;
}

export function ghostNewsOf({ guide, walk, level, fieldOfView }: MazeGame, ghost: State): string {
  if (isWon(level, ghost)) return "The ghost is home.";
  // Where the player cannot see, the gap would tell a wrong turn from a right one.
  const lead = fieldOfView ? 0 : (guide.movesLeft(walk.state) ?? NaN) - (guide.movesLeft(ghost) ?? NaN);
  if (lead === 0 || !Number.isFinite(lead)) return "";
  return `The ghost is ${counted(Math.abs(lead), "step")} ${lead > 0 ? "ahead" : "behind"}.`;
}
