import type { Census } from "./legend";
import type { Drawing } from "./symbols";

/** By the quarters that they fill: top left is bit 0, then top right, bottom left and bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const HALVES = " ▀▄█";

/** The drawing in whole blocks, if it is in half or quarter blocks. */
export function wholeBlocks(drawing: Drawing, census: Census): Drawing | undefined {
  const parts = [...QUARTERS.slice(1, -1)].filter((part) => census.has(part));
  if (parts.length === 0) return undefined;
  const across = parts.every((part) => HALVES.includes(part)) ? 1 : 2;
  // Cells lie in the lower halves, unless the drawing begins half a line down.
  const markedHalf = /[▀█▛▜]/.test(drawing.rows[0]) ? 1 : 0;
  const halfOf = (row: string, half: number): string => {
    const drawn = Array.from(QUARTERS, (_, quarters) =>
      [1, 2]
        .slice(0, across)
        .map((bit) => ((quarters >> (half * 2)) & bit ? "█" : " "))
        .join(""),
    );
    const other = (symbol: string): string => (half === markedHalf ? symbol : " ").padEnd(across);
    return Array.from(row, (symbol) => drawn[QUARTERS.indexOf(symbol)] ?? other(symbol))
      .join("")
      .trimEnd();
  };
  const halves = drawing.rows.flatMap((row) => [halfOf(row, 0), halfOf(row, 1)]);
  const top = halves.findIndex(Boolean);
  const rows = halves.slice(top, halves.findLastIndex(Boolean) + 1);
  return {
    ...drawing,
    rows,
    width: rows.reduce((most, row) => Math.max(most, row.length), 0),
    placeOf: (x, y) => drawing.placeOf(Math.floor(x / across), (y + top) >> 1),
  };
}
