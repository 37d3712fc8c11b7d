import { grouped } from "../../core/words";
import { clockText } from "../../game/clock";
import type { HuntGame } from "../../game/hunt/hunt-game";
import { HUNT_LIVES } from "../../game/hunt/kit";
import { GRADES } from "../../solve/grade";
import type { Arcade } from "../arcade";
import type { Ending } from "../ending/ending";
import { EndingScene } from "../ending/ending-scene";
import { costOfAnotherTry } from "../remarks";
import { huntTileMap, huntZooms } from "./tile-map";

/** Records a won hunt, unless the computer played, and returns the scene that shows where the traps were. */
export function huntEnding(arcade: Arcade, game: HuntGame): EndingScene {
  const comparison = arcade.currentGame.finish();
  const { hunt, level, clock, hints, stars } = game;
  const { gold, totalGold, lives, steps } = hunt;
  const { difficulty } = level.recipe;
  const isWon = hunt.outcome === "won";

  const again = (): void => arcade.play(game.anotherTry());
  const another = (): void => arcade.playHunt({ ...level.recipe, seed: undefined });
  const harder = GRADES[GRADES.indexOf(difficulty) + 1] ?? difficulty;
  const onward: Ending["actions"][string] = [
    `next: ${harder}`,
    () => arcade.playHunt({ difficulty: harder }),
  ];
  return new EndingScene(arcade, {
    outcome: isWon ? "won" : "lost",
    title: game.title,
    code: level.code,
    stars,
    remarks: [isWon ? comparison : "Here is where the traps were.", costOfAnotherTry(game)],
    readouts: [
      ["Gold", `${gold} of ${totalGold}`],
      ["Lives", `${lives} of ${HUNT_LIVES}`],
      ["Time", clockText(clock.milliseconds, true)],
      ["Steps", grouped(steps)],
      ["Hints", String(hints)],
    ],
    legend: [
      ["trap", "trap"],
      ["sprungTrap", hunt.trapsSprung > 0 && "trap that you sprang"],
    ],
    tileMap: (theme) => huntTileMap(hunt, theme, { showsTraps: true }),
    zooms: huntZooms,
    actions: {
      enter: isWon ? onward : ["try again", again],
      r: ["same level", again],
      n: ["new level", another],
    },
  });
}
