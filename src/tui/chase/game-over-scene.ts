import type { ChaseGame } from "../../game/chase/chase-game";
import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { drawBackdrop } from "../draw/backdrop";
import { drawFooter } from "../draw/bars";
import { CONFETTI_FRAME_MS, CONFETTI_MS, drawConfetti } from "../draw/confetti";
import { areaAboveFooter, drawPanel, panelRoom } from "../draw/panel";
import { Scroll } from "../draw/scroll";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { isNewBest, type ChaseResult, summaryRows } from "./summary";

const COUNTING_MS = 900;

/** Puts a chase that is over into the scores. */
export function recordChase({ saved, currentGame }: Arcade, game: ChaseGame): ChaseResult {
  const bestBefore = saved.bestOf(game.contest)?.score;
  currentGame.finish();
  return { game, bestBefore, chases: saved.wins.filter((win) => win.game === "chase") };
}

/** Shows the score against the best ones, with another go one key away. */
export class GameOverScene implements Scene {
  private readonly began = performance.now();
  private elapsed = 0;
  private readonly scroll = new Scroll();

  constructor(
    private readonly arcade: Arcade,
    private readonly result: ChaseResult,
  ) {}

  press(key: string): void {
    if (key === "enter" || key === "n") this.arcade.playChase();
    else if (key === "r") this.arcade.playChase(this.result.game.chase.seed);
    else if (key === "escape") this.arcade.openMenu();
    // An arrow that is still held from the chase must not scroll the score away.
    else if (this.elapsed >= COUNTING_MS) this.scroll.press(key);
  }

  tick(): number {
    this.elapsed = performance.now() - this.began;
    return this.elapsed < (isNewBest(this.result) ? CONFETTI_MS : COUNTING_MS) ? CONFETTI_FRAME_MS : Infinity;
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { result, elapsed } = this;
    drawBackdrop(canvas, theme, canvas, theme.scenery("arcade"));
    if (isNewBest(result) && elapsed < CONFETTI_MS) drawConfetti(canvas, theme, elapsed / CONFETTI_MS);
    const progress = Math.min(1, elapsed / COUNTING_MS);
    const area = areaAboveFooter(canvas);
    const room = panelRoom(area);
    const rows = summaryRows(result, progress, theme, room);
    drawPanel(canvas, theme, "Game over", rows, this.scroll.firstRow(rows.length, room.height), area);
    drawFooter(canvas, theme, [
      ["r", "same rounds"],
      ["Esc", "menu"],
      ["Enter", "again"],
      ["q", "quit"],
    ]);
  }
}
