import { counted, grouped } from "../../core/words";
import { clockText } from "../../game/clock";
import { titleOf } from "../../game/play/challenge";
import { debriefOf } from "../../game/play/debrief";
import { Game } from "../../game/play/game";
import type { Contest } from "../../game/saved/wins";
import type { Reading } from "../draw/bars";
import { zoomsOf } from "../draw/tiles";
import { NO_RECORD } from "../ending/ending";
import { EndingScene } from "../ending/ending-scene";
import type { Arcade } from "../arcade";
import { debriefPicture } from "./picture";

/** Records a won game, unless the computer walked, and shows how it went. */
export function showDebrief(arcade: Arcade, game: Game, contest: Contest): void {
  const { challenge, walk, shortest, clock, hints, times, isAssisted } = game;
  const { maze, ...terms } = challenge;
  const { efficiency, stars, costliestTurn } = debriefOf(game);
  const { saved, results, app } = arcade;

  // The old scene must leave first, or its parting line would follow the result.
  app.leaveAll();
  saved.game.forget(game);
  const result = { steps: walk.steps, shortest, seconds: clock.milliseconds / 1000, hints, stars };
  const run = { moves: walk.moves, times };
  const remark = isAssisted ? NO_RECORD : results.addWin({ ...contest, ...terms, ...result, run });

  const undone: Reading[] = walk.undoneSteps > 0 ? [["Undone", counted(walk.undoneSteps, "step")]] : [];
  const nextLevel = challenge.level ? challenge.level + 1 : saved.level;
  app.show(
    new EndingScene(arcade, {
      outcome: "won",
      title: titleOf(challenge) ?? "Maze",
      code: maze.code,
      stars,
      remarks: [
        remark,
        challenge.daily && !isAssisted ? `Daily streak: ${counted(saved.streak, "day")}` : "",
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
      picture: debriefPicture(game, costliestTurn),
      zooms: zoomsOf,
      actions: {
        enter: [`level ${nextLevel}`, () => arcade.playLevel(nextLevel)],
        r: [
          isAssisted ? "try it yourself" : "race your ghost",
          () => arcade.play(isAssisted ? game.restarted() : new Game(challenge, game.guide)),
        ],
        n: ["new", () => arcade.playAnother(game)],
      },
    }),
  );
}
