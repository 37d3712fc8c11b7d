import type { ChaseGame } from "../../game/chase/chase-game";
import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { drawBackdrop } from "../draw/backdrop";
import { drawFooter, MENU_HINT, QUIT_HINT } from "../draw/bars";
import { CONFETTI_MS, drawConfetti } from "../draw/confetti";
import { areaAboveFooter, drawPanel, panelRoom } from "../draw/panel";
import { Scroll } from "../draw/scroll";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { Tween } from "../tween";
import { type ChaseResult, isNewBest, summaryRows } from "./summary";

const COUNTING_MS = 900;

/** Puts a chase that is over into the scores. */
export function recordChase({ saved, currentGame }: Arcade, game: ChaseGame): ChaseResult {
  const bestBefore = saved.bestOf(game.contest)?.score;
  currentGame.finish();
  return { game, bestBefore, chases: saved.wins.filter((win) => win.game === "chase") };
}

/** Shows the score against the best ones, with another go one key away. */
export class GameOverScene implements Scene {
  private readonly counting = new Tween(COUNTING_MS);
  private readonly confetti: Tween;
  private readonly scroll = new Scroll();

  constructor(
    private readonly arcade: Arcade,
    private readonly result: ChaseResult,
  ) {
    this.confetti = new Tween(isNewBest(result) ? CONFETTI_MS : 0);
  }

  press(key: string): void {
    if (key === "enter" || key === "n") this.arcade.playChase();
    else if (key === "r") this.arcade.play(this.result.game.anotherTry());
    else if (key === "escape") this.arcade.openMenu();
    // An arrow that is still held from the chase must not scroll the score away.
    else if (this.counting.progress === 1) this.scroll.press(key);
  }

  tick(): number {
    return Math.min(this.counting.tick(), this.confetti.tick());
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { result, counting, confetti } = this;
    drawBackdrop(canvas, theme, canvas, theme.scenery("arcade"));
    if (confetti.progress < 1) drawConfetti(canvas, theme, confetti.progress);
    const area = areaAboveFooter(canvas);
    const room = panelRoom(area);
    const rows = summaryRows(result, counting.progress, theme, room);
    drawPanel(canvas, theme, "Game over", rows, this.scroll.firstRow(rows.length, room.height), area);
    drawFooter(
      canvas,
      theme,
      [
        ["Enter", "again"],
        ["r", "same rounds"],
      ],
      [MENU_HINT, QUIT_HINT],
    );
  }
}
