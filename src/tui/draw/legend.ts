import type { SpriteName } from "../look/sprites";
import type { Theme } from "../look/theme";
import type { Span, Style } from "../terminal/canvas";
import { flow } from "./wrap-row";

/** What each sprite means. One with no meaning is left out. */
export type Legend = readonly (readonly [sprite: SpriteName, meaning: string | false | undefined])[];

/** A legend in as many rows as it needs. */
export function legendRows(legend: Legend, theme: Theme, textStyle: Style, width: number): Span[][] {
  return flow(legendEntries(legend, theme, textStyle), width, ["", textStyle]);
}

/** Each tile of a legend, followed by what it means. */
export function legendEntries(legend: Legend, { looks }: Theme, textStyle: Style): Span[][] {
  return legend
    .filter(([, meaning]) => meaning)
    .map(([sprite, meaning]) => [
      [looks[sprite].pair, looks[sprite].style],
      [` ${meaning}  `, textStyle],
    ]);
}
