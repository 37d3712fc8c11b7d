import { MazeError, namesOf, oneOf } from "../../../core/errors";

/** Width and height in points. */
const PAPERS = { a4: [595.28, 841.89], letter: [612, 792] } as const;
/** Columns and rows for each number of mazes to a page. */
const GRIDS: Record<number, readonly [number, number]> = { 1: [1, 1], 2: [1, 2], 4: [2, 2], 6: [2, 3] };

/** Clear of what any printer cannot reach. */
export const MARGIN = 34;
const HEADING = 46;
const CAPTION = 26;
const FOOTING = 27;
const GUTTER = 8;

export interface SheetOptions {
  /** "a4" or "letter". */
  readonly paper?: string;
  /** 1, 2, 4 or 6. */
  readonly perPage?: number;
}

/** In points, from the bottom left of the page. */
export interface Area {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export interface Sheet {
  readonly width: number;
  readonly height: number;
  /** The room for each maze, in reading order. Its caption goes below. */
  readonly slots: readonly Area[];
}

export function sheetOf({ paper = "a4", perPage = 1 }: SheetOptions): Sheet {
  const [width, height] = PAPERS[oneOf("paper", paper.toLowerCase(), namesOf(PAPERS))];
  if (!Object.hasOwn(GRIDS, perPage)) throw new MazeError(`--per-page must be 1, 2, 4 or 6, not ${perPage}.`);
  const [columns, rows] = GRIDS[perPage];
  const top = height - MARGIN - HEADING;
  const across = (width - 2 * MARGIN + GUTTER) / columns;
  const down = (top - MARGIN - FOOTING + GUTTER) / rows;
  const slots = Array.from({ length: perPage }, (_, at) => ({
    x: MARGIN + (at % columns) * across,
    y: top - (Math.floor(at / columns) + 1) * down + GUTTER + CAPTION,
    width: across - GUTTER,
    height: down - GUTTER - CAPTION,
  }));
  return { width, height, slots };
}
