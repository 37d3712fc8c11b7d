import { clamp } from "../../core/clamp";
import { DY } from "../../core/directions";
import { movementOf } from "../keys";
import type { TextStyles, Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";

const PAGES: Record<string, number> = { pagedown: 1, pageup: -1, end: Infinity, home: -Infinity };

/** The place in a list of rows that may be longer than the room for it. */
export class Scroll {
  private first = 0;
  private room = 0;
  private hiddenRows = 0;

  /** Returns true if the key is one that scrolls, and there is anything to scroll. */
  press(key: string): boolean {
    const rows = this.rowsPagedBy(key) ?? DY[movementOf(key)?.direction ?? -1];
    if (!rows || this.hiddenRows === 0) return false;
    this.first = clamp(this.first + rows, 0, this.hiddenRows);
    return true;
  }

  /** How many rows down Page Up, Page Down, Home or End goes; undefined for any other key. */
  rowsPagedBy(key: string): number | undefined {
    return key in PAGES ? PAGES[key] * Math.max(1, this.room - 1) : undefined;
  }

  /** The first row to show, when `room` of `count` rows fit. It moves as little as shows `wanted`, if given. */
  firstRow(count: number, room: number, wanted?: { first: number; last: number }): number {
    this.room = room;
    this.hiddenRows = Math.max(0, count - room);
    if (wanted) this.first = Math.min(Math.max(this.first, wanted.last + 1 - room), wanted.first);
    return (this.first = clamp(this.first, 0, this.hiddenRows));
  }
}

/** Says, just above and just below the right end of a list, that it goes on in that direction. */
export function drawMoreSigns(
  canvas: Canvas,
  { symbols }: Theme,
  inks: TextStyles,
  shown: Rect,
  first: number,
  count: number,
): void {
  const right = shown.x + shown.width;
  if (first > 0) canvas.write(right - 1, shown.y - 1, [[symbols.arrows[0], inks.accent]]);
  const more = ` ${symbols.arrows[2]} more `;
  if (first + shown.height < count)
    canvas.write(right - more.length, shown.y + shown.height, [[more, inks.accent]]);
}
