import { counted, grouped } from "../../core/words";
import { ENDLESS, parseStage, stageAfter, STAGES, WORLDS } from "../../game/campaign/campaign";
import { clockText } from "../../game/clock";
import { isLevel } from "../../game/level/level";
import { costliestTurnOf, efficiencyOf, starsOf, stepsForThreeStars } from "../../game/play/debrief";
import type { MazeGame } from "../../game/play/maze-game";
import type { Arcade } from "../arcade";
import type { Readout } from "../draw/status-line";
import type { Ending } from "../ending/ending";
import { EndingScene } from "../ending/ending-scene";
import { costOfAnotherTry } from "../remarks";
import { debriefBoard } from "./board";
import { nameOfPar } from "./status";

/** Records a won game, unless the computer walked, and shows how it went. */
export function showDebrief(arcade: Arcade, game: MazeGame): void {
  const { saved, currentGame, app } = arcade;
  const remark = currentGame.finish();
  const { challenge, level, walk, guide, clock, hints, isAssisted } = game;
  const costliestTurn = costliestTurnOf(game);
  const board = debriefBoard(game, costliestTurn);
  const undone: Readout[] = walk.undoneSteps > 0 ? [["Undone", counted(walk.undoneSteps, "step")]] : [];
  const wrongTurn: Readout = [
    "Wrong turn",
    costliestTurn ? `cost ${counted(costliestTurn.stepsLost, "step")}` : "none",
  ];
  const hasMissedRoute =
    guide.isParProven &&
    Array.from(guide.shortestRoute).some((tile) => board.footprintAt?.(tile) === "route");
  app.show(
    new EndingScene(arcade, {
      outcome: "won",
      title: game.title,
      code: level.code,
      stars: starsOf(game),
      remarks: [
        remark,
        challenge.daily && !isAssisted ? `Daily streak: ${counted(saved.streak, "day")}` : "",
        isLevel(level) && !isAssisted ? remarkOnPar(game) : "",
        challenge.stage && !isAssisted ? remarkOnWorld(challenge.stage) : "",
        costOfAnotherTry(game),
      ],
      readouts: [
        ["Time", clockText(clock.milliseconds, true)],
        ["Steps", grouped(walk.steps)],
        [isLevel(level) ? nameOfPar(guide) : "Shortest", grouped(guide.par)],
        ...undone,
        ["Efficiency", `${Math.floor(100 * efficiencyOf(game))}%`],
        ["Hints", String(hints)],
        ...(guide.isParProven ? [wrongTurn] : []),
      ],
      legend: [
        ["trail", guide.isParProven ? "your walk, where shortest" : "your walk"],
        ["route", hasMissedRoute && "shortest route, missed"],
        ["wrong", costliestTurn && "costliest wrong turn"],
        [
          "abandoned",
          guide.isParProven && walk.steps > guide.par + (costliestTurn?.stepsLost ?? 0) && "other detours",
        ],
      ],
      board,
      actions: actionsAfter(arcade, game),
    }),
  );
}

function remarkOnPar(game: MazeGame): string {
  const { par, isParProven } = game.guide;
  if (game.steps <= par)
    return isParProven ? "Par! There is no shorter way." : "You met the target. Par is not known.";
  const most = stepsForThreeStars(game);
  return game.steps > most ? `Three stars take ${counted(most, "step")} or fewer.` : "";
}

/** A word after the last level of a world. */
function remarkOnWorld(stage: string): string {
  if (stage === STAGES.at(-1)) return "You have crossed every world!";
  const { world, number } = parseStage(stage);
  return number === WORLDS[world - 1]?.levels.length ? `You have finished ${WORLDS[world - 1].name}.` : "";
}

function actionsAfter(arcade: Arcade, game: MazeGame): Ending["actions"] {
  const { challenge, isAssisted } = game;
  const playAgain = (): void => arcade.play(game.anotherTry());
  const r = [isAssisted ? "try it yourself" : "race your ghost", playAgain] as const;
  const next = challenge.stage ? stageAfter(challenge.stage) : arcade.saved.progress.next;
  const enter = [`level ${next}`, () => arcade.playStage(next)] as const;
  if (!challenge.stage) return { enter, r, n: ["new", () => arcade.playAnother(game)] };

  // The map comes between one world and the next, to show how far the player has come.
  const { world, number } = parseStage(next);
  const toNextWorld = [(WORLDS[world - 1] ?? ENDLESS).name, () => arcade.openCampaign(next)] as const;
  return { enter: number === 1 ? toNextWorld : enter, r, c: ["campaign", () => arcade.openCampaign(next)] };
}
