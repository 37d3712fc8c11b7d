import { MazeError, wholeNumber } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import type { Maze } from "../../core/maze";

import { drawableTitle, loadTypeface } from "./pages/lettering";
import { LEAST_TILE, placed, plot, SURROUND } from "./pages/plot";
import { Press } from "./pages/press";
import { type Sheet, sheetOf, type SheetOptions } from "./pages/sheet";
import { caption, footer, headline } from "./pages/wording";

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
const HELP = "Find the way from the arrow to the star. To play on a computer, type “maze play” and the code.";
/** For one and for two mazes to a page, the layouts to try for their answers. */
const DENSER: Partial<Record<number, number[]>> = { 1: [4, 2], 2: [6, 4] };
/** In points. */
const LEAST_ANSWER_TILE = 1.8;

interface Page {
  readonly sheet: Sheet;
  readonly solved: boolean;
  /** The index of its first maze. */
  readonly first: number;
}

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
  const tooFine = entries.find(({ maze }) => placed(maze, puzzles.slots[0]).tile < LEAST_TILE)?.maze;
  if (tooFine) {
    throw new MazeError(
      `A maze of ${tooFine.width >> 1}x${tooFine.height >> 1} cells is too fine to print. ` +
        `Give a smaller --size${puzzles.slots.length > 1 ? " or --per-page" : ""}.`,
    );
  }
  const typeface = loadTypeface();
  const title = drawableTitle(options.title ?? DEFAULT_TITLE, typeface);
  const press = await Press.open(title, typeface);

  const pagesOf = (sheet: Sheet, solved: boolean): Page[] => {
    const { length } = sheet.slots;
    return Array.from({ length: Math.ceil(entries.length / length) }, (_, at) => ({
      sheet,
      solved,
      first: at * length,
    }));
  };
  const pages = pagesOf(puzzles, false);
  if (options.answers !== false) pages.push(...pagesOf(answerSheet(entries, options, puzzles), true));

  pages.forEach(({ sheet, solved, first }, page) => {
    const mazes = entries.slice(first, first + sheet.slots.length).flatMap(({ maze, route, grade }, at) => {
      const slot = sheet.slots[at];
      const name = `Maze ${first + at + 1}`;
      const drawn = { ...slot, y: placed(maze, slot).y - SURROUND };
      return solved
        ? [plot(maze, slot, route), ...caption(press, name, undefined, drawn)]
        : [plot(maze, slot), ...caption(press, `${name} · ${grade}`, maze.code, drawn)];
    });
    press.addPage(sheet, [
      ...headline(press, solved ? "Answers" : title, sheet),
      ...mazes,
      ...footer(press, page + 1, solved ? "" : HELP, sheet),
    ]);
    options.onProgress?.(page + 1, pages.length);
  });
  return press.save();
}

/** Answers go several to a page, if their routes can still be followed. */
function answerSheet(entries: readonly BookletEntry[], options: BookletOptions, puzzles: Sheet): Sheet {
  const denser = (DENSER[puzzles.slots.length] ?? []).map((perPage) => sheetOf({ ...options, perPage }));
  const isLegible = ({ slots }: Sheet): boolean =>
    entries.every(({ maze }) => placed(maze, slots[0]).tile >= LEAST_ANSWER_TILE);
  return denser.find(isLegible) ?? puzzles;
}
