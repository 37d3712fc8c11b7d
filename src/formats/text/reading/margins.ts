import { isUsualMark } from "./conventions";
import { type Drawing, refuse, type Row } from "./drawing";
import { outerWallOf } from "./two-values";

/** Returns the first column that has anything in it, and the one after the last. */
export function marginsOf(rows: readonly Row[]): [left: number, right: number] {
  let [left, right] = [Infinity, 0];
  for (const row of rows) {
    let [first, end] = [0, row.length];
    while (row[first] === " ") first++;
    while (end > first && row[end - 1] === " ") end--;
    if (first < end) [left, right] = [Math.min(left, first), Math.max(right, end)];
  }
  return [Math.min(left, right), right];
}

/** Where floor is left empty and there is no outer wall, an empty row or column on a `side` might be a way round. */
export function checkMargin(
  drawing: Drawing,
  side: "top" | "bottom" | "left" | "right",
  place: string,
): void {
  const { rows, width } = drawing;
  const isRow = side === "top" || side === "bottom";
  const edge = isRow
    ? [...rows.at(side === "top" ? 0 : -1)!]
    : rows.map((row) => row[side === "left" ? 0 : width - 1]);
  const isOpen = edge.some((symbol = " ") => symbol === " " || isUsualMark(symbol));
  if (!isOpen || (outerWallOf(drawing) ?? " ") !== " ") return;
  refuse(
    place,
    `this ${isRow ? "row" : "column"} is empty, and may be floor or a margin`,
    "Put a dot in it, or else delete it",
  );
}
