import { option } from "../../../core/errors";
import { quoted } from "../decode";
import { type Drawing, drawingOf, placeOfSymbol, refuse, type Row, rowOfCodes } from "./drawing";

/** Indexed by the quarters that they fill: top left is bit 0, then top right, bottom left and bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
export const [SPACE, BLOCK] = [" ", "█"].map((character) => character.charCodeAt(0));
export const UNCOVER = `Draw what is there, and give the ends with ${option("from")} and ${option("to")}`;

/** Turns half or quarter blocks into whole ones. Returns nothing for other drawings. */
export function splitBlocks(drawing: Drawing): Drawing | undefined {
  const symbols = [...drawing.census.keys()];
  const parts = symbols.filter((symbol) => QUARTERS.slice(1, -1).includes(symbol));
  if (parts.length === 0) return undefined;
  const mark = symbols.find((symbol) => !QUARTERS.includes(symbol));
  if (mark)
    refuse(placeOfSymbol(drawing, mark), `${quoted(mark)} among half blocks may hide a wall`, UNCOVER);

  const across = parts.every((part) => "▀▄".includes(part)) ? 1 : 2;
  const halfOf = (row: Row, half: number): string => {
    const isFilled = (x: number): number =>
      QUARTERS.indexOf(row[Math.floor(x / across)]) & (1 << (half * 2 + (x % across)));
    return rowOfCodes(new Uint16Array(row.length * across).map((_, x) => (isFilled(x) ? BLOCK : SPACE)));
  };
  const halves = drawing.rows.flatMap((row) => [halfOf(row, 0).trimEnd(), halfOf(row, 1).trimEnd()]);
  const top = halves.findIndex(Boolean);
  return drawingOf(halves.slice(top, halves.findLastIndex(Boolean) + 1), {
    format: "half or quarter blocks",
    walls: ["█"],
    placeOf: (x, y) => drawing.placeOf(Math.floor(x / across), (y + top) >> 1),
  });
}
