// Drawings in which each character is a symbol.
import { checkLength } from "../../input";
import type { Line } from "../decode";
import { isPlainFloor } from "./conventions";
import { commonest, type Drawing, drawingOf, type OnDoubt, type PlaceOf } from "./drawing";
import { checkMargins } from "./margins";
import { isUsualMark, mainSymbolsOf } from "./marks";
import { everyNth, marginsOf, type Row, rowOfText } from "./rows";
import { sharedSpacing, spacingAlong } from "./spacing";

const TAB_STOP = 8;
const WIDE = /[⚪⚫⬛⬜❌⭐\u{10000}-\u{10ffff}\u3000\uff01-\uff5e]/gu;
/** Every character but a space. */
const IS_DRAWN = new Uint16Array(0x10000).fill(1).fill(0, 32, 33);
/** Two tiles of floor in a drawing that is spaced out. */
const SPACED_FLOORS = /(^| )\S ([.*A-Za-z\d]) \2( |$)/;

/** Splits lines into characters, leaving out their margins and any spaces that stand between all of them. */
export function splitCharacters(lines: Line[], all: readonly Line[], onDoubt: OnDoubt): Drawing {
  const whole = withEvenWidths(withoutTabs(lines));
  const [left, right] = marginsOf(whole);
  const trimmed = whole.map((row) => row.slice(left, right));
  const placeOf: PlaceOf = (x, y) => `Line ${lines[y].number}, column ${left + x + 1}`;
  const step = stepBetweenSymbols(trimmed, placeOf, onDoubt);
  const rows = step > 1 ? trimmed.map((row) => everyNth(row, step)) : trimmed;
  const drawing = drawingOf(rows, (x, y) => placeOf(x * step, y), { separated: step > 1 });
  if (!hasBlankFloorAndWalls(drawing)) return drawing;
  // Spaces that run right across, or that make all the lines equally long, may have been meant as floor.
  const isField = step === 1 && [...drawing.census.keys()][0] === " ";
  const isPadded = isField && whole.every(({ length }) => length > right && length === whole[0].length);
  const blankRow = (line?: Line): string | false =>
    line?.text === " ".repeat(right) && `Line ${line.number}, column 1`;
  const [top, bottom] = [all[lines[0].number - 2], all[lines.at(-1)!.number]].map(blankRow);
  checkMargins(drawing, { top, bottom, right: isPadded && placeOf(right - left, 0) }, onDoubt);
  return drawing;
}

/** Walls of lines or blocks do not count, as spaces round those are never floor. */
function hasBlankFloorAndWalls({ census }: Drawing): boolean {
  const walls = [...census.keys()].filter(
    (symbol) => !isPlainFloor(symbol) && !isUsualMark(symbol) && symbol !== "&",
  );
  return mainSymbolsOf(census).includes(" ") && walls.length > 0 && !/[|+─-▟]/.test(walls.join(""));
}

function withoutTabs(lines: readonly Line[]): string[] {
  let total = 0;
  return lines.map(({ text }) => {
    const spaced = text
      .split("\t")
      .reduce((line, part) => line.padEnd(line.length + TAB_STOP - (line.length % TAB_STOP)) + part);
    checkLength((total += spaced.length));
    return spaced;
  });
}

/** Among wide characters it takes two spaces to fill a tile. Among narrow ones, a wide one may take two columns. */
function withEvenWidths(texts: string[]): Row[] {
  const columnsIn = (text: string): number => text.trimEnd().replace(WIDE, "ww").length;
  const isMostlyWide =
    (texts[0].match(WIDE)?.length ?? 0) > texts[0].replace(WIDE, "").replaceAll(" ", "").length;
  return texts.map((text) => {
    if (text.search(WIDE) < 0) return text;
    const takesTwo = !isMostlyWide && columnsIn(text) === columnsIn(texts[0]);
    const even = isMostlyWide ? text.replaceAll("  ", " ") : takesTwo ? text.replace(WIDE, "$& ") : text;
    return rowOfText(even.replace(/[\u3000\uff01-\uff5e]/g, (character) => character.normalize("NFKC")));
  });
}

/** Returns 2 or more where only every second or third column has anything in it. */
function stepBetweenSymbols(rows: Row[], placeOf: PlaceOf, onDoubt: OnDoubt): number {
  // Posts stand apart anyway, and so do bare marks and the two walls of a corridor.
  const isBare = (row: Row): boolean => /^[ SE]*$/.test(String(row));
  // Digits are such walls too, where a gap shows that they are not a table.
  const walls = rows.every((row) => /^\d \d$/.test(String(row))) ? /^$/ : /^[ #█🧱*|\d]*$/u;
  const isCorridor = (row: Row): boolean => row.length <= 3 && walls.test([...row].join(""));
  if ("+▪╷".includes(rows[0][0]) || rows.every(isBare) || rows.every(isCorridor)) return 1;
  const initialsOf = (row: Row): string =>
    typeof row === "string" ? row : row.map((symbol) => symbol[0]).join("");
  const origin = commonest(rows.map((row) => marginsOf([row])[0]));
  const { spacing, wider, oddLines } = sharedSpacing(rows, (row) =>
    spacingAlong(initialsOf(row), origin, IS_DRAWN),
  );
  const [y] = oddLines;
  if (spacing !== 1 || y === undefined || rows[y].includes("█")) return spacing || 1;

  // Walls can fall in every second column by chance, but then no floor is drawn between them.
  // Our own text always has marks, and needs more to show it, as the dots of its route can do so too.
  const starts = rows.map((row) => [...row.slice(0, 99)].join(""));
  const has = (mark: string): boolean => rows.some((row) => row.includes(mark));
  const isTypo =
    (has("S") && has("E")) || has("&")
      ? starts.toSpliced(y, 1).filter((start) => SPACED_FLOORS.test(start)).length > 1
      : starts.some((start) => start.includes(" . ") || SPACED_FLOORS.test(start));
  const x = [...rows[y]].findIndex((symbol, x) => symbol !== " " && (x - origin) % wider !== 0);
  if (isTypo) onDoubt(placeOf(x, y), "this symbol is not in line with those above and below", "Line it up");
  return 1;
}
