import { type Drawing, refuse } from "./drawing";
import { isUsualMark } from "./marks";
import type { Row } from "./rows";
import { outerWallOf } from "./two-values";

/** Where a file has an empty row or column beside its drawing. */
type Margins = Partial<Record<"top" | "bottom" | "left" | "right", string | false>>;

/** Where floor is left empty and there is no outer wall, an empty row or column might be a way round. */
export function checkMargins(drawing: Drawing, { top, bottom, left, right }: Margins): void {
  if (!(top || bottom || left || right)) return;
  const { rows, width } = drawing;
  const isOpen = (edge: Row): boolean => [...edge].some((symbol) => symbol === " " || isUsualMark(symbol));
  const columnAt = (x: number): Row => rows.map((row) => row[x] ?? " ");
  const row = (isOpen(rows[0]) && top) || (isOpen(rows.at(-1)!) && bottom);
  const column = (isOpen(columnAt(0)) && left) || (isOpen(columnAt(width - 1)) && right);
  const place = column || row;
  if (!place || (outerWallOf(drawing) ?? " ") !== " ") return;
  const fault = `this ${column ? "column" : "row"} is empty, and may be floor or a margin`;
  refuse(place, fault, "Put a dot in it, or else delete it");
}
