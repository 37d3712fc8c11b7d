/** A part of the window, in columns and rows. */
export interface Rect {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function centred(within: Rect, width: number, height: number): Rect {
  const x = within.x + ((within.width - width) >> 1);
  return { x, y: within.y + ((within.height - height) >> 1), width, height };
}

export function isInside({ x, y, width, height }: Rect, column: number, row: number): boolean {
  return column >= x && row >= y && column < x + width && row < y + height;
}
