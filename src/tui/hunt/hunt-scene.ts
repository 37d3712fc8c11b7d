import { clockText } from "../../game/clock";
import type { HuntGame } from "../../game/hunt/hunt-game";
import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import type { Status } from "../draw/status-line";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { huntEnding } from "./ending";
import { HUNT_HELP, HUNT_LESSON, huntKeyHints, SHORT_RULES } from "./help";
import { MinefieldScene } from "./minefield-scene";
import { carriedReadouts } from "./status";

/** A smaller window gets the rules in one sentence, in place of the whole lesson. */
const LESSON_WINDOW = { width: 80, height: 18 };

/** A single hunt. */
export class HuntScene extends MinefieldScene<HuntGame> {
  protected readonly help = HUNT_HELP;
  protected readonly keyHints = huntKeyHints;
  private showsRules: boolean;

  constructor(arcade: Arcade, game: HuntGame) {
    super(arcade, game);
    this.showsRules = !arcade.saved.wins.some((win) => win.game === "hunt");
  }

  override draw(canvas: Canvas, theme: Theme): void {
    // An explanation needs the rows that the rules take, and teaches them better.
    if (this.explainer) this.showsRules = false;
    const hasRoom = canvas.width >= LESSON_WINDOW.width && canvas.height >= LESSON_WINDOW.height;
    this.lesson = this.showsRules && hasRoom ? HUNT_LESSON : undefined;
    super.draw(canvas, theme);
  }

  protected status(theme: Theme): Status {
    const { hunt, level, hints, clock } = this.game;
    return {
      title: level.recipe.difficulty,
      readouts: [
        ...carriedReadouts(hunt, `${hunt.gold}/${hunt.totalGold}`, theme),
        ["Hints", String(hints)],
        ["", clockText(clock.milliseconds)],
      ],
      code: level.code,
    };
  }

  protected reminder(): string {
    return this.showsRules && !this.lesson ? SHORT_RULES : "";
  }

  protected finish(): Scene {
    return huntEnding(this.arcade, this.game);
  }

  protected pressOther(key: string): void {
    if (key === "g") this.letComputerPlay();
    else if (key === "n") this.arcade.playHunt({ ...this.game.level.recipe, seed: undefined });
  }
}
