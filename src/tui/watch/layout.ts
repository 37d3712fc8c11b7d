import type { Size } from "../../generate/recipe";
import { SQUARE, zoomsOf } from "../draw/tiles";
import type { Theme } from "../look/theme";
import { cellsThatFit } from "../sizes";
import type { Rect } from "../terminal/canvas";

/** Below this many cells, a maze in square tiles is too small to show a search at work. */
const ROOMY_CELLS = 150;
const LEAST_PANE_ROWS = 3;
const USUAL_SHAPE = { width: 3, height: 2 };

/** The status line is above the stage. The legend, the sentence and the footer are below. */
export function stageOf({ width, height }: Rect): Rect {
  return { x: 0, y: 1, width, height: height - 4 };
}

/** The top of a race's table, which has a heading and a row for each search. */
export function tableTop(stage: Rect, count: number): number {
  return stage.y + stage.height - count - 1;
}

/** The areas that show a maze of this shape largest. In a race, each has a row above it for a title. */
export function panesOf(stage: Rect, count: number, shape: Size = USUAL_SHAPE): Rect[] {
  if (count === 1) return [stage];
  const room = tableTop(stage, count) - stage.y;
  if (room < LEAST_PANE_ROWS) return [];
  const grids = Array.from({ length: count }, (_, less) => {
    const columns = count - less;
    const width = Math.floor((stage.width + 1) / columns);
    const height = Math.max(2, Math.floor(room / Math.ceil(count / columns)));
    return {
      columns,
      width,
      height,
      scale: Math.min((width - 1) / shape.width, (2 * height - 2) / shape.height),
    };
  });
  const { columns, width, height } = grids.reduce((best, grid) => (grid.scale > best.scale ? grid : best));
  return Array.from({ length: count }, (_, at) => ({
    x: (at % columns) * width,
    y: stage.y + Math.floor(at / columns) * height + 1,
    width: width - 1,
    height: height - 1,
  }));
}

/** The maze that fills each pane. */
export function cellsForPanes(window: Rect, count: number, theme: Theme): Size {
  const [pane = window] = panesOf(stageOf(window), count);
  const square = cellsThatFit(pane, SQUARE);
  return count === 1 || square.width * square.height >= ROOMY_CELLS
    ? square
    : cellsThatFit(pane, zoomsOf(theme).at(-1)!);
}
