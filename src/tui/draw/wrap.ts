import { type Span, type TextRow, widthOf } from "../terminal/canvas";
import type { Style } from "../terminal/style";

/**
 * Breaks styled text between its words into rows of at most `width` columns.
 * A word that is longer than a row is broken too. Rows after the first begin with `indent` spaces.
 */
export function wrapRow(row: readonly Span[], width: number, indent = 0): Span[][] {
  if (widthOf(row) <= width) return [[...row]];
  const rows: Span[][] = [[]];
  let used = 0;
  const add = (text: string, style: Style): void => {
    const length = widthOf([[text, style]]);
    if (used + length <= width) {
      rows[rows.length - 1].push([text, style]);
      used += length;
    } else if (widthOf([[text.trimStart(), style]]) > width - indent && [...text].length > 1) {
      for (const character of text) add(character, style);
    } else if (text.trim()) {
      rows.push([[" ".repeat(indent) + text.trimStart(), style]]);
      used = widthOf(rows[rows.length - 1]);
    }
  };
  for (const [text, style] of row) for (const word of text.match(/\s*\S+|\s+/g) ?? []) add(word, style);
  return rows;
}

/** Sets items side by side in as few rows as hold them. An item is broken only if it is wider than a row. */
export function packRows(items: readonly (readonly Span[])[], width: number, gap: Span): Span[][] {
  const rows: Span[][] = [];
  for (const item of items) {
    const joined = [...(rows.at(-1) ?? []), gap, ...item];
    if (rows.length > 0 && widthOf(joined) <= width) rows[rows.length - 1] = joined;
    else rows.push(...wrapRow(item, width));
  }
  return rows;
}

/** Breaks plain text between its words into lines of at most `width` columns. */
export function wrapText(text: string, width: number): string[] {
  if (!text.trim()) return [];
  return wrapRow([[text.trim(), 0]], width).map((row) => row.map(([words]) => words).join(""));
}

/** Plain text in one style, as rows of at most `width` columns. */
export function paragraphRows(text: string, style: Style, width: number): TextRow[] {
  return wrapText(text, width).map((line) => [[line, style]]);
}
