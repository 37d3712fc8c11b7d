import { type Grid, tileAt } from "../../../core/grid";

/** From `left` and `top` up to, but not including, `right` and `bottom`. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** Each side of a box, and the way inwards from it. */
export const BOX_SIDES = [
  ["left", 1],
  ["top", 1],
  ["right", -1],
  ["bottom", -1],
] as const;

export function boxOf({ width, height }: Grid): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

export function areaOf({ left, top, right, bottom }: Box): number {
  return (right - left) * (bottom - top);
}

/** The short side and the long side. */
export function sidesOf({ left, top, right, bottom }: Box): number[] {
  return [Math.min(right - left, bottom - top), Math.max(right - left, bottom - top)];
}

/** How far `inner` stays inside `outer` where they are closest. It is negative if `inner` sticks out. */
export function marginOf(outer: Box, { left, top, right, bottom }: Box): number {
  return Math.min(left - outer.left, top - outer.top, outer.right - right, outer.bottom - bottom);
}

/** It is negative where the boxes overlap. */
export function gapBetween(one: Box, { left, top, right, bottom }: Box): number {
  return Math.max(left - one.right, one.left - right, top - one.bottom, one.top - bottom);
}

export function unionOf(one: Box, other: Box): Box {
  const [left, top] = [Math.min(one.left, other.left), Math.min(one.top, other.top)];
  return { left, top, right: Math.max(one.right, other.right), bottom: Math.max(one.bottom, other.bottom) };
}

/** The share of the tiles along one side of a box that `counts` picks. */
export function sideShare(grid: Grid, box: Box, side: keyof Box, counts: (value: number) => boolean): number {
  const isUpright = side === "left" || side === "right";
  const [length, step] = isUpright ? [box.bottom - box.top, grid.stride] : [box.right - box.left, 1];
  const first = tileAt(
    grid,
    side === "right" ? box.right - 1 : box.left,
    side === "bottom" ? box.bottom - 1 : box.top,
  );
  let count = 0;
  for (let at = 0; at < length; at++) if (counts(grid.tiles[first + at * step])) count++;
  return count / length;
}

/** The box without the lines along its sides that hold nothing but what `isBlank` picks. */
export function trimmed(grid: Grid, outer: Box, isBlank: (value: number) => boolean): Box {
  const box = { ...outer };
  for (const [side, inwards] of BOX_SIDES) {
    while (box.right > box.left && box.bottom > box.top && sideShare(grid, box, side, isBlank) === 1)
      box[side] += inwards;
  }
  return box;
}

/** What lies inside a margin of the top left corner's value, and then inside a rim of the other value. */
export function drawnPartOf(grid: Grid): Box {
  const corner = grid.tiles[tileAt(grid, 0, 0)];
  const rimmed = trimmed(grid, boxOf(grid), (value) => value === corner);
  return trimmed(grid, rimmed, (value) => value !== corner);
}
