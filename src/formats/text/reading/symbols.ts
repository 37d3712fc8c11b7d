import { MazeError } from "../../../core/errors";
import { checkLength } from "../../input";
import type { Line } from "../decode";
import {
  commonest,
  type Drawing,
  drawingOf,
  everyNth,
  type PlaceOf,
  refuse,
  type Row,
  rowOfText,
} from "./drawing";
import { isUsualMark } from "./marks";
import { spacingOfColumns } from "./spacing";
import { splitValues } from "./values";

type Beyond = readonly (Line | undefined)[];

const TAB_STOP = 8;
const WIDE = /[⚪⚫⬛⬜❌⭐\u{10000}-\u{10ffff}\u3000\uff01-\uff5e]/gu;

/**
 * Splits the lines of a drawing into symbols, leaving out its margins and whatever separates them.
 * `beyond` has the lines just above and below it.
 */
export function splitIntoSymbols(all: readonly Line[], mayHaveLabels: boolean, beyond: Beyond): Drawing {
  const values = splitValues(all, mayHaveLabels);
  const lines = values?.lines ?? all;
  const whole = values?.rows ?? charactersOf(withoutTabs(lines));
  const firsts = whole.map((row) => firstDrawn(row, 0, 1));
  const indent = whole.reduce(
    (least, row, y) => (firsts[y] < row.length ? Math.min(least, firsts[y]) : least),
    Infinity,
  );
  if (indent === Infinity)
    throw new MazeError("The input has only empty values. Give a file with a drawing in it.");
  const end = whole.reduce((most, row) => Math.max(most, firstDrawn(row, row.length - 1, -1) + 1), 0);
  const rows = whole.map((row) => row.slice(indent, end));
  const placeOf = (x: number, y: number): string =>
    `Line ${lines[y].number}, ${values ? "value" : "column"} ${indent + x + 1}`;
  if (values && rows.some((row) => row.includes(" "))) {
    checkEmptyValues(whole, indent, end, placeOf);
    checkEmptyRows(rows, beyond);
  }
  const step = values ? 1 : stepBetweenSymbols(rows, commonest(firsts) - indent, placeOf);
  if (step === 1) return drawingOf(rows, { separated: values !== undefined, placeOf });
  return drawingOf(
    rows.map((row) => everyNth(row, step)),
    { separated: true, placeOf: (x, y) => placeOf(x * step, y) },
  );
}

/** Where floor is left empty, the empty values that stand outside the columns from `first` to `end` matter too. */
function checkEmptyValues(rows: Row[], first: number, end: number, placeOf: PlaceOf): void {
  const width = commonest(rows.map((row) => row.length));
  const odd = rows.findIndex((row) => row.length !== width && row.at(-1) === " ");
  if (odd >= 0 && rows.filter((row) => row.length !== width).length === 1) {
    refuse(placeOf(width - first - 1, odd), `the other rows have ${width} values`, "Give this one as many");
  }
  const columnAt = (x: number): string[] => rows.map((row) => row[x] ?? " ");
  if (first > 0) checkMargin("column", placeOf(-1, 0), columnAt(first));
  if (width > end) checkMargin("column", placeOf(end - first, 0), columnAt(end - 1));
}

function checkEmptyRows(rows: Row[], beyond: Beyond): void {
  [rows[0], rows.at(-1)!].forEach((row, side) => {
    const { text = "", number } = beyond[side] ?? {};
    const isEmptyRow = !/[^\s,;"]/.test(text) && text.split(/[,;\t]/).length >= Math.max(row.length, 2);
    if (isEmptyRow) checkMargin("row", `Line ${number}, value 1`, [...row]);
  });
}

/** An empty row or column may be a margin or a way round. Beside a wall with one gap at most, that is all one. */
function checkMargin(kind: string, place: string, beside: string[]): void {
  const wall = commonest(beside.filter((symbol) => symbol !== " " && !isUsualMark(symbol)));
  if (beside.filter((symbol) => symbol !== wall).length <= 1) return;
  refuse(place, `this ${kind} is empty, and may be floor or a margin`, "Put a dot in it, or else delete it");
}

function firstDrawn(row: Row, x: number, step: number): number {
  while (row[x] === " ") x += step;
  return x;
}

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

/** Returns one symbol for each tile's width, where some characters are two columns wide. */
function charactersOf(texts: string[]): Row[] {
  const columnsIn = (text: string): number => text.trimEnd().replace(WIDE, "ww").length;
  const isMostlyWide =
    (texts[0].match(WIDE)?.length ?? 0) > texts[0].replace(WIDE, "").replaceAll(" ", "").length;
  return texts.map((text) => {
    if (text.search(WIDE) < 0) return text;
    // Among wide characters it takes two spaces to fill a tile. Among narrow ones, a wide one may take two columns.
    const takesTwo = !isMostlyWide && columnsIn(text) === columnsIn(texts[0]);
    const even = isMostlyWide ? text.replaceAll("  ", " ") : takesTwo ? text.replace(WIDE, "$& ") : text;
    return rowOfText(even.replace(/[\u3000\uff01-\uff5e]/g, (char) => char.normalize("NFKC")));
  });
}

/** Returns 2 or more where only every second or third column has anything in it. Posts or bare marks do not count. */
function stepBetweenSymbols(rows: Row[], origin: number, placeOf: PlaceOf): number {
  if ("+▪╷".includes(rows[0][0]) || rows.every((row) => /^[ SE]*$/.test(String(row)))) return 1;
  // Two walls with a space between them are a corridor.
  if (rows.every((row) => row.length <= 3 && /^[ #█🧱*|]*$/u.test([...row].join("")))) return 1;
  const { ofAll, ofOthers, oddColumn, oddLine } = spacingOfColumns(rows, origin, (row, x) => row[x] !== " ");
  // In our own text, which always has marks, a single dot between spaces is a route.
  const isMarked = rows.some((row) => row.includes("S") || row.includes("&"));
  const floors = isMarked ? /(^| )\S ([.*\w]) \2( |$)/ : /(^| )\S (\. \S|([*\w]) \3)( |$)/;
  const isSpacedOut = (row: Row): boolean => floors.test([...row.slice(0, 99)].join(""));
  // Three rows have only one of cells, so the odd row itself may have to show the spacing.
  const showsSpacing = (): boolean =>
    rows.length === 3 && !isMarked
      ? rows.some((row) => row.includes(" . "))
      : rows.toSpliced(oddLine, 1).filter(isSpacedOut).length > 1;
  if (ofAll === 1 && ofOthers > 1 && showsSpacing() && !rows[oddLine].includes("█")) {
    refuse(
      placeOf(oddColumn, oddLine),
      "this symbol is not in line with those above and below",
      "Line it up",
    );
  }
  return ofAll || 1;
}
