import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { boardArea, drawFooter, type KeyHint, MENU_HINT, QUIT_HINT } from "../draw/bars";
import { CONFETTI_MS, drawConfetti } from "../draw/confetti";
import { Scroll } from "../draw/scroll";
import { drawStatus } from "../draw/status-line";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { Tween } from "../tween";
import type { Ending } from "./ending";
import { EndingPage } from "./ending-page";

/** The debrief: the board as it ended, with the result. */
export class EndingScene implements Scene {
  private readonly celebration: Tween;
  private readonly scroll = new Scroll();
  private isPictureAlone = false;

  constructor(
    private readonly arcade: Arcade,
    private readonly ending: Ending,
  ) {
    this.celebration = new Tween(ending.outcome === "won" ? CONFETTI_MS : 0);
  }

  press(key: string): void {
    if (key === "escape") this.arcade.openMenu();
    else if (key === "m") this.isPictureAlone = !this.isPictureAlone;
    else if (key in this.ending.actions) this.ending.actions[key][1]();
    else this.scroll.press(key);
  }

  tick(): number {
    return this.celebration.tick();
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { ending } = this;
    const { progress } = this.celebration;
    // There is no message here, so the page takes that row too.
    const area = { ...boardArea(canvas), height: canvas.height - 2 };
    const page = new EndingPage(canvas, theme, ending, this.scroll, progress);
    if (progress < 1) drawConfetti(canvas, theme, progress);
    if (this.isPictureAlone) page.drawPicture(area);
    else page.draw(area);
    drawStatus(canvas, theme, { title: ending.title, readouts: [], code: ending.code }, 1);
    const actions = Object.entries(ending.actions).map(([key, [effect]]): KeyHint => [
      key.replace("enter", "Enter"),
      effect,
    ]);
    drawFooter(canvas, theme, [...actions, ["m", "map"]], [MENU_HINT, QUIT_HINT]);
  }
}
