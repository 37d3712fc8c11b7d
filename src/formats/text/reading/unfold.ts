// Some drawings fold two rows of tiles into each line. These functions give each row a line of its own.
import { DOWN, hasSide, RIGHT, UP } from "../../../core/directions";
import { option } from "../../../core/errors";
import { quoted } from "../decode";
import { armsAt } from "../strokes";
import { type Drawing, drawingOf, type PlaceOf, placeOfSymbol, refuse, tableOf } from "./drawing";
import { joinsUp, type Lattice, type LineDrawing, outOfLine } from "./posts";
import { rowOfCodes } from "./rows";

/** Indexed by the quarters that they fill: top left is bit 0, then top right, bottom left and bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const UNCOVER = `Draw what is there, and give the ends with ${option("from")} and ${option("to")}`;

/** Returns the lines with each character replaced by what `parts` gives for it, which is always equally long. */
function rewritten({ rows, census }: Drawing, parts: (character: string) => string): string[] {
  const tables = [...parts(" ")].map((_, part) =>
    tableOf(census, (character) => parts(character).charCodeAt(part)),
  );
  return (rows as string[]).map((line) => {
    const codes = new Uint16Array(line.length * tables.length);
    tables.forEach((table, part) => {
      for (let x = 0; x < line.length; x++) codes[x * tables.length + part] = table[line.charCodeAt(x)];
    });
    return rowOfCodes(codes).trimEnd();
  });
}

/** Puts each `lower` line beneath its `upper` one. They have `across` columns for each of the drawing's. */
function unfolded<Of extends Drawing>(drawing: Of, upper: string[], lower: string[], across = 1): Of {
  const rows = upper.flatMap((line, y) => [line, lower[y]]);
  const placeOf: PlaceOf = (x, y) => drawing.placeOf(Math.floor(x / across), y >> 1);
  return { ...drawing, rows, width: drawing.width * across, placeOf };
}

/** Turns half or quarter blocks into whole ones. Returns nothing for other drawings. */
export function unfoldBlocks(drawing: Drawing): Drawing | undefined {
  const symbols = [...drawing.census.keys()];
  const parts = symbols.filter((symbol) => QUARTERS.slice(1, -1).includes(symbol));
  if (parts.length === 0) return undefined;
  const mark = symbols.find((symbol) => !QUARTERS.includes(symbol));
  if (mark) refuse(placeOfSymbol(drawing, mark), `${quoted(mark)} may hide a wall`, UNCOVER);
  const across = parts.every((part) => "▀▄".includes(part)) ? 1 : 2;
  const quarterOf = (block: string, bit: number): string => (QUARTERS.indexOf(block) & bit ? "█" : " ");
  const halfOf = (left: number, right: number): string[] =>
    rewritten(drawing, (block) => (quarterOf(block, left) + quarterOf(block, right)).slice(0, across));
  const { rows, placeOf } = unfolded(drawing, halfOf(1, 2), halfOf(4, 8), across);
  const drawn = rows.slice(rows.findIndex(Boolean), rows.findLastIndex(Boolean) + 1);
  return drawingOf(drawn, placeOf, { format: "half or quarter blocks", walls: ["█"] });
}

/** Moves each `_` down to a line of its own. */
export function unfoldUnderscores(drawing: LineDrawing, { columns, rows }: Lattice): [LineDrawing, Lattice] {
  const lines = drawing.rows;
  const spacing = columns[1] - columns[0];
  const isOnPost = (x: number): boolean => (x - columns[0]) % spacing === 0;
  lines.forEach((line, y) => {
    const isStray = (x: number): boolean => line[x] === "_" && line[x - 1] !== "_" && line[x + 1] !== "_";
    const stray = columns.find((x) => isStray(x) || (y === 0 && line[x] === "|"));
    if (stray !== undefined) outOfLine(drawing, stray, y);
  });
  // The wall beneath a mark is like that beside it in the same cell, and beneath the last row is the outer wall.
  const beneath = (x: number, y: number): string => {
    if (y === 0 || isOnPost(x)) return " ";
    if (y === lines.length - 1) return "_";
    if (spacing === 2) refuse(drawing.placeOf(x, y), `${quoted(lines[y][x])} may hide a wall`, UNCOVER);
    return lines[y][isOnPost(x - 1) ? x + 1 : x - 1] === "_" ? "_" : " ";
  };
  const upper = rewritten(drawing, (symbol) => ("_,".includes(symbol) ? " " : symbol));
  const floors = rewritten(drawing, (symbol) => (symbol === "_" ? "_" : " |,".includes(symbol) ? " " : "?"));
  const lower = floors.map((line, y) => line.replaceAll("?", (_, x: number) => beneath(x, y)));
  const lattice = { columns, rows: rows.map((y) => y * 2 + 1) };
  return [{ ...unfolded(drawing, upper, lower), format: "_ and | lines" }, lattice];
}

/** Draws the walls that the arms of two posts show between them. */
export function unfoldBoxes(drawing: LineDrawing, { columns, rows }: Lattice): [LineDrawing, Lattice] {
  const across = columns[1] - columns[0] === 1 ? 2 : 1;
  const strokeOf = (symbol: string, side: number): string =>
    hasSide(armsAt(symbol, 0), side) ? "│─"[side % 2] : " ";
  const [above, below] = [UP, DOWN].map((side) =>
    rewritten(drawing, (symbol) => strokeOf(symbol, side).padEnd(across)),
  );
  for (const y of rows.slice(1).filter((y) => above[y] !== below[y - 1])) {
    const loose = [...above[y].padEnd(below[y - 1].length)].findIndex(
      (arm, x) => arm !== (below[y - 1][x] ?? " "),
    );
    refuse(drawing.placeOf(loose / across, y), "this does not meet the stroke above it", "Join them up");
  }
  // Where posts stand side by side, only a loose arm shows that a line has slipped.
  for (const y of across === 2 ? rows : []) if (!joinsUp(drawing.rows, y)) outOfLine(drawing, 0, y);
  const upper =
    across === 1 ? drawing.rows : rewritten(drawing, (symbol) => symbol + strokeOf(symbol, RIGHT));
  const lattice = { columns: columns.map((x) => x * across), rows: rows.map((y) => y * 2) };
  return [{ ...unfolded(drawing, upper, below.with(-1, ""), across), format: "compact box lines" }, lattice];
}
