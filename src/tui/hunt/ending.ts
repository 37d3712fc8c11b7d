import { grouped } from "../../core/words";
import { clockText } from "../../game/clock";
import { HuntGame } from "../../game/hunt-game";
import { LIVES } from "../../game/hunt/hunt";
import type { Contest } from "../../game/saved/wins";
import { GRADES } from "../../solve/grade";
import { type Ending, NO_RECORD } from "../ending/ending";
import { EndingScene } from "../ending/ending-scene";
import type { Arcade } from "../arcade";
import { huntPicture, huntZooms } from "./picture";

/** Records a won hunt, unless the computer played, and shows where the traps were. */
export function showHuntEnding(arcade: Arcade, game: HuntGame, contest: Contest): void {
  const { hunt, clock, hints, stars, isAssisted } = game;
  const { level, gold, totalGold, lives, steps } = hunt;
  const { difficulty } = level.recipe;
  const isWon = hunt.outcome === "won";

  arcade.app.leaveAll();
  arcade.saved.hunt.forget(game);
  const result = {
    ...contest,
    steps,
    shortest: game.shortest,
    seconds: clock.milliseconds / 1000,
    hints,
    stars,
    gold,
  };
  const remark = !isWon
    ? "Here is where the traps were."
    : isAssisted
      ? NO_RECORD
      : arcade.results.addWin(result);

  const again = (): void => arcade.hunt(stars > 0 ? new HuntGame(level) : game.restarted());
  const another = (): void => arcade.huntNew({ ...level.recipe, seed: undefined });
  const harder = GRADES[GRADES.indexOf(difficulty) + 1] ?? difficulty;
  const onward: Ending["actions"][string] = [`next: ${harder}`, () => arcade.huntNew({ difficulty: harder })];
  const traps = new Set(hunt.traps);
  arcade.app.show(
    new EndingScene(arcade, {
      outcome: isWon ? "won" : "lost",
      title: `Hunt, ${difficulty}`,
      code: level.code,
      stars,
      remarks: [remark],
      readings: [
        ["Gold", `${gold} of ${totalGold}`],
        ["Lives", `${lives} of ${LIVES}`],
        ["Time", clockText(clock.milliseconds, true)],
        ["Steps", grouped(steps)],
        ["Hints", String(hints)],
      ],
      legend: [
        ["trap", "trap"],
        ["sprungTrap", "trap that you sprang"],
      ],
      picture: (theme) => huntPicture(hunt, theme, { traps }),
      zooms: huntZooms,
      actions: {
        enter: isWon ? onward : ["try again", again],
        r: ["same level", again],
        n: ["new level", another],
      },
    }),
  );
}
