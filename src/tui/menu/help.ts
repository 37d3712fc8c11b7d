import type { App } from "../app";
import type { KeyHint } from "../draw/bars";
import { legendRows, type SpriteLegend } from "../draw/legend";
import { paragraphRows, wrapRow } from "../draw/wrap";
import type { Theme } from "../look/theme";
import type { TextRow } from "../terminal/canvas";
import { TextPanel } from "./text-panel";

export interface Help {
  readonly title: string;
  readonly about: string;
  /** Each begins a row of its own. */
  readonly legends: readonly SpriteLegend[];
  readonly keys: readonly KeyHint[];
}

const WIDEST = 76;
/** With less room than this beside the keys, their effects are not lined up. */
const LEAST_EFFECT_COLUMNS = 24;

export function helpPanel(app: App, help: Help): TextPanel {
  return new TextPanel(app, help.title, (theme, width) => rowsOf(help, theme, Math.min(width, WIDEST)));
}

function rowsOf({ about, legends, keys }: Help, theme: Theme, width: number): TextRow[] {
  const { bar } = theme;
  const keyWidth = Math.max(...keys.map(([key]) => key.length)) + 2;
  const isNarrow = width - keyWidth < LEAST_EFFECT_COLUMNS;
  const keyRows = ([key, effect]: KeyHint): TextRow[] => {
    const label = isNarrow ? `${key}  ` : key.padEnd(keyWidth);
    return wrapRow(
      [
        [label, bar.accent],
        [effect, bar.text],
      ],
      width,
      isNarrow ? 2 : keyWidth,
    );
  };
  return [
    ...paragraphRows(about, bar.text, width),
    [],
    ...legends.flatMap((legend) => legendRows(legend, theme, bar.faint, width)),
    [],
    ...keys.flatMap(keyRows),
  ];
}
