import type { Point } from "../../core/grid";
import { type Census, type Drawing, rowOfCodes, widthOf } from "./drawing";

/** By the quarters that they fill: top left is bit 0, then top right, bottom left and bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const HALVES = " ▀▄█";
const [SPACE, BLOCK] = [0x20, 0x2588];

export interface Blocks extends Drawing {
  /** The tiles beside a tile that are drawn in the same character. */
  hiddenBy(tile: Point): Point[];
}

/** The drawing in whole blocks, if it is in half or quarter blocks. */
export function wholeBlocks(drawing: Drawing, census: Census): Blocks | undefined {
  const parts = [...QUARTERS.slice(1, -1)].filter((part) => census.has(part));
  if (parts.length === 0) return undefined;
  const across = parts.every((part) => HALVES.includes(part)) ? 1 : 2;
  // Cells lie in the lower halves, unless the drawing begins half a line down.
  const markedHalf = /[▀█▛▜]/.test(drawing.rows[0]) ? 1 : 0;
  const quartersOf = new Int8Array(0x10000).fill(-1);
  for (let quarters = 0; quarters < QUARTERS.length; quarters++)
    quartersOf[QUARTERS.charCodeAt(quarters)] = quarters;
  const halfOf = (row: string, half: number): string =>
    rowOfCodes(row.length * across, (x) => {
      const code = row.charCodeAt(Math.floor(x / across));
      const quarter = half * 2 + (x % across);
      if (quartersOf[code] >= 0) return (quartersOf[code] >> quarter) & 1 ? BLOCK : SPACE;
      return quarter === markedHalf * 2 + across - 1 ? code : SPACE;
    }).trimEnd();
  const halves = drawing.rows.flatMap((row) => [halfOf(row, 0), halfOf(row, 1)]);
  const top = halves.findIndex(Boolean);
  const rows = halves.slice(top, halves.findLastIndex(Boolean) + 1);
  return {
    ...drawing,
    rows,
    width: widthOf(rows),
    hiddenBy: ([x, y]) => {
      const beside: Point[] = across === 2 ? [[x ^ 1, y]] : [];
      return [[x, ((y + top) ^ 1) - top], ...beside];
    },
    placeOf: (x, y) => drawing.placeOf(Math.floor(x / across), (y + top) >> 1),
  };
}
