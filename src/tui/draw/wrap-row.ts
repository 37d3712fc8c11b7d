import { type Span, widthOf } from "../terminal/canvas";

/** Breaks styled text between its words into rows of at most `width` columns. */
export function wrapRow(row: readonly Span[], width: number): Span[][] {
  const rows: Span[][] = [[]];
  for (const [text, style] of row) {
    for (const word of text.match(/\s*\S+|\s+/g) ?? []) {
      const last = rows[rows.length - 1];
      if (widthOf([...last, [word, style]]) <= width) last.push([word, style]);
      else if (word.trim()) rows.push([[word.trimStart(), style]]);
    }
  }
  return rows;
}
