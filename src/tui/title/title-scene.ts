import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { drawFooter, QUIT_HINT } from "../draw/bars";
import { Headline } from "../draw/headline";
import { areaAboveFooter } from "../draw/panel";
import type { Theme } from "../look/theme";
import { titleItems } from "../menu/items";
import { Menu, menuKeyHints } from "../menu/menu";
import type { Canvas } from "../terminal/canvas";
import type { Click } from "../terminal/input";
import { centred, type Rect } from "../terminal/rect";
import { Tween } from "../tween";
import { TitleMaze } from "./title-maze";

const CARVING_MS = 5000;
/** Progress is raised to this power, which hurries the start of the carving, as the menu hides that part. */
const CARVING_EASING = 0.6;
const GLEAM_MS = 1600;
const TITLE_FRAME_MS = 33;
/** The name shrinks, or is left out, so that the menu has at least this many rows. */
const LEAST_MENU_ROWS = 12;

/** The first screen: the name and the ways into every game, over a maze that carves itself and then rests. */
export class TitleScene implements Scene {
  private readonly carving = new Tween(CARVING_MS, TITLE_FRAME_MS);
  private readonly gleam = new Tween(GLEAM_MS, TITLE_FRAME_MS);
  private maze: TitleMaze | undefined;
  private menu: Menu;
  private isInFront = true;

  constructor(private readonly arcade: Arcade) {
    this.menu = new Menu(arcade.app, "", titleItems(arcade));
  }

  press(key: string): void {
    if (key !== "escape") this.menu.press(key);
  }

  click(click: Click): void {
    this.menu.clickOnItem(click);
  }

  tick(): number {
    return Math.min(this.carving.tick(), this.gleam.tick());
  }

  pause(): void {
    this.isInFront = false;
  }

  /** A panel over the title may have discarded the game that Continue leads to. */
  resume(): void {
    if (!this.isInFront) this.menu.replaceItems(titleItems(this.arcade));
    this.isInFront = true;
  }

  draw(canvas: Canvas, theme: Theme): void {
    const area = areaAboveFooter(canvas);
    const { maze } = this;
    const isSame =
      maze?.area.width === area.width &&
      maze.area.height === area.height &&
      maze.isPainted === theme.isPainted;
    this.maze = isSame ? maze : new TitleMaze(area, theme.isPainted);
    this.maze.draw(canvas, theme, this.carving.progress ** CARVING_EASING);

    const menuRows = this.menu.heightIn(area, theme);
    const spareRows = Math.max(area.height - menuRows - 1, Math.min(6, area.height - LEAST_MENU_ROWS));
    const name = Headline.fitting("MAZE", theme, {
      width: area.width * 0.8,
      height: Math.min(spareRows, Math.max(6, area.height / 3)),
    });
    const gap = area.height >= 30 ? 2 : 0;
    const nameRows = name ? name.height + gap : 0;
    const both = centred(area, area.width, Math.min(area.height, nameRows + menuRows));
    if (name)
      this.drawName(canvas, theme, name, centred({ ...both, height: name.height }, name.width, name.height));
    if (!this.isInFront) return;
    this.menu.drawIn(
      canvas,
      theme,
      { ...both, y: both.y + nameRows, height: both.height - nameRows },
      name ? "" : "MAZE",
    );
    drawFooter(canvas, theme, menuKeyHints(theme), [QUIT_HINT]);
  }

  private drawName(canvas: Canvas, { palette, isPainted, page }: Theme, name: Headline, place: Rect): void {
    // Without shades of colour, only a clearing sets the letters apart from the maze.
    if (!isPainted) canvas.fill({ ...place, x: place.x - 2, width: place.width + 4 }, page.text);
    const colours = [palette.accent, palette.trailBackground, palette.wrongBackground];
    name.draw(canvas, place.x, place.y, colours, this.gleam.progress);
  }
}
