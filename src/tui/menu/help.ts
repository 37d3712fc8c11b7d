import type { App } from "../app";
import { type KeyHint, type Legend, legendEntries, wrap } from "../draw/bars";
import type { Row } from "../draw/panel";
import type { Theme } from "../look/theme";
import { TextPanel } from "./text-panel";

export interface Help {
  readonly title: string;
  readonly about: string;
  /** One row of tiles each. */
  readonly legends: readonly Legend[];
  readonly keys: readonly KeyHint[];
}

const WIDEST = 72;

export function helpPanel(app: App, help: Help): TextPanel {
  return new TextPanel(app, help.title, (theme, width) => rowsOf(help, theme, Math.min(width, WIDEST)));
}

function rowsOf({ about, legends, keys }: Help, theme: Theme, width: number): Row[] {
  const { bar } = theme;
  const keyWidth = Math.max(...keys.map(([key]) => key.length)) + 2;
  const keyRows = ([key, effect]: KeyHint): Row[] =>
    wrap(effect, Math.max(8, width - keyWidth)).map((line, at) => [
      [(at === 0 ? key : "").padEnd(keyWidth), bar.accent],
      [line, bar.text],
    ]);
  return [
    ...wrap(about, width).map((line): Row => [[line, bar.text]]),
    [],
    ...legends.map((legend) => legendEntries(legend, theme, bar.faint).flat()),
    [],
    ...keys.flatMap(keyRows),
  ];
}
