import { grouped } from "../../core/words";
import { clockText } from "../../game/clock";
import { HuntGame } from "../../game/hunt-game";
import { LIVES } from "../../game/hunt/hunt";
import type { Contest } from "../../game/saved/wins";
import { GRADES } from "../../solve/grade";
import { type Ending, EndingScene, NO_RECORD } from "../ending-scene";
import type { Session } from "../session";
import { HUNT_ZOOMS, huntPicture } from "./picture";

/** Records a won hunt, unless the computer played, and shows where the traps were. */
export function showHuntEnding(session: Session, game: HuntGame, contest: Contest): void {
  const { hunt, clock, hints, stars, isAssisted } = game;
  const { level, gold, totalGold, lives, steps, known } = hunt;
  const { difficulty } = level.recipe;
  const isWon = hunt.outcome === "won";

  session.app.leaveAll();
  session.saved.hunt.forget(game);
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
      : session.results.addWin(result);

  const again = (): void => session.hunt(new HuntGame(level));
  const another = (): void => session.huntNew({ ...level.recipe, seed: undefined });
  const harder = GRADES[GRADES.indexOf(difficulty) + 1] ?? difficulty;
  const onward: Ending["actions"][string] = [
    `next: ${harder}`,
    () => session.huntNew({ difficulty: harder }),
  ];
  const traps = new Set(hunt.traps);
  session.app.show(
    new EndingScene(session, {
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
      picture: (theme) => huntPicture(known, theme, { traps }),
      zooms: () => HUNT_ZOOMS,
      actions: {
        enter: isWon ? onward : ["try again", again],
        r: ["same level", again],
        n: ["new level", another],
      },
    }),
  );
}
