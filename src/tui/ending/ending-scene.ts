import type { Scene } from "../app";
import { boardArea, drawFooter, drawStatus, type KeyHint } from "../draw/bars";
import { Overview } from "../draw/overview";
import { Headline } from "../draw/headline";
import type { Row } from "../draw/panel";
import { drawMoreSigns, Scroll } from "../draw/scroll";
import type { Theme } from "../look/theme";
import type { Arcade } from "../arcade";
import { type Canvas, centred, type Rect } from "../terminal/canvas";
import { Still } from "../view/still";
import { drawConfetti } from "./celebration";
import { type Ending, resultColumn, resultLines } from "./ending";

const CELEBRATION_MS = 2400;
const CELEBRATION_FRAME_MS = 40;
const GAP = 3;
const COLUMN_WIDTH = 31;
/** A window this wide has room for a column with letters of twice the size. */
const WIDE_COLUMNS = 170;
/** A maze that had to be shrunk is worth showing only with this many rows. In fewer it is a blot. */
const LEAST_SHRUNK_ROWS = 14;
const NARROW_COLUMNS = 44;
const BESIDE_PREFERENCE = 3;
const HEADLINES = { won: "SOLVED", lost: "OUCH" };

/** A picture of the game, laid out in some area. */
interface Illustration {
  readonly rect: Rect;
  /** Whether every wall and path can be told apart in it. */
  readonly isWhole: boolean;
  draw(canvas: Canvas): void;
}

/** The debrief: the board as it ended, with the result. */
export class EndingScene implements Scene {
  private readonly began = performance.now();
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
    this.progress = Math.min(1, elapsed / CELEBRATION_MS);
    return this.progress < 1 ? CELEBRATION_FRAME_MS : Infinity;
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { title, code, actions } = this.ending;
    const area = { ...boardArea(canvas), height: canvas.height - 2 };
    if (this.progress < 1) drawConfetti(canvas, theme, this.progress);
    if (this.isPictureAlone) this.illustration(theme, area).draw(canvas);
    else this.drawBoth(canvas, theme, area);
    drawStatus(canvas, theme, { title, readings: [], code });
    const hints = Object.entries(actions).map(([key, [effect]]): KeyHint => [
      key.replace("enter", "Enter"),
      effect,
    ]);
    // The footer keeps its last two hints in any window, and in a narrow one those must be the ways onward.
    const menu: KeyHint = ["Esc", "menu"];
    const isNarrow = canvas.width < NARROW_COLUMNS;
    drawFooter(
      canvas,
      theme,
      isNarrow ? [hints[0], menu] : [hints[0], ["m", "map"], ...hints.slice(1), menu, ["q", "quit"]],
    );
  }

  /** The result stands beside the picture, or above it if that leaves the picture far larger. */
  private drawBoth(canvas: Canvas, theme: Theme, area: Rect): void {
    const width = area.width >= WIDE_COLUMNS ? 2 * COLUMN_WIDTH : COLUMN_WIDTH;
    const column = resultColumn(this.ending, theme, width);
    const lines = resultLines(this.ending, theme, area.width);
    const beside = { ...area, width: column.length <= area.height ? area.width - width - GAP : 0 };
    const below = { ...area, height: area.height - lines.length };
    const [besideWorth, belowWorth] = [beside, below].map((room) => this.worthOfPictureIn(theme, room));
    if (besideWorth > 0 && besideWorth * BESIDE_PREFERENCE >= belowWorth)
      this.drawSideBySide(canvas, theme, area, beside, column);
    else if (belowWorth > 0)
      this.drawStacked(canvas, theme, area, lines, this.illustration(theme, below).rect.height);
    else
      this.drawStacked(
        canvas,
        theme,
        area,
        resultLines({ ...this.ending, legend: [] }, theme, area.width),
        0,
      );
  }

  /** The cells that the picture would cover, or 0 if it could not be read. A whole picture beats any shrunken one. */
  private worthOfPictureIn(theme: Theme, room: Rect): number {
    if (room.width < 3 || room.height < 2) return 0;
    const { rect, isWhole } = this.illustration(theme, room);
    if (isWhole) return rect.width * rect.height;
    return room.height >= LEAST_SHRUNK_ROWS && room.width >= 2 * LEAST_SHRUNK_ROWS ? 1 - 1 / rect.width : 0;
  }

  private drawSideBySide(canvas: Canvas, theme: Theme, area: Rect, room: Rect, column: Row[]): void {
    const width = area.width - room.width - GAP;
    const pictureWidth = this.illustration(theme, room).rect.width;
    const both = centred(area, pictureWidth + GAP + width, area.height);
    this.illustration(theme, { ...both, width: pictureWidth }).draw(canvas);
    const headline = this.headline(theme, width, area.height - column.length - 1);
    const headlineRows = headline ? headline.height + 1 : 0;
    const text = centred(
      { ...both, x: both.x + pictureWidth + GAP, width },
      width,
      headlineRows + column.length,
    );
    canvas.fill(text, theme.page.text);
    this.drawHeadline(canvas, theme, headline, text.x, text.y);
    column.forEach((row, at) => canvas.write(text.x, text.y + headlineRows + at, row));
  }

  private drawStacked(canvas: Canvas, theme: Theme, area: Rect, lines: Row[], pictureRows: number): void {
    const headline = this.headline(theme, area.width, area.height - pictureRows - lines.length - 1);
    const headlineRows = headline ? headline.height + 1 : 0;
    // Lines that scroll leave a row to say so.
    const lineRows = lines.length > area.height ? area.height - 1 : lines.length;
    const all = centred(area, area.width, headlineRows + lineRows + pictureRows);
    const text = { ...all, y: all.y + headlineRows, height: lineRows };
    const first = this.scroll.firstRow(lines.length, lineRows);
    this.drawHeadline(canvas, theme, headline, centred(area, headline?.width ?? 0, 0).x, all.y);
    canvas.fill(text, theme.page.text);
    lines.slice(first, first + lineRows).forEach((line, at) => canvas.writeCentred(area, text.y + at, line));
    drawMoreSigns(canvas, theme, theme.page, text, first, lines.length);
    if (pictureRows > 0)
      this.illustration(theme, { ...area, y: text.y + lineRows, height: pictureRows }).draw(canvas);
  }

  private headline(theme: Theme, width: number, height: number): Headline | undefined {
    return Headline.fitting(HEADLINES[this.ending.outcome], theme, { width, height: Math.min(height, 8) });
  }

  private drawHeadline(
    canvas: Canvas,
    { palette }: Theme,
    headline: Headline | undefined,
    x: number,
    y: number,
  ): void {
    const colours = this.ending.outcome === "won" ? [palette.good, palette.gem, palette.gold] : [palette.bad];
    headline?.draw(canvas, x, y, colours, this.progress);
  }

  private illustration(theme: Theme, area: Rect): Illustration {
    const { ending } = this;
    return "board" in ending
      ? new Still(ending.board, theme, area)
      : new Overview(ending.picture(theme), theme, area, ending.zooms(theme));
  }
}
