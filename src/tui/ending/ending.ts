import { legendEntries, type SpriteLegend } from "../draw/legend";
import type { Readout } from "../draw/status-line";
import type { TileMap } from "../draw/tile-map";
import { packRows, wrapRow } from "../draw/wrap";
import type { Zoom } from "../draw/zoom";
import type { Theme } from "../look/theme";
import type { TextRow } from "../terminal/canvas";
import type { Board } from "../view/board";

/** What a finished game has to show: its result, and its board or a picture of its own. */
export type Ending = ShownResult & ({ readonly board: Board } | OwnTileMap);

interface OwnTileMap {
  tileMap(theme: Theme): TileMap;
  /** The zooms at which the picture is easy to read, from near to far. */
  zooms(theme: Theme): Zoom[];
}

interface ShownResult {
  readonly outcome: "won" | "lost";
  /** The word for a win; by default, "Solved". */
  readonly verdict?: "Solved" | "Won";
  readonly title: string;
  readonly code?: string;
  readonly stars: number;
  /** Short lines below the stars. */
  readonly remarks: readonly string[];
  readonly readouts: readonly Readout[];
  readonly legend: SpriteLegend;
  /** What each key does, with the words for the footer. The first is the way onward, which always shows. */
  readonly actions: Readonly<Record<string, readonly [effect: string, action: () => void]>>;
}

export const USUAL_VERDICT = "Solved";

const BETWEEN_ITEMS = "   ";

/** The result as a narrow column, to stand beside the picture. */
export function resultColumn(ending: Ending, theme: Theme, width: number): TextRow[] {
  const labelWidth = Math.max(...ending.readouts.map(([label]) => label.length)) + 2;
  const [summary, readouts, legend] = paragraphs(ending, theme, labelWidth);
  return [...summary, [], ...readouts, [], ...legend].flatMap((row) => wrapRow(row, width, 3));
}

/** The result in a few long lines, to stand above the picture. */
export function resultLines(ending: Ending, theme: Theme, width: number): TextRow[] {
  return paragraphs(ending, theme, 0).flatMap((items) =>
    packRows(items, width, [BETWEEN_ITEMS, theme.page.text]),
  );
}

function paragraphs(
  { outcome, verdict = USUAL_VERDICT, stars, remarks, readouts, legend }: Ending,
  theme: Theme,
  labelWidth: number,
): TextRow[][] {
  const { page } = theme;
  const words: TextRow = outcome === "won" ? [[verdict, page.good]] : [["Out of lives", page.bad]];
  const rating: TextRow =
    stars > 0 ? [...words, [`  ${[...theme.stars(stars)].join(" ")}`, page.accent]] : words;
  return [
    [rating, ...remarks.filter(Boolean).map((remark): TextRow => [[remark, page.text]])],
    readouts.map(([label, value]): TextRow => [
      [`${label} `.padEnd(labelWidth), page.faint],
      [value, page.strong],
    ]),
    legendEntries(legend, theme, page.faint),
  ];
}
