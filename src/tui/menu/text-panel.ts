import type { App, Scene } from "../app";
import { drawFooter, type KeyHint } from "../draw/bars";
import { areaAboveFooter, drawPanel, panelRoom, type TextRow } from "../draw/panel";
import { Scroll } from "../draw/scroll";
import { wrapRow } from "../draw/wrap";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";

/** Rows to read. They wrap if they are too wide and scroll if they are too many. Any other key closes the panel. */
export class TextPanel implements Scene {
  private readonly scroll = new Scroll();

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly rowsFor: (theme: Theme, width: number) => TextRow[],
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
    const [up, , down] = theme.symbols.arrows;
    const scrolling: KeyHint[] = rows.length > height ? [[up + down, "scroll"]] : [];
    drawFooter(canvas, theme, [...scrolling, ["Esc", "back"]]);
  }
}
