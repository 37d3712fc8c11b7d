import { MazeError, option } from "../../core/errors";
import type { Paper } from "./paper";

/** In points, from the top left of the page. */
export interface PageArea {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** The room for one maze, and for its caption below. */
export interface Slot {
  readonly figure: PageArea;
  readonly caption: PageArea;
}

export interface PageLayout {
  /** Everything within the margins. */
  readonly body: PageArea;
  readonly heading: PageArea;
  readonly footer: PageArea;
  /** In reading order. */
  readonly slots: readonly Slot[];
}

/** For each number of mazes to a page, how many go along the paper's shorter side and along its longer. */
const GRIDS = new Map([
  [1, [1, 1]],
  [2, [1, 2]],
  [4, [2, 2]],
  [6, [2, 3]],
]);

const OUTER_MARGIN = 36;
/** Print-on-demand services ask for 0.75 inches at the binding of up to 700 pages, and 0.875 beyond. */
const INNER_MARGINS = { usual: 54, thick: 63 };
const MOST_USUAL_PAGES = 700;
const HEADING_SHARE = 0.055;
const CAPTION_HEIGHT = 30;
const CAPTION_GAP = 4;
const FOOTER_HEIGHT = 14;
const GAP = 10;
const SMALLEST_FIGURE = 60;

/** The layout of the page with this number, from 1. Odd pages lie on the right, so they are bound at the left. */
export function pageLayout(paper: Paper, perPage: number, page = 1, pageCount = Infinity): PageLayout {
  const inner = INNER_MARGINS[pageCount > MOST_USUAL_PAGES ? "thick" : "usual"];
  const body = {
    x: page % 2 === 1 ? inner : OUTER_MARGIN,
    y: OUTER_MARGIN,
    width: paper.width - inner - OUTER_MARGIN,
    height: paper.height - 2 * OUTER_MARGIN,
  };
  const heading = { ...body, height: HEADING_SHARE * Math.max(body.width, body.height) };
  const footer = { ...body, y: body.y + body.height - FOOTER_HEIGHT, height: FOOTER_HEIGHT };
  const top = heading.y + heading.height;
  return {
    body,
    heading,
    footer,
    slots: slotsIn({ ...body, y: top, height: footer.y - top }, perPage, paper),
  };
}

export function hasRoomForMazes({ slots: [{ figure }] }: PageLayout): boolean {
  return Math.min(figure.width, figure.height) >= SMALLEST_FIGURE;
}

function slotsIn(area: PageArea, perPage: number, paper: Paper): Slot[] {
  const grid = GRIDS.get(perPage);
  if (!grid) throw new MazeError(`${option("perPage")} must be 1, 2, 4 or 6, not ${perPage}.`, "BAD_OPTION");
  const [columns, rows] = paper.width > paper.height ? grid.toReversed() : grid;
  const width = (area.width + GAP) / columns - GAP;
  const height = area.height / rows - CAPTION_GAP - CAPTION_HEIGHT - GAP;
  return Array.from({ length: perPage }, (_, at) => {
    const x = area.x + (at % columns) * (width + GAP);
    const y = area.y + Math.floor(at / columns) * (area.height / rows);
    const caption = { x, y: y + height + CAPTION_GAP, width, height: CAPTION_HEIGHT };
    return { figure: { x, y, width, height }, caption };
  });
}
