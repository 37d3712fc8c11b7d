import { MazeError } from "../../../core/errors";
import { LIMITS } from "../../../core/limits";
import type { Maze } from "../../../core/maze";
import { grouped } from "../../../core/words";
import type { Rect } from "../../terminal/rect";

/** These are all in pixels. A caption has a name and a line of figures, and the footer a legend and a sentence. */
export const MARGIN = 20;
export const LINE_HEIGHT = 22;
const CAPTION_HEIGHT = 2 * LINE_HEIGHT + 6;
const FOOTER_HEIGHT = 2 * LINE_HEIGHT + 2 * MARGIN - 8;
const LEAST_SLOT_WIDTH = 396;
const USUAL_MAZE_AREA = { width: 2 * LEAST_SLOT_WIDTH + MARGIN, height: 600 };

/** The place of one maze in the picture. */
export interface MazeRect extends Rect {
  readonly tileSize: number;
}

interface FrameLayout {
  readonly width: number;
  readonly height: number;
  /** Each search has a slot, which holds its caption and its board. */
  readonly slots: readonly Rect[];
  /** The room that all the slots take. The carving has the whole of it. */
  readonly mazeArea: Rect;
}

export function frameLayoutOf(maze: Maze, searchCount: number): FrameLayout {
  const slots = slotsFor(maze, searchCount);
  const right = Math.max(...slots.map(({ x, width }) => x + width));
  const bottom = Math.max(...slots.map(({ y, height }) => y + height));
  const [width, height] = [right + MARGIN, bottom + FOOTER_HEIGHT];
  if (Math.max(width, height) > LIMITS.gifSide) {
    throw new MazeError(
      `This GIF would be ${width}x${height} pixels, and the limit is ${grouped(LIMITS.gifSide)} a side. Choose a smaller maze.`,
      "TOO_LARGE",
    );
  }
  return {
    width,
    height,
    slots,
    mazeArea: { x: MARGIN, y: MARGIN, width: right - MARGIN, height: bottom - MARGIN },
  };
}

export function mazeRectIn(slot: Rect, maze: Maze): MazeRect {
  const tileSize = tileSizeIn(slot, maze);
  const [width, height] = [maze.width * tileSize, maze.height * tileSize];
  return { x: slot.x + ((slot.width - width) >> 1), y: slot.y + CAPTION_HEIGHT, width, height, tileSize };
}

function tileSizeIn(slot: Pick<Rect, "width" | "height">, maze: Maze): number {
  return Math.max(
    1,
    Math.floor(Math.min(slot.width / maze.width, (slot.height - CAPTION_HEIGHT) / maze.height)),
  );
}

/** Searches stand in rows of two. The picture grows where a maze has more tiles than its slot has pixels. */
function slotsFor(maze: Maze, count: number): Rect[] {
  const columns = Math.min(count, 2);
  const room = {
    width: columns === 1 ? USUAL_MAZE_AREA.width : LEAST_SLOT_WIDTH,
    height: USUAL_MAZE_AREA.height / Math.ceil(count / columns),
  };
  const tileSize = tileSizeIn(room, maze);
  const width = Math.max(room.width, maze.width * tileSize);
  const height = CAPTION_HEIGHT + maze.height * tileSize;
  return Array.from({ length: count }, (_, at) => ({
    x: MARGIN + (at % columns) * (width + MARGIN),
    y: MARGIN + Math.floor(at / columns) * (height + MARGIN),
    width,
    height,
  }));
}
