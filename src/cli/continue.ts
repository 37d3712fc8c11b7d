import type { Command } from "commander";
import { MazeError, printable } from "../core/errors";
import type { GameKind } from "../game/attempt";
import type { Arcade } from "../tui/arcade";
import { refuseFlags } from "./options";

/** What `addContinueFlag` parses: a number from `maze saves`, or true for the newest game. */
export interface ContinueFlag {
  readonly continue?: number | true;
}

export function addContinueFlag(command: Command): Command {
  return command.option(
    "--continue [number]",
    'go on with the newest saved game, or with the one that has this number in "maze saves"',
    toSaveNumber("--continue"),
  );
}

export function toSaveNumber(flag: string): (text: string) => number {
  return (text) => {
    if (/^[1-9]\d*$/.test(text)) return Number(text);
    throw new MazeError(`${flag} takes a number from "maze saves", not "${printable(text)}".`);
  };
}

/** How to open the saved game that --continue asks for. `others` are the choices that it would ignore. */
export function continuing(
  which: number | true,
  kinds: readonly GameKind[],
  others: readonly string[],
): (arcade: Arcade) => void {
  refuseFlags(others, "--continue takes the saved game as it is");
  return (arcade) => arcade.resume(kinds, which === true ? undefined : which);
}
