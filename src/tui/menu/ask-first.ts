import type { App } from "../app";
import { drawFooter } from "../draw/bars";
import { drawPanel, panelRoom } from "../draw/panel";
import { paragraphRows } from "../draw/wrap";
import type { TextRow } from "../terminal/canvas";

/** Asks before something that cannot be undone. Only `y` agrees, so that a repeated key never does. */
export function askFirst(app: App, question: string, consequence: string, action: () => void): void {
  app.open({
    press(key) {
      app.close();
      if (key.toLowerCase() === "y") action();
    },
    click: () => app.close(),
    draw(canvas, theme) {
      const { bar } = theme;
      const lines = paragraphRows(consequence, bar.text, panelRoom(canvas).width);
      const answers: TextRow = [
        ["y", bar.accent],
        [" yes   ", bar.text],
        ["n", bar.accent],
        [" no", bar.text],
      ];
      drawPanel(canvas, theme, question, [...lines, [], answers]);
      drawFooter(
        canvas,
        theme,
        [
          ["y", "yes"],
          ["n", "no"],
        ],
        [],
      );
    },
  });
}
