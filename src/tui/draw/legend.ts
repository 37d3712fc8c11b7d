import type { SpriteName } from "../look/sprites";
import { type Look, spanOf, type Theme } from "../look/theme";
import type { Span, TextRow } from "../terminal/canvas";
import type { Style } from "../terminal/style";
import { packRows } from "./wrap";

/** What each sprite means. One with no meaning is left out. */
export type SpriteLegend = readonly (readonly [sprite: SpriteName, meaning: string | false | undefined])[];

/** A legend in as many rows as it needs. */
export function legendRows(legend: SpriteLegend, theme: Theme, textStyle: Style, width: number): Span[][] {
  return packRows(legendEntries(legend, theme, textStyle), width, ["", textStyle]);
}

export function legendEntries(legend: SpriteLegend, { looks }: Theme, textStyle: Style): TextRow[] {
  return legend.flatMap(([sprite, meaning]) =>
    meaning ? [legendEntry(looks[sprite], meaning, textStyle)] : [],
  );
}

/** A tile, followed by what it means. */
export function legendEntry(look: Look, meaning: string, textStyle: Style): TextRow {
  return [spanOf(look), [` ${meaning}  `, textStyle]];
}
