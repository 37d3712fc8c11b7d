import type { ChaseGame } from "../../game/chase/chase-game";
import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { drawBackdrop } from "../draw/backdrop";
import { drawFooter } from "../draw/bars";
import { drawPanel, panelRoom } from "../draw/panel";
import { drawConfetti } from "../ending/celebration";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { isNewBest, type Standing, summaryRows } from "./summary";

const COUNTING_MS = 900;
const CONFETTI_MS = 2400;
const FRAME_MS = 40;

/** Puts a chase that is over into the scores. */
export function fileChase({ saved, results }: Arcade, game: ChaseGame): Standing {
  const bestBefore = saved.bestOf(game.contest)?.score;
  results.finish();
  return { game, bestBefore, chases: saved.wins.filter((win) => win.game === "chase") };
}

/** Shows the score against the best ones, with another go one key away. */
export class GameOver implements Scene {
  private readonly began = performance.now();
  private elapsed = 0;

  constructor(
    private readonly arcade: Arcade,
    private readonly standing: Standing,
  ) {}

  press(key: string): void {
    if (key === "enter" || key === "n") this.arcade.chaseNew();
    else if (key === "r") this.arcade.chaseNew(this.standing.game.chase.seed);
    else if (key === "escape") this.arcade.openMenu();
  }

  tick(): number {
    this.elapsed = performance.now() - this.began;
    return this.elapsed < (isNewBest(this.standing) ? CONFETTI_MS : COUNTING_MS) ? FRAME_MS : Infinity;
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { standing, elapsed } = this;
    drawBackdrop(canvas, theme, canvas, theme.scenery("arcade"));
    if (isNewBest(standing) && elapsed < CONFETTI_MS) drawConfetti(canvas, theme, elapsed / CONFETTI_MS);
    const progress = Math.min(1, elapsed / COUNTING_MS);
    drawPanel(canvas, theme, "Game over", summaryRows(standing, progress, theme, panelRoom(canvas)));
    drawFooter(canvas, theme, [
      ["r", "same rounds"],
      ["Esc", "menu"],
      ["Enter", "again"],
      ["q", "quit"],
    ]);
  }
}
