import { Headline } from "../draw/headline";
import { Overview } from "../draw/overview";
import { drawMoreSigns, type Scroll } from "../draw/scroll";
import type { Theme } from "../look/theme";
import type { Canvas, TextRow } from "../terminal/canvas";
import { centred, type Rect } from "../terminal/rect";
import { StillPicture } from "../view/still";
import { type Ending, resultColumn, resultLines, USUAL_VERDICT } from "./ending";

/** The columns between the picture and the result beside it. */
const GAP = 3;
const COLUMN_WIDTH = 31;
/** A window this wide has room for a column with letters of twice the size. */
const WIDE_COLUMNS = 170;
/** A maze that had to be shrunk is worth showing only with this many rows. In fewer it cannot be read. */
const LEAST_SHRUNK_ROWS = 14;
/** The result goes above the picture only if the picture then covers this many times the cells. */
const BESIDE_PREFERENCE = 3;
const TALLEST_HEADLINE = 8;

/** A picture of the game, laid out in some area. */
interface Illustration {
  readonly rect: Rect;
  /** Whether every wall and path can be told apart in it. */
  readonly isWhole: boolean;
  draw(canvas: Canvas): void;
}

/** One frame of an ending: its headline, its result and its picture, laid out to suit the window. */
export class EndingPage {
  /** A gleam crosses the headline as `gleam` goes from 0 to 1. */
  constructor(
    private readonly canvas: Canvas,
    private readonly theme: Theme,
    private readonly ending: Ending,
    private readonly scroll: Scroll,
    private readonly gleam: number,
  ) {}

  /** The result stands beside the picture or above it, or alone where no picture could be read. */
  draw(area: Rect): void {
    const { ending, theme } = this;
    const width = area.width >= WIDE_COLUMNS ? 2 * COLUMN_WIDTH : COLUMN_WIDTH;
    const column = resultColumn(ending, theme, width);
    const lines = resultLines(ending, theme, area.width);
    const beside = { ...area, width: column.length <= area.height ? area.width - width - GAP : 0 };
    const below = { ...area, height: area.height - lines.length };
    const [besideWorth, belowWorth] = [beside, below].map((room) => this.worthOfPictureIn(room));
    if (besideWorth > 0 && besideWorth * BESIDE_PREFERENCE >= belowWorth)
      this.drawSideBySide(area, beside, column);
    else if (belowWorth > 0) this.drawStacked(area, lines, this.illustration(below).rect.height);
    else this.drawStacked(area, resultLines({ ...ending, legend: [] }, theme, area.width), 0);
  }

  drawPicture(area: Rect): void {
    this.illustration(area).draw(this.canvas);
  }

  /**
   * Scores the picture that would fit in `room`. A whole picture scores the cells that it covers. A shrunken one
   * scores under 1, so that any whole one beats it, and one that could not be read scores 0.
   */
  private worthOfPictureIn(room: Rect): number {
    if (room.width < 3 || room.height < 2) return 0;
    const { rect, isWhole } = this.illustration(room);
    if (isWhole) return rect.width * rect.height;
    return room.height >= LEAST_SHRUNK_ROWS && room.width >= 2 * LEAST_SHRUNK_ROWS ? 1 - 1 / rect.width : 0;
  }

  private drawSideBySide(area: Rect, pictureRoom: Rect, column: TextRow[]): void {
    const { canvas, theme } = this;
    const width = area.width - pictureRoom.width - GAP;
    const pictureWidth = this.illustration(pictureRoom).rect.width;
    const both = centred(area, pictureWidth + GAP + width, area.height);
    this.drawPicture({ ...both, width: pictureWidth });
    const headline = this.headline(width, area.height - column.length - 1);
    const headlineRows = headline ? headline.height + 1 : 0;
    const text = centred(
      { ...both, x: both.x + pictureWidth + GAP, width },
      width,
      headlineRows + column.length,
    );
    canvas.fill(text, theme.page.text);
    if (headline) this.drawHeadline(headline, text.x, text.y);
    column.forEach((row, at) => canvas.write(text.x, text.y + headlineRows + at, row));
  }

  private drawStacked(area: Rect, lines: TextRow[], pictureRows: number): void {
    const { canvas, theme } = this;
    const headline = this.headline(area.width, area.height - pictureRows - lines.length - 1);
    const headlineRows = headline ? headline.height + 1 : 0;
    // Lines that scroll leave a row to say so.
    const lineRows = lines.length > area.height ? area.height - 1 : lines.length;
    const all = centred(area, area.width, headlineRows + lineRows + pictureRows);
    const text = { ...all, y: all.y + headlineRows, height: lineRows };
    const first = this.scroll.firstRow(lines.length, lineRows);
    if (headline) this.drawHeadline(headline, centred(area, headline.width, 0).x, all.y);
    canvas.fill(text, theme.page.text);
    canvas.writeCentredRows(area, text.y, lines.slice(first, first + lineRows));
    drawMoreSigns(canvas, theme, theme.page, text, first, lines.length);
    if (pictureRows > 0) this.drawPicture({ ...area, y: text.y + lineRows, height: pictureRows });
  }

  private headline(width: number, height: number): Headline | undefined {
    const room = { width, height: Math.min(height, TALLEST_HEADLINE) };
    const { outcome, verdict = USUAL_VERDICT } = this.ending;
    return Headline.fitting(outcome === "won" ? verdict.toUpperCase() : "OUCH", this.theme, room);
  }

  private drawHeadline(headline: Headline, x: number, y: number): void {
    const { good, gem, gold, bad } = this.theme.palette;
    headline.draw(this.canvas, x, y, this.ending.outcome === "won" ? [good, gem, gold] : [bad], this.gleam);
  }

  private illustration(area: Rect): Illustration {
    const { ending, theme } = this;
    return "board" in ending
      ? new StillPicture(ending.board, theme, area)
      : new Overview(ending.tileMap(theme), theme, area, ending.zooms(theme));
  }
}
