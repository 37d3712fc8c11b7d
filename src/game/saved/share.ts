import { kindOfCode } from "../../core/code";
import { printable } from "../../core/errors";
import { counted } from "../../core/words";
import { recipeOf } from "../../generate/recipe";
import type { Contest } from "../attempt";
import { descentSeedOf } from "../descent-game";
import { titleOf } from "../play/challenge";
import { contestOf, describeChase, describeDescent, timeOf, type Win } from "./wins";

/** The command that plays the same maze; undefined for one from a file. */
export function commandFor(contest: Contest): string | undefined {
  if (contest.code.startsWith("file:")) return undefined;
  if (contest.game === "hunt") return `maze hunt ${contest.code}`;
  if (contest.game === "descent") return `maze hunt --descent --seed ${descentSeedOf(contest)}`;
  if (contest.game === "chase") return `maze chase --seed ${contest.code}`;
  if (contest.code.startsWith("level:"))
    return `maze play --level ${contestOf(contest).slice("level:".length)}`;
  if (kindOfCode(contest.code) === "P") return `maze play ${contestOf(contest)}`;
  const mask = recipeOf(contest.code).maskFingerprint === undefined ? "" : " --mask FILE";
  return `maze play ${contestOf(contest)}${mask}`;
}

/** A line to paste to a friend. */
export function shareLine(win: Win, stars: string): string {
  if (win.game === "descent") return `${describeDescent(win)} ${stars} Beat it: ${commandFor(win)}`;
  if (win.game === "chase") return `${describeChase(win)}. Beat it: ${commandFor(win)}`;
  const { gold, steps, shortest, hints } = win;
  const title = printable(titleOf(win) ?? (win.game === "hunt" ? "Treasure hunt" : "Maze"));
  const bound = shortest > 0 ? ` (shortest ${shortest})` : "";
  const facts = [
    timeOf(win),
    gold === undefined ? counted(steps, "step") + bound : `${gold} gold`,
    ...(hints > 0 ? [counted(hints, "hint")] : []),
  ];
  const command = commandFor(win);
  return `${title} ${stars} ${facts.join(", ")}.${command ? ` Beat it: ${command}` : ""}`;
}
