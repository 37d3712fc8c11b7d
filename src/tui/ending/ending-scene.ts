import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { boardArea, drawFooter, drawStatus, type KeyHint } from "../draw/bars";
import { CONFETTI_FRAME_MS, CONFETTI_MS, drawConfetti } from "../draw/confetti";
import { Scroll } from "../draw/scroll";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import type { Ending } from "./ending";
import { EndingPage } from "./ending-page";

/** The debrief: the board as it ended, with the result. */
export class EndingScene implements Scene {
  private readonly began = performance.now();
  /** How far the celebration has come, from 0 to 1. */
  private progress = 0;
  private readonly scroll = new Scroll();
  private isPictureAlone = false;

  constructor(
    private readonly arcade: Arcade,
    private readonly ending: Ending,
  ) {}

  press(key: string): void {
    if (key === "escape") this.arcade.openMenu();
    else if (key === "m") this.isPictureAlone = !this.isPictureAlone;
    else if (key in this.ending.actions) this.ending.actions[key][1]();
    else this.scroll.press(key);
  }

  tick(): number {
    const elapsed = this.ending.outcome === "won" ? performance.now() - this.began : Infinity;
    this.progress = Math.min(1, elapsed / CONFETTI_MS);
    return this.progress < 1 ? CONFETTI_FRAME_MS : Infinity;
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { ending, progress } = this;
    // There is no message here, so the page takes that row too.
    const area = { ...boardArea(canvas), height: canvas.height - 2 };
    const page = new EndingPage(canvas, theme, ending, this.scroll, progress);
    if (progress < 1) drawConfetti(canvas, theme, progress);
    if (this.isPictureAlone) page.drawPicture(area);
    else page.draw(area);
    drawStatus(canvas, theme, { title: ending.title, readouts: [], code: ending.code });
    const [onward, ...others] = Object.entries(ending.actions).map(([key, [effect]]): KeyHint => [
      key.replace("enter", "Enter"),
      effect,
    ]);
    drawFooter(canvas, theme, [...others, ["m", "map"], ["Esc", "menu"], onward, ["q", "quit"]]);
  }
}
