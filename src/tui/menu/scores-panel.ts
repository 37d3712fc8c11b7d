import { scoreEntries, type ScoreEntry, scoreTable } from "../../game/saved/score-table";
import type { Arcade } from "../arcade";
import { packRows } from "../draw/wrap";
import type { Theme } from "../look/theme";
import { type Span, type TextRow, widthOf } from "../terminal/canvas";
import { TextPanel } from "./text-panel";

/** The table of scores or, in a window that is too narrow for its columns, a paragraph for each win. */
export function scoresPanel({ app, saved }: Arcade): TextPanel {
  const [summary, ...lines] = scoreTable(saved);
  const entries = scoreEntries(saved.wins);
  return new TextPanel(app, "Scores", (theme, width) => {
    const table = lines.map((line): TextRow => [[line, theme.bar.text]]);
    const fits = table.every((row) => widthOf(row) <= width);
    const rows = fits ? table : entries.flatMap((entry) => [[], ...paragraphOf(entry, theme, width)]);
    return [[[summary, theme.bar.strong]], ...rows];
  });
}

function paragraphOf(
  { date, stars, time, steps, best, code, notes }: ScoreEntry,
  { bar }: Theme,
  width: number,
): TextRow[] {
  const lines: Span[][] = [
    [
      [notes, bar.strong],
      [stars, bar.accent],
      [best, bar.good],
    ],
    [
      [time, bar.text],
      [`steps ${steps}`, bar.text],
      [date, bar.faint],
      [code, bar.faint],
    ],
  ];
  return lines.flatMap((spans) =>
    packRows(
      spans.filter(([text]) => text).map((span) => [span]),
      width,
      ["  ", bar.text],
    ),
  );
}
