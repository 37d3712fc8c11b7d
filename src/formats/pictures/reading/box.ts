import { type Grid, tileAt } from "../../../core/grid";
import { ringOf } from "../../ends";

/** From `left` and `top` up to, but not including, `right` and `bottom`. */
export type Box = Record<"left" | "top" | "right" | "bottom", number>;

export function boxOf({ width, height }: Grid): Box {
  return { left: 0, top: 0, right: width, bottom: height };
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

/** The share of a box's tiles that have a value. */
export function shareOf(grid: Grid, value: number, { left, top, right, bottom } = boxOf(grid)): number {
  let count = 0;
  for (let y = top; y < bottom; y++)
    for (let x = left; x < right; x++) if (grid.tiles[tileAt(grid, x, y)] === value) count++;
  return count / ((right - left) * (bottom - top));
}

export function rimOf(grid: Grid): number[] {
  return ringOf(grid.width, grid.height).map(([x, y]) => tileAt(grid, x, y));
}

export function rimShareOf(grid: Grid, value: number): number {
  const rim = rimOf(grid);
  return rim.filter((tile) => grid.tiles[tile] === value).length / rim.length;
}

/** A box without the lines along its sides that are margin, judging by their share of a value. */
export function trimmed(grid: Grid, value: number, isMargin = isFull, outer = boxOf(grid)): Box {
  const box = { ...outer };
  const canDrop = (line: Partial<Box>): boolean => isMargin(shareOf(grid, value, { ...box, ...line }));
  while (box.top < box.bottom && canDrop({ bottom: box.top + 1 })) box.top++;
  while (box.top < box.bottom && canDrop({ top: box.bottom - 1 })) box.bottom--;
  while (box.left < box.right && canDrop({ right: box.left + 1 })) box.left++;
  while (box.left < box.right && canDrop({ left: box.right - 1 })) box.right--;
  return box;
}

export const isFull = (share: number): boolean => share === 1;
export const isEmpty = (share: number): boolean => share === 0;
