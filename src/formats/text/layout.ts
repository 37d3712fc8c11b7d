import { MazeError } from "../../core/errors";
import { checkLength } from "../input";
import { Alphabet, type Drawing, everyNth, widthOf } from "./drawing";
import { gcd } from "./gcd";
import type { Line } from "./decode";
import type { Page } from "./page";
import { valuesOf } from "./values";

/** The drawing on a page, without its margins or what separates its symbols. */
export function drawingOf(page: Page): Drawing {
  const alphabet = new Alphabet();
  const unquoted = withoutQuoting(page.lines);
  const values = valuesOf({ ...page, lines: unquoted }, alphabet);
  const lines = values ?? unquoted;
  const texts = values?.map(({ text }) => text) ?? charactersOf(withoutTabs(lines), alphabet);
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

const QUOTINGS = [/^\s*(?:>|\/\/)(.*)/, /^[\s+]*"([^"]*?)(?:\\n)?"[\s,;+]*$/];

/** Blanks out the `>` of a quoted message, or the `//` or quotes on each line of a pasted program. */
function withoutQuoting(lines: readonly Line[]): readonly Line[] {
  const quoting = QUOTINGS.find((form) =>
    lines.every(({ text }) => form.test(text) && !/^\s*\/\/\//.test(text)),
  );
  return quoting ? lines.map((line) => ({ ...line, text: line.text.replace(quoting, " $1") })) : lines;
}

const TAB_STOP = 8;

function withoutTabs(lines: readonly Line[]): string[] {
  let total = 0;
  return lines.map(({ text }) => {
    let grown = 0;
    const spaced = text.replace(/\t+/g, (tabs, at: number) => {
      const spaces = tabs.length * TAB_STOP - ((at + grown) % TAB_STOP);
      grown += spaces - tabs.length;
      return " ".repeat(spaces);
    });
    checkLength((total += spaced.length));
    return spaced;
  });
}

const WIDE = /[⚪⚫⬛⬜❌⭐\u{10000}-\u{10ffff}\u3000\uff01-\uff5e]/gu;

/** One symbol for each tile's width, where some characters are two columns wide. */
function charactersOf(texts: string[], alphabet: Alphabet): string[] {
  const widthIn = (text: string): number => text.trimEnd().replace(WIDE, "ww").length;
  const narrowIn = (text: string): number => text.replace(WIDE, "").replaceAll(" ", "").length;
  const isWide = (texts[0].match(WIDE)?.length ?? 0) > narrowIn(texts[0]);
  return texts.map((text) => {
    if (text.search(WIDE) < 0) return text;
    // Among wide characters it takes two spaces to fill a tile. Among narrow ones, a wide one may take two columns.
    const takesTwo = !isWide && widthIn(text) === widthIn(texts[0]);
    const even = isWide ? text.replace(/ {2}|\u3000/g, " ") : takesTwo ? text.replace(WIDE, "$& ") : text;
    return alphabet.packCharacters(even.replace(/[\u3000\uff01-\uff5e]/g, (char) => char.normalize("NFKC")));
  });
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
