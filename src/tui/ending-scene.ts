import type { Scene } from "./app";
import { BANNERS, drawBanner, drawConfetti } from "./draw/banner";
import {
  boardArea,
  drawFooter,
  drawStatus,
  type KeyHint,
  type Legend,
  legendEntries,
  type Reading,
} from "./draw/bars";
import { Overview, type Picture } from "./draw/overview";
import type { Row } from "./draw/panel";
import { SQUARE, type Zoom, zoomsOf } from "./draw/tiles";
import type { Theme } from "./look/theme";
import type { Session } from "./session";
import { type Canvas, centred, type Rect } from "./terminal/canvas";

/** What a finished game has to show. */
export interface Ending {
  readonly outcome: keyof typeof BANNERS;
  readonly title: string;
  readonly code?: string;
  readonly stars: number;
  /** Short lines below the stars. */
  readonly remarks: readonly string[];
  readonly readings: readonly Reading[];
  readonly legend: Legend;
  picture(theme: Theme): Picture;
  zooms(theme: Theme): Zoom[];
  /** By key, with the words for the footer. */
  readonly actions: Readonly<Record<string, readonly [effect: string, action: () => void]>>;
}

export const NO_RECORD = "The computer sets no record.";

const CELEBRATION_MS = 2400;
const CELEBRATION_FRAME_MS = 40;
const GAP = 2;
/** Narrower or shorter than this, a window has no room for the picture, or for large letters. */
const PICTURE_COLUMNS = 50;
const WIDE_BANNER_COLUMNS = 170;

/** The debrief: the board as it ended, beside the result. */
export class EndingScene implements Scene {
  private readonly began = performance.now();
  private progress = 0;
  private isPictureAlone = false;

  constructor(
    private readonly session: Session,
    private readonly ending: Ending,
  ) {}

  press(key: string): void {
    if (key === "escape") this.session.openMenu();
    else if (key === "m") this.isPictureAlone = !this.isPictureAlone;
    else this.ending.actions[key]?.[1]();
  }

  tick(): number {
    this.progress =
      this.ending.outcome === "won" ? Math.min(1, (performance.now() - this.began) / CELEBRATION_MS) : 1;
    return this.progress < 1 ? CELEBRATION_FRAME_MS : Infinity;
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { title, code, actions } = this.ending;
    const area = { ...boardArea(canvas), height: canvas.height - 2 };
    if (this.progress < 1) drawConfetti(canvas, theme, this.progress);
    if (this.isPictureAlone) this.overview(theme, area).draw(canvas, theme);
    else this.drawBoth(canvas, theme, area);
    drawStatus(canvas, theme, { title, readings: [], code });
    const hints = Object.entries(actions).map(([key, [effect]]): KeyHint => [
      key.replace("enter", "Enter"),
      effect,
    ]);
    drawFooter(canvas, theme, [...hints, ["m", "map"], ["Esc", "menu"], ["q", "quit"]]);
  }

  private overview(theme: Theme, area: Rect): Overview {
    return new Overview(this.ending.picture(theme), area, this.ending.zooms(theme));
  }

  private drawBoth(canvas: Canvas, theme: Theme, area: Rect): void {
    const zoom = area.width >= WIDE_BANNER_COLUMNS ? SQUARE : zoomsOf(theme).at(-1)!;
    const width = BANNERS.won[0].length * zoom.columns;
    if (area.width < PICTURE_COLUMNS)
      return this.drawResult(canvas, theme, centred(area, width, area.height), zoom);
    const room = { ...area, width: area.width - width - GAP };
    const pictureWidth = this.overview(theme, room).rect.width;
    const gap = Math.min(3 * GAP, GAP + ((room.width - pictureWidth) >> 1));
    const both = centred(area, pictureWidth + gap + width, area.height);
    this.overview(theme, { ...both, width: pictureWidth }).draw(canvas, theme);
    this.drawResult(canvas, theme, { ...both, x: both.x + pictureWidth + gap, width }, zoom);
  }

  private drawResult(canvas: Canvas, theme: Theme, column: Rect, zoom: Zoom): void {
    const { outcome } = this.ending;
    const rows = this.rows(theme);
    const bannerRows = Math.ceil(BANNERS[outcome].length * zoom.rows) + 1;
    const hasBanner = rows.length + bannerRows <= column.height;
    let y = column.y + Math.max(0, (column.height - rows.length - (hasBanner ? bannerRows : 0)) >> 1);
    if (hasBanner) {
      const colours = outcome === "won" ? theme.palette.confetti : [theme.palette.bad];
      drawBanner(
        canvas,
        theme,
        { x: column.x, y },
        zoom,
        BANNERS[outcome],
        colours,
        Math.round(this.progress * 20),
      );
      y += bannerRows;
    }
    rows.forEach((row, at) => canvas.write(column.x, y + at, row));
  }

  private rows(theme: Theme): Row[] {
    const { page } = theme;
    const { outcome, stars, remarks, readings } = this.ending;
    const headline: Row = outcome === "won" ? [["Solved  ", page.good]] : [["Out of lives", page.bad]];
    const labelWidth = Math.max(...readings.map(([label]) => label.length)) + 2;
    return [
      stars > 0 ? [...headline, [[...theme.stars(stars)].join(" "), page.accent]] : headline,
      ...remarks.filter(Boolean).map((remark): Row => [[remark, page.text]]),
      [],
      ...readings.map(([label, value]): Row => [
        [label.padEnd(labelWidth), page.faint],
        [value, page.strong],
      ]),
      [],
      ...legendEntries(this.ending.legend, theme, page.faint),
    ];
  }
}
