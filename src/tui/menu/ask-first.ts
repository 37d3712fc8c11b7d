import type { App } from "../app";
import { drawFooter } from "../draw/bars";
import { drawPanel, panelRoom, type TextRow } from "../draw/panel";
import { wrapRow } from "../draw/wrap";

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
      const lines = wrapRow([[consequence, bar.text]], panelRoom(canvas).width);
      const answers: TextRow = [
        ["y", bar.accent],
        [" yes   ", bar.text],
        ["n", bar.accent],
        [" no", bar.text],
      ];
      drawPanel(canvas, theme, question, [...lines, [], answers], 0);
      drawFooter(canvas, theme, [
        ["y", "yes"],
        ["n", "no"],
      ]);
    },
  });
}
