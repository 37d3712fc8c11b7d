import { clamp } from "../../core/clamp";
import { DY } from "../../core/directions";
import type { App, Scene } from "../app";
import { drawPanel, panelRoom, type Row } from "../draw/panel";
import { headingOf } from "../keys";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";

/** Rows to read. Up and Down scroll them if they overflow; any other key closes the panel. */
export class TextPanel implements Scene {
  private first = 0;
  private hiddenRows = 0;

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly rowsFor: (theme: Theme, width: number) => Row[],
  ) {}

  press(key: string): void {
    const down = DY[headingOf(key)?.direction ?? -1];
    if (down && this.hiddenRows > 0) this.first += down;
    else this.app.close();
  }

  click(): void {
    this.app.close();
  }

  draw(canvas: Canvas, theme: Theme): void {
    const room = panelRoom(canvas);
    const rows = this.rowsFor(theme, room.width);
    this.hiddenRows = Math.max(0, rows.length - room.height);
    this.first = clamp(this.first, 0, this.hiddenRows);
    drawPanel(canvas, theme, this.title, rows, this.first);
  }
}
