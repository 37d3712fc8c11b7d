import type { Reading } from "../draw/bars";
import { type Legend, legendEntries } from "../draw/legend";
import type { Picture } from "../draw/overview";
import type { Row } from "../draw/panel";
import type { Zoom } from "../draw/tiles";
import { flow, wrapRow } from "../draw/wrap-row";
import type { Theme } from "../look/theme";
import type { Board } from "../view/board";

/** What a finished game has to show: its result, and its board or a picture of its own. */
export type Ending = Result & ({ readonly board: Board } | OwnPicture);

interface OwnPicture {
  picture(theme: Theme): Picture;
  /** The zooms at which the picture is easy to read, from near to far. */
  zooms(theme: Theme): Zoom[];
}

interface Result {
  readonly outcome: "won" | "lost";
  /** The word for a win; by default, "Solved". */
  readonly verdict?: "Solved" | "Won";
  readonly title: string;
  readonly code?: string;
  readonly stars: number;
  /** Short lines below the stars. */
  readonly remarks: readonly string[];
  readonly readings: readonly Reading[];
  readonly legend: Legend;
  /** What each key does, with the words for the footer. The first is the way onward, which always shows. */
  readonly actions: Readonly<Record<string, readonly [effect: string, action: () => void]>>;
}

export const USUAL_VERDICT = "Solved";
export const NO_RECORD = "The computer sets no record.";

const BETWEEN_ITEMS = "   ";

/** The result as a narrow column, to stand beside the picture. */
export function resultColumn(ending: Ending, theme: Theme, width: number): Row[] {
  const labelWidth = Math.max(...ending.readings.map(([label]) => label.length)) + 2;
  const [summary, readings, legend] = paragraphs(ending, theme, labelWidth);
  return [...summary, [], ...readings, [], ...legend].flatMap((row) => wrapRow(row, width, 3));
}

/** The result in a few long lines, to stand above the picture. */
export function resultLines(ending: Ending, theme: Theme, width: number): Row[] {
  return paragraphs(ending, theme, 0).flatMap((items) =>
    flow(items, width, [BETWEEN_ITEMS, theme.page.text]),
  );
}

function paragraphs(
  { outcome, verdict = USUAL_VERDICT, stars, remarks, readings, legend }: Ending,
  theme: Theme,
  labelWidth: number,
): Row[][] {
  const { page } = theme;
  const words: Row = outcome === "won" ? [[verdict, page.good]] : [["Out of lives", page.bad]];
  const rating: Row = stars > 0 ? [...words, [`  ${[...theme.stars(stars)].join(" ")}`, page.accent]] : words;
  return [
    [rating, ...remarks.filter(Boolean).map((remark): Row => [[remark, page.text]])],
    readings.map(([label, value]): Row => [
      [`${label} `.padEnd(labelWidth), page.faint],
      [value, page.strong],
    ]),
    legendEntries(legend, theme, page.faint),
  ];
}
