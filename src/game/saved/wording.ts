// This is how each kind of game is put into words, in the scores and in the lines that are left in the scrollback.
import { kindOfCode } from "../../core/code";
import { printable } from "../../core/errors";
import { counted } from "../../core/words";
import { recipeOf } from "../../generate/recipe";
import type { Contest, GameKind } from "../attempt";
import { descentSeedOf } from "../hunt/descent/descent-game";
import { titleOf } from "../play/challenge";
import { contestKeyOf, timeOf, type Win } from "./wins";

interface Wording {
  /** The command that goes on with the newest saved game of this kind. */
  readonly resumeCommand: string;
  /** The command that plays the same game; undefined for a maze from a file. */
  command(contest: Contest): string | undefined;
  /** The last column of the table of scores. */
  notes(win: Win): string;
  /** How the game went, for a friend to read. `stars` are already drawn in the theme's symbols. */
  summary(win: Win, stars: string): string;
}

export const WORDINGS: Record<GameKind, Wording> = {
  maze: {
    resumeCommand: "maze play --continue",
    command: commandForMaze,
    notes: (win) => listOf(win.daily ? "Daily" : titleOf(win), win.fog && "fog", describeHints(win)),
    summary: (win, stars) =>
      `${printable(titleOf(win) ?? "Maze")} ${stars} ${listOf(timeOf(win), describeSteps(win), describeHints(win))}.`,
  },
  hunt: {
    resumeCommand: "maze hunt --continue",
    command: ({ code }) => `maze hunt ${code}`,
    notes: (win) => listOf(`${win.gold} gold`, describeHints(win)),
    summary: (win, stars) =>
      `Treasure hunt ${stars} ${listOf(timeOf(win), `${win.gold} gold`, describeHints(win))}.`,
  },
  descent: {
    resumeCommand: "maze hunt --descent --continue",
    command: (contest) => `maze hunt --descent --seed ${descentSeedOf(contest)}`,
    notes: describeDescent,
    summary: (win, stars) => `${describeDescent(win)} ${stars}`,
  },
  chase: {
    resumeCommand: "maze chase --continue",
    command: ({ code }) => `maze chase --seed ${code}`,
    notes: describeChase,
    summary: (win) => `${describeChase(win)}.`,
  },
};

/** The command that plays the same game; undefined for a maze from a file. */
export function commandFor(contest: Contest): string | undefined {
  return WORDINGS[contest.game].command(contest);
}

/** A line to paste to a friend. */
export function shareLine(win: Win, stars: string): string {
  const summary = WORDINGS[win.game].summary(win, stars);
  const command = commandFor(win);
  return command ? `${summary} Beat it: ${command}` : summary;
}

function commandForMaze(contest: Contest): string | undefined {
  const { code } = contest;
  if (code.startsWith("file:")) return undefined;
  if (code.startsWith("level:")) return `maze play --level ${contestKeyOf(contest).slice("level:".length)}`;
  const needsMask = kindOfCode(code) !== "P" && recipeOf(code).maskFingerprint !== undefined;
  return `maze play ${contestKeyOf(contest)}${needsMask ? " --mask FILE" : ""}`;
}

function describeChase({ score = 0, round }: Win): string {
  return listOf("Chase", counted(score, "point"), `round ${round}`);
}

function describeDescent(win: Win): string {
  const { score = 0, floors = 0 } = win;
  return listOf("Descent", counted(score, "point"), counted(floors, "floor"), describeHints(win));
}

function describeSteps({ steps, shortest }: Win): string {
  return counted(steps, "step") + (shortest > 0 ? ` (shortest ${shortest})` : "");
}

function describeHints({ hints }: Win): string | false {
  return hints > 0 && counted(hints, "hint");
}

/** Joins the facts that apply. A maze's name comes from the user's file, so it is made safe to print. */
function listOf(...facts: (string | false | undefined)[]): string {
  return printable(facts.filter(Boolean).join(", "));
}
