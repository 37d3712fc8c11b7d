import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import type { AnyMaze } from "../../core/shapes/shaped-maze";
import { COLOURS, hexOf } from "../pictures/colours";
import { vectorDrawingOf } from "../pictures/drawing/draw";
import type { VectorDrawing } from "../pictures/drawing/drawing";
import { drawCover } from "./cover";
import type { BookDesign } from "./design";
import { drawFigure } from "./figure";
import { FONT_FILE, writeCentred } from "./lettering";
import { hasRoomForMazes, pageLayout, type PageLayout, type Slot } from "./page-layout";
import { placeDrawing } from "./placement";
import { PLAIN_STORY, STORIES, type Story } from "./stories";

export interface Puzzle {
  readonly maze: AnyMaze;
  readonly route: Int32Array;
  readonly grade: string;
}

export interface BookOptions {
  /** The maze on the cover. Without one, the book has no cover. */
  readonly cover?: AnyMaze;
  /** Whether the routes are drawn at the back. They are, unless this is false. */
  readonly answers?: boolean;
  /** Marks the ends with a dot and a star in place of the children's icons. */
  readonly isPlain?: boolean;
  /** Called after each page. */
  readonly onProgress?: (done: number, total: number) => void;
}

/** A puzzle as the pages show it. */
interface Entry extends Puzzle {
  readonly number: number;
  readonly drawing: VectorDrawing;
  readonly story: Story;
}

interface BookPage {
  readonly perPage: number;
  readonly entries: readonly Entry[];
  readonly isAnswers: boolean;
}

const INK = hexOf(COLOURS.wall);
const GREY = "#4b5563";
/** For one and for two mazes to a page, the numbers of answers to a page that are worth trying. */
const DENSER_PAGES: Partial<Record<number, number[]>> = { 1: [4, 2], 2: [6, 4] };
/** At fewer points than this to a drawing's unit, a route can no longer be followed. */
const LEAST_ANSWER_SCALE = 1.8;

/** A PDF of numbered mazes, with a cover in front and their answers at the back. */
export function writeBook(
  puzzles: readonly Puzzle[],
  design: BookDesign,
  options: BookOptions = {},
): Promise<Uint8Array> {
  const stories = options.isPlain ? [PLAIN_STORY] : STORIES;
  const entries = puzzles.map((puzzle, at) => ({
    ...puzzle,
    number: at + 1,
    drawing: vectorDrawingOf(puzzle.maze),
    story: stories[at % stories.length],
  }));
  const pages = pagesOf(entries, design.perPage, false);
  if (options.answers !== false) pages.push(...pagesOf(entries, answersPerPage(entries, design), true));

  const pdf = openDocument(design);
  const pageCount = pages.length + (options.cover ? 1 : 0);
  let pageNumber = 0;
  const turnPage = (perPage: number): PageLayout => {
    options.onProgress?.(pageNumber, pageCount);
    pdf.addPage();
    return pageLayout(design.paper, perPage, ++pageNumber, pageCount);
  };
  if (options.cover) drawCover(pdf, turnPage(1).body, design.title, vectorDrawingOf(options.cover), stories);
  for (const page of pages) {
    const { heading, slots, footer } = turnPage(page.perPage);
    writeCentred(pdf, page.isAnswers ? "Answers" : design.title, heading, {
      size: 0.55 * heading.height,
      colour: INK,
    });
    page.entries.forEach((entry, at) => (page.isAnswers ? drawAnswer : drawPuzzle)(pdf, entry, slots[at]));
    writeCentred(pdf, String(pageNumber), footer, { size: 10, colour: INK });
  }
  pdf.end();
  return buffer(pdf);
}

function openDocument({ title, paper }: BookDesign): PDFKit.PDFDocument {
  const pdf = new PDFDocument({
    size: [paper.width, paper.height],
    margin: 0,
    autoFirstPage: false,
    font: FONT_FILE,
    // pdfkit needs a date to make the file's identifier, and a fixed one lets the same mazes give the same bytes.
    info: { Title: title, CreationDate: new Date(0) },
  });
  // That date is not true, so it is hidden from the list of facts that pdfkit writes out.
  Object.defineProperty(pdf.info, "CreationDate", { enumerable: false });
  return pdf;
}

function pagesOf(entries: readonly Entry[], perPage: number, isAnswers: boolean): BookPage[] {
  return Array.from({ length: Math.ceil(entries.length / perPage) }, (_, at) => ({
    perPage,
    isAnswers,
    entries: entries.slice(at * perPage, (at + 1) * perPage),
  }));
}

/** Answers go several to a page, if their routes can still be followed. */
function answersPerPage(entries: readonly Entry[], { paper, perPage }: BookDesign): number {
  const isLegible = (count: number): boolean => {
    const layout = pageLayout(paper, count);
    const isLarge = ({ drawing }: Entry): boolean =>
      placeDrawing(drawing, layout.slots[0].figure).scale >= LEAST_ANSWER_SCALE;
    return hasRoomForMazes(layout) && entries.every(isLarge);
  };
  return DENSER_PAGES[perPage]?.find((count) => entries.length > count / 2 && isLegible(count)) ?? perPage;
}

function drawPuzzle(
  pdf: PDFKit.PDFDocument,
  { number, grade, maze, drawing, story }: Entry,
  { figure, caption }: Slot,
): void {
  drawFigure(pdf, drawing, figure, story);
  const task = { ...caption, height: 0.62 * caption.height };
  const facts = { ...caption, y: task.y + task.height, height: caption.height - task.height };
  writeCentred(pdf, story.task, task, { size: 14, colour: INK });
  writeCentred(pdf, [`Maze ${number}`, grade, maze.code].filter(Boolean).join(" · "), facts, {
    size: 9,
    colour: GREY,
  });
}

function drawAnswer(
  pdf: PDFKit.PDFDocument,
  { number, route, drawing, story }: Entry,
  { figure, caption }: Slot,
): void {
  drawFigure(pdf, drawing, figure, story, route);
  writeCentred(pdf, `Maze ${number}`, caption, { size: 11, colour: INK });
}
