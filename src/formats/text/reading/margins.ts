import type { Drawing, OnDoubt } from "./drawing";
import { GOALS, isUsualMark, STARTS } from "./marks";
import type { Row } from "./rows";
import { hasPostsFrom, outerWallOf } from "./two-values";

/** Where a file has an empty row or column beside its drawing. */
type Margins = Partial<Record<"top" | "bottom" | "left" | "right", string | false>>;

/** Where floor is left empty and there is no outer wall, an empty row or column might be a way round. */
export function checkMargins(
  drawing: Drawing,
  { top, bottom, left, right }: Margins,
  onDoubt: OnDoubt,
): void {
  if (!(top || bottom || left || right)) return;
  const { rows, width, census } = drawing;
  // Between marked ends, a way round has to leave by one opening and come back by another.
  const isMarked = [STARTS, GOALS].every((marks) => marks.some((mark) => census.has(mark)));
  const harmless = isMarked && !((top || bottom) && (left || right)) ? 1 : 0;
  const isFloor = (symbol = "#"): boolean => " .".includes(symbol) || isUsualMark(symbol);
  const isOpen = (edge: Row): boolean =>
    [...edge].filter((symbol, at) => isFloor(symbol) && !isFloor(edge[at - 1])).length > harmless;
  const columnAt = (x: number): Row => rows.map((row) => row[x] ?? " ");
  const rowAt = (y: number): Row => [...rows.at(y)!, " "].slice(0, width);
  const row = (isOpen(rowAt(0)) && top) || (isOpen(rowAt(-1)) && bottom);
  const column = (isOpen(columnAt(0)) && left) || (isOpen(columnAt(width - 1)) && right);
  const place = column || row;
  if (!place || (outerWallOf(drawing) ?? " ") !== " ") return;
  // A maze of cells with no outer wall stops one tile beyond its last posts.
  const mayBeCells = [width, rows.length].every((side) => side > 3 && side % 2 === 1);
  if (mayBeCells && hasPostsFrom(1, drawing, rows[1][1])) return;
  const fault = `this ${column ? "column" : "row"} is empty, and may be floor or a margin`;
  onDoubt(place, fault, "Fill it with dots, or else delete it");
}
