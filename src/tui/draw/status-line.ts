import type { Theme } from "../look/theme";
import { type Canvas, type TextRow, widthOf } from "../terminal/canvas";
import { packRows } from "./wrap";

/** A labelled figure. `brief` stands for both label and value where there is no room for them. */
export type Readout = readonly [label: string, value: string, brief?: string];

export interface Status {
  readonly title: string;
  /** The most needed come first. */
  readonly readouts: readonly Readout[];
  /** This is shown only where there is room to spare. */
  readonly code?: string;
}

/** The status line may take one of this many rows of the window. */
const ROWS_PER_STATUS_ROW = 6;

/**
 * Draws the status at the top of the window, and returns the rows that it took. It wraps onto as many as
 * `mostRows`. If those are too few, the title goes, then the readouts become brief, and then the last of them go.
 */
export function drawStatus(
  canvas: Canvas,
  { bar }: Theme,
  { title, readouts, code }: Status,
  mostRows = Math.max(1, Math.floor(canvas.height / ROWS_PER_STATUS_ROW)),
): number {
  const spansOf = ([label, value]: Readout): TextRow => [
    [label && `${label} `, bar.faint],
    [value, bar.strong],
  ];
  const full = readouts.map(spansOf);
  const titled = [[[title, bar.accent]] as TextRow, ...full];
  const packed = (items: readonly TextRow[], gap = "  "): TextRow[] =>
    packRows(items, canvas.width - 1, [gap, bar.text]);
  const briefOf = (readout: Readout): TextRow =>
    spansOf(readout[2] === undefined ? readout : ["", readout[2]]);
  const codeRow: TextRow = code ? [[` ${code} `, bar.faint]] : [];
  const fitsWithCode = (row: TextRow): boolean => 1 + widthOf(row) + widthOf(codeRow) < canvas.width;

  let rows = packed(titled, "   ");
  if (rows.length > 1 || !fitsWithCode(rows[0])) rows = packed(titled);
  if (rows.length > mostRows && full.length > 0) rows = packed(full);
  if (rows.length > mostRows && full.length > 0) rows = packed(readouts.map(briefOf));
  rows = rows.slice(0, mostRows);

  canvas.fill({ x: 0, y: 0, width: canvas.width, height: rows.length }, bar.text);
  rows.forEach((row, y) => canvas.write(1, y, row));
  if (fitsWithCode(rows[rows.length - 1]))
    canvas.write(canvas.width - widthOf(codeRow), rows.length - 1, codeRow);
  return rows.length;
}
