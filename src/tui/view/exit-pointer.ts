import { clamp } from "../../core/clamp";
import { DX, DY } from "../../core/directions";
import type { Camera } from "../draw/camera";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { isInside } from "../terminal/rect";

/** Points from the edge of the picture to an exit that has scrolled out of it. */
export function drawExitPointer(
  canvas: Canvas,
  { symbols, looks }: Theme,
  camera: Camera,
  exit: number,
): void {
  const { rect } = camera;
  const [column, row] = camera.cellOf(exit);
  if (isInside(rect, column, row)) return;
  const x = clamp(column, rect.x, rect.x + rect.width - 1);
  const y = clamp(row, rect.y, rect.y + rect.height - 1);
  const direction = DX.findIndex((dx, at) => dx === Math.sign(column - x) && DY[at] === Math.sign(row - y));
  const label = ` exit ${symbols.arrows[direction]} `;
  const left = clamp(x - (label.length >> 1), rect.x, rect.x + rect.width - label.length);
  canvas.write(left, y, [[label, looks.exit.style]]);
}
