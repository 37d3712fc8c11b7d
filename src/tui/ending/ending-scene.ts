import type { Scene } from "../app";
import { boardArea, drawFooter, drawStatus, type KeyHint } from "../draw/bars";
import { fits } from "../draw/camera";
import { Overview } from "../draw/overview";
import type { Row } from "../draw/panel";
import { SQUARE, zoomsOf } from "../draw/tiles";
import type { Theme } from "../look/theme";
import type { Arcade } from "../arcade";
import { type Canvas, centred, type Rect } from "../terminal/canvas";
import { Still } from "../view/still";
import { Banner, drawConfetti } from "./celebration";
import { type Ending, resultColumn, resultLines } from "./ending";

const CELEBRATION_MS = 2400;
const CELEBRATION_FRAME_MS = 40;
const [LEAST_GAP, MOST_GAP] = [2, 6];
const COLUMN_WIDTH = 30;
/** A window this wide has room for letters of twice the size. */
const WIDE_COLUMNS = 170;
const LEAST_PICTURE_ROWS = 3;

/** The debrief: the board as it ended, with the result. */
export class EndingScene implements Scene {
  private readonly began = performance.now();
  private progress = 0;
  private isPictureAlone = false;

  constructor(
    private readonly arcade: Arcade,
    private readonly ending: Ending,
  ) {}

  press(key: string): void {
    if (key === "escape") this.arcade.openMenu();
    else if (key === "m") this.isPictureAlone = !this.isPictureAlone;
    else this.ending.actions[key]?.[1]();
  }

  tick(): number {
    const elapsed = this.ending.outcome === "won" ? performance.now() - this.began : Infinity;
    this.progress = Math.min(1, elapsed / CELEBRATION_MS);
    return this.progress < 1 ? CELEBRATION_FRAME_MS : Infinity;
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { title, code, actions } = this.ending;
    const area = { ...boardArea(canvas), height: canvas.height - 2 };
    if (this.progress < 1) drawConfetti(canvas, theme, this.progress);
    if (this.isPictureAlone) this.overview(theme, area).draw(canvas);
    else this.drawBoth(canvas, theme, area);
    drawStatus(canvas, theme, { title, readings: [], code });
    const hints = Object.entries(actions).map(([key, [effect]]): KeyHint => [
      key.replace("enter", "Enter"),
      effect,
    ]);
    drawFooter(canvas, theme, [...hints, ["m", "map"], ["Esc", "menu"], ["q", "quit"]]);
  }

  /** The result stands beside the picture, unless the picture reads better with the window's whole width. */
  private drawBoth(canvas: Canvas, theme: Theme, area: Rect): void {
    const { ending } = this;
    const zoom = area.width >= WIDE_COLUMNS ? SQUARE : zoomsOf(theme).at(-1)!;
    const banner = new Banner(ending.outcome, theme, zoom, this.progress);
    const width = COLUMN_WIDTH * zoom.columns;
    const [column, lines] = [resultColumn(ending, theme), resultLines(ending, theme, area.width)];
    const beside = { ...area, width: area.width - width - LEAST_GAP };
    const below = { ...area, y: area.y + lines.length, height: area.height - lines.length };
    const isReadableIn = (room: Rect): boolean =>
      "board" in ending
        ? fits(ending.board.grid, zoomsOf(theme).at(-1)!, room)
        : fits(ending.picture(theme).grid, ending.zooms(theme).at(-1)!, room);
    const isCramped = beside.width < width / 2 || column.length > area.height;
    if (isCramped || (isReadableIn(below) && !isReadableIn(beside)))
      return this.drawStacked(canvas, theme, area, banner, lines);

    const pictureWidth = this.overview(theme, beside).rect.width;
    const gap = Math.min(MOST_GAP, LEAST_GAP + ((beside.width - pictureWidth) >> 1));
    const both = centred(area, pictureWidth + gap + width, area.height);
    this.overview(theme, { ...both, width: pictureWidth }).draw(canvas);
    const bannerRows = column.length + banner.height < area.height ? banner.height + 1 : 0;
    const text = centred(
      { ...both, x: both.x + pictureWidth + gap, width },
      width,
      bannerRows + column.length,
    );
    canvas.fill(text, theme.page.text);
    if (bannerRows > 0) banner.draw(canvas, text.x, text.y);
    column.forEach((row, at) => canvas.write(text.x, text.y + bannerRows + at, row));
  }

  private drawStacked(canvas: Canvas, theme: Theme, area: Rect, banner: Banner, lines: Row[]): void {
    const room = { ...area, height: area.height - lines.length };
    const height = room.height >= LEAST_PICTURE_ROWS ? this.overview(theme, room).rect.height : 0;
    const bannerRows = room.height - height >= banner.height ? banner.height : 0;
    const top = area.y + Math.max(0, (room.height - height - bannerRows) >> 1);
    if (bannerRows > 0) banner.draw(canvas, centred(area, banner.width, 0).x, top);
    canvas.fill({ ...area, y: top + bannerRows, height: lines.length }, theme.page.text);
    lines.forEach((line, at) => canvas.writeCentred(area, top + bannerRows + at, line));
    if (height > 0)
      this.overview(theme, { ...area, y: top + bannerRows + lines.length, height }).draw(canvas);
  }

  private overview(theme: Theme, area: Rect): Overview | Still {
    if ("board" in this.ending) return new Still(this.ending.board, theme, area);
    return new Overview(this.ending.picture(theme), theme, area, this.ending.zooms(theme));
  }
}
