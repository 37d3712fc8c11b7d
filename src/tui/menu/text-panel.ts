import type { App, Scene } from "../app";
import { drawFooter, type KeyHint } from "../draw/bars";
import { areaAboveFooter, drawPanel, panelRoom } from "../draw/panel";
import { Scroll } from "../draw/scroll";
import { wrapRow } from "../draw/wrap";
import type { Theme } from "../look/theme";
import type { Canvas, TextRow } from "../terminal/canvas";

/** Rows to read. They wrap if they are too wide and scroll if they are too many. Any other key closes the panel. */
export class TextPanel implements Scene {
  private readonly scroll = new Scroll();

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly rowsFor: (theme: Theme, width: number) => TextRow[],
    private readonly closingHint: KeyHint = ["Esc", "back"],
  ) {}

  press(key: string): void {
    if (!this.scroll.press(key)) this.app.close();
  }

  click(): void {
    this.app.close();
  }

  draw(canvas: Canvas, theme: Theme): void {
    const area = areaAboveFooter(canvas);
    const { width, height } = panelRoom(area);
    const rows = this.rowsFor(theme, width).flatMap((row) => wrapRow(row, width, 2));
    drawPanel(canvas, theme, this.title, rows, this.scroll.firstRow(rows.length, height), area);
    const scrolling: KeyHint[] = rows.length > height ? [[theme.symbols.keys.upDown, "scroll"]] : [];
    drawFooter(canvas, theme, scrolling, [this.closingHint]);
  }
}
