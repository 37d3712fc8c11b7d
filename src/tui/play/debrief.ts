import { counted, grouped } from "../../core/words";
import { clockText } from "../../game/clock";
import { debriefOf } from "../../game/play/debrief";
import { Game } from "../../game/play/game";
import type { Reading } from "../draw/bars";
import { EndingScene } from "../ending/ending-scene";
import type { Arcade } from "../arcade";
import { costOfAnotherTry } from "../results";
import { debriefBoard } from "./picture";

/** Records a won game, unless the computer walked, and shows how it went. */
export function showDebrief(arcade: Arcade, game: Game): void {
  const { saved, results, app } = arcade;
  const remark = results.finish();
  const { challenge, walk, shortest, clock, hints, isAssisted } = game;
  const { maze } = challenge;
  const { efficiency, stars, costliestTurn } = debriefOf(game);
  const undone: Reading[] = walk.undoneSteps > 0 ? [["Undone", counted(walk.undoneSteps, "step")]] : [];
  const nextLevel = challenge.level ? challenge.level + 1 : saved.level;
  const playAgain = (): void => {
    const next = new Game(challenge, game.guide);
    if (isAssisted || game.hasSecret) next.hints = game.hintsForAnotherTry;
    arcade.play(next);
  };
  app.show(
    new EndingScene(arcade, {
      outcome: "won",
      title: game.title,
      code: maze.code,
      stars,
      remarks: [
        remark,
        challenge.daily && !isAssisted ? `Daily streak: ${counted(saved.streak, "day")}` : "",
        costOfAnotherTry(game),
      ],
      readings: [
        ["Time", clockText(clock.milliseconds, true)],
        ["Steps", grouped(walk.steps)],
        ["Shortest", grouped(shortest)],
        ...undone,
        ["Efficiency", `${Math.floor(100 * efficiency)}%`],
        ["Hints", String(hints)],
        ["Wrong turn", costliestTurn ? `cost ${counted(costliestTurn.stepsLost, "step")}` : "none"],
      ],
      legend: [
        ["trail", "walk, on the shortest route"],
        ["route", walk.trail.length > shortest + 1 && "shortest route, missed"],
        ["wrong", costliestTurn && "costliest wrong turn"],
        ["abandoned", walk.steps > shortest + (costliestTurn?.stepsLost ?? 0) && "other detours"],
      ],
      board: debriefBoard(game, costliestTurn),
      actions: {
        enter: [`level ${nextLevel}`, () => arcade.playLevel(nextLevel)],
        r: [isAssisted ? "try it yourself" : "race your ghost", playAgain],
        n: ["new", () => arcade.playAnother(game)],
      },
    }),
  );
}
