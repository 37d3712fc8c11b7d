import { wholeNumber } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import type { Maze } from "../../core/maze";
import { COLOURS } from "./colours";
import { drawableTitle, loadTypeface } from "./pages/lettering";
import { placed, plot, SURROUND } from "./pages/plot";
import { Press } from "./pages/press";
import { type Area, MARGIN, type Sheet, sheetOf, type SheetOptions } from "./pages/sheet";

export interface BookletEntry {
  readonly maze: Maze;
  readonly route: Int32Array;
  readonly grade: string;
}

export interface BookletOptions extends SheetOptions {
  readonly title?: string;
  /** Whether the routes are drawn at the back. They are, unless this is false. */
  readonly answers?: boolean;
  /** Called after each page. */
  readonly onProgress?: (done: number, total: number) => void;
}

const DEFAULT_TITLE = "Mazes";
const TITLE_SIZE = 26;
const GREY = 0x6b7280;

/** Refuses options that `writeBooklet` would refuse. */
export async function checkBooklet(options: BookletOptions): Promise<void> {
  sheetOf(options);
  if (options.title !== undefined) drawableTitle(options.title, loadTypeface());
}

/** The room that one maze has, in points. */
export function mazeBox(options: BookletOptions): { width: number; height: number } {
  const [{ width, height }] = sheetOf(options).slots;
  return { width: width - 2 * SURROUND, height: height - 2 * SURROUND };
}

/** A PDF of numbered mazes, with their answers at the back. */
export async function writeBooklet(
  entries: readonly BookletEntry[],
  options: BookletOptions = {},
): Promise<Uint8Array> {
  wholeNumber("The number of mazes", entries.length, 1, LIMITS.bookletMazes);
  const puzzles = sheetOf(options);
  const answers = sheetOf({ ...options, perPage: puzzles.slots.length === 1 ? 4 : 6 });
  const typeface = loadTypeface();
  const title = drawableTitle(options.title ?? DEFAULT_TITLE, typeface);
  const press = await Press.open(title, typeface);

  const parts = [
    { sheet: puzzles, heading: title, solved: false },
    ...(options.answers === false ? [] : [{ sheet: answers, heading: "Answers", solved: true }]),
  ];
  const pages = parts.flatMap((part) => {
    const { length } = part.sheet.slots;
    return Array.from({ length: Math.ceil(entries.length / length) }, (_, at) => ({
      ...part,
      first: at * length,
    }));
  });
  pages.forEach(({ sheet, heading, solved, first }, page) => {
    const mazes = entries
      .slice(first, first + sheet.slots.length)
      .flatMap((entry, at) => [
        plot(entry.maze, sheet.slots[at], solved ? entry.route : undefined),
        ...caption(press, entry, first + at + 1, sheet.slots[at], solved),
      ]);
    const folio = press.set({ text: String(page + 1), size: 10, colour: GREY }, sheet.width / 2, MARGIN - 10);
    press.addPage(sheet, [...headline(press, heading, sheet), ...mazes, folio]);
    options.onProgress?.(page + 1, pages.length);
  });
  return press.save();
}

/** One line if it fits at a fair size; otherwise two, broken at the space nearest the middle. */
function headline(press: Press, text: string, sheet: Sheet): string[] {
  const room = sheet.width - 2 * MARGIN;
  const top = sheet.height - MARGIN;
  const words = { text, size: TITLE_SIZE, colour: COLOURS.wall };
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  if (press.widthOf(words) < 1.5 * room || spaces.length === 0) {
    return [press.set(words, sheet.width / 2, top - TITLE_SIZE, room)];
  }
  const [middle] = spaces.sort(
    (one, other) => Math.abs(2 * one - text.length) - Math.abs(2 * other - text.length),
  );
  const lines = [text.slice(0, middle), text.slice(middle + 1)];
  const widest = Math.max(...lines.map((line) => press.widthOf({ ...words, text: line })));
  const size = Math.min(16, (TITLE_SIZE * room) / widest);
  return lines.map((line, at) =>
    press.set({ ...words, text: line, size }, sheet.width / 2, top - 12 - at * 1.35 * size),
  );
}

function caption(
  press: Press,
  { maze, grade }: BookletEntry,
  number: number,
  slot: Area,
  solved: boolean,
): string[] {
  const middle = slot.x + slot.width / 2;
  const baseline = placed(maze, slot).y - SURROUND - 12;
  const text = solved ? `Maze ${number}` : `Maze ${number} · ${grade}`;
  const name = press.set({ text, size: 12, colour: COLOURS.wall }, middle, baseline, slot.width);
  if (solved || maze.code === undefined) return [name];
  const code = { text: `maze play ${maze.code}`, size: 9, colour: GREY, typed: true };
  return [name, press.set(code, middle, baseline - 13, slot.width)];
}
