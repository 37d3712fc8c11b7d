import { MazeError } from "../../core/errors";
import { Alphabet, type Drawing, everyNth, widthOf } from "./drawing";
import { gcd } from "./gcd";
import type { Line } from "./lines";
import type { Page } from "./page";
import { valuesOf } from "./values";

/** The drawing on a page, without its margins or what separates its symbols. */
export function drawingOf(page: Page): Drawing {
  const alphabet = new Alphabet();
  const unquoted = withoutQuoting(page.lines);
  const values = valuesOf({ ...page, lines: unquoted }, alphabet);
  const lines = values ?? unquoted;
  const texts = lines.map(({ text }) => (values ? text : charactersOf(text, alphabet)));
  const filled = texts.map((text) => text.trimEnd()).filter(Boolean);
  if (filled.length === 0)
    throw new MazeError("The input has only empty values. Give a file with a drawing in it.");
  const indent = filled.reduce((least, text) => Math.min(least, text.search(/\S/)), Infinity);
  const end = widthOf(filled);
  const trimmed = texts.map((text) => text.slice(indent, end));
  const gap = values ? 1 : spacingOf(trimmed);
  const rows = trimmed.map((text) => everyNth(text, gap));
  return {
    rows,
    width: widthOf(rows),
    alphabet,
    captions: page.captions,
    separated: values !== undefined || gap > 1,
    placeOf: (x, y) => `Line ${lines[y].number}, ${values ? "value" : "column"} ${indent + x * gap + 1}`,
  };
}

/** Blanks out the `>` of a quoted message, or the quotes round each line of a pasted program. */
function withoutQuoting(lines: readonly Line[]): readonly Line[] {
  const quoting = [/^>(.*)/, /^\s*"([^"]*)"[,;]?\s*$/].find((form) =>
    lines.every(({ text }) => form.test(text)),
  );
  return quoting ? lines.map((line) => ({ ...line, text: line.text.replace(quoting, " $1") })) : lines;
}

const TAB_STOP = 8;
const WIDE = /[⚪⚫⬛⬜❌⭐\ud800-\udbff\u3000\uff01-\uff5e]/;

function charactersOf(text: string, alphabet: Alphabet): string {
  let grown = 0;
  const spaced = text.replace(/\t/g, (_, at: number) => {
    const spaces = TAB_STOP - ((at + grown) % TAB_STOP);
    grown += spaces - 1;
    return " ".repeat(spaces);
  });
  if (!WIDE.test(spaced)) return spaced;
  // Among wide characters it takes two spaces to fill a tile.
  const narrowed = spaced
    .replace(/ {2}|\u3000/g, " ")
    .replace(/[\uff01-\uff5e]/g, (char) => char.normalize("NFKC"));
  return alphabet.pack([...narrowed]);
}

/** 2 or more where only every second column, or third, has anything in it. Posts do not count. */
function spacingOf(rows: readonly string[]): number {
  if (/^[+▪╷]/.test(rows[0])) return 1;
  let spacing = 0;
  for (const row of rows) {
    for (let x = 0; x < row.length && spacing !== 1; x++) if (row[x] !== " ") spacing = gcd(spacing, x);
  }
  return spacing || 1;
}
