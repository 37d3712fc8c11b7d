import type { SpriteName } from "../look/sprites";
import type { Theme } from "../look/theme";
import type { Span, Style } from "../terminal/canvas";
import { packRows } from "./wrap";

/** What each sprite means. One with no meaning is left out. */
export type SpriteLegend = readonly (readonly [sprite: SpriteName, meaning: string | false | undefined])[];

/** A legend in as many rows as it needs. */
export function legendRows(legend: SpriteLegend, theme: Theme, textStyle: Style, width: number): Span[][] {
  return packRows(legendEntries(legend, theme, textStyle), width, ["", textStyle]);
}

/** Each tile of a legend, followed by what it means. */
export function legendEntries(legend: SpriteLegend, { looks }: Theme, textStyle: Style): Span[][] {
  return legend
    .filter(([, meaning]) => meaning)
    .map(([sprite, meaning]) => [
      [looks[sprite].pair, looks[sprite].style],
      [` ${meaning}  `, textStyle],
    ]);
}
