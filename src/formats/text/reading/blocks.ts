import { option } from "../../../core/errors";
import { quoted } from "../decode";
import {
  type Drawing,
  drawingOf,
  placeOfSymbol,
  refuse,
  type Row,
  rowOfCodes,
  rowOfSymbols,
} from "./drawing";
import { isTrail } from "./marks";

/** Indexed by the quarters that they fill: top left is bit 0, then top right, bottom left and bottom right. */
const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
const [SPACE, BLOCK] = [0x20, 0x2588];

/** Turns half or quarter blocks into whole ones. Returns nothing for other drawings. */
export function splitBlocks(drawing: Drawing): Drawing | undefined {
  const symbols = [...drawing.census.keys()];
  const parts = symbols.filter((symbol) => QUARTERS.slice(1, -1).includes(symbol));
  if (parts.length === 0 || !symbols.slice(0, 2).every((symbol) => QUARTERS.includes(symbol)))
    return undefined;
  const mark = symbols.find((symbol) => !QUARTERS.includes(symbol));
  if (mark) {
    const advice = `Draw the blocks there, and give the ends with ${option("from")} and ${option("to")}`;
    refuse(
      placeOfSymbol(drawing, mark),
      `${quoted(mark)} fills two tiles or more, so it may hide a wall`,
      advice,
    );
  }
  const across = parts.every((part) => "▀▄".includes(part)) ? 1 : 2;
  const halfOf = (row: Row, half: number): string =>
    rowOfCodes(row.length * across, (x) =>
      (QUARTERS.indexOf(row[Math.floor(x / across)]) >> (half * 2 + (x % across))) & 1 ? BLOCK : SPACE,
    ).trimEnd();
  const halves = drawing.rows.flatMap((row) => [halfOf(row, 0), halfOf(row, 1)]);
  const top = halves.findIndex(Boolean);
  return drawingOf(halves.slice(top, halves.findLastIndex(Boolean) + 1), {
    format: "half or quarter blocks",
    walls: ["█"],
    placeOf: (x, y) => drawing.placeOf(Math.floor(x / across), (y + top) >> 1),
  });
}

/** Halves a drawing that has two characters a tile, as people draw them to make tiles look square. */
export function joinPairs(drawing: Drawing): Drawing | undefined {
  const { rows, census } = drawing;
  const block = [..."█▓▒"].find((symbol) => census.has(symbol));
  const wall = drawing.separated ? undefined : (block ?? outerWallInPairs(drawing));
  if (drawing.separated || !(wall || census.get("S") === 2 || census.get("&") === 2)) return undefined;

  // Of two different symbols, a mark says more about a tile than a trail does, and a trail more than a space.
  const join = (left: string, right = " "): string | undefined => {
    if (left === right || (left === "[" && right === "]")) return left;
    if ([wall, ..."#_[]"].some((whole) => whole === left || whole === right)) return undefined;
    return isTrail(right) && left !== " " ? left : isTrail(left) ? right : undefined;
  };
  const joined: Row[] = [];
  let unpaired: [x: number, y: number] | undefined;
  for (const [y, row] of rows.entries()) {
    const tiles = [];
    for (let x = 0; x < row.length; x += 2)
      tiles.push(row[x] === row[x + 1] ? row[x] : join(row[x], row[x + 1]));
    if (!tiles.includes(undefined)) joined.push(rowOfSymbols(tiles as string[]));
    else if (unpaired || (!block && row.includes("_")) || rows.length < 5 || drawing.width < 10)
      return undefined;
    else unpaired = [tiles.indexOf(undefined) * 2, y];
  }
  // The text format draws one `_` to show that a drawing is not doubled. Any other single odd line is a typo.
  if (unpaired)
    refuse(
      drawing.placeOf(...unpaired),
      "only this line is not drawn with two characters a tile",
      "Correct it",
    );
  return drawingOf(joined, {
    format: "text with two characters a tile",
    placeOf: (x, y) => drawing.placeOf(x * 2, y),
  });
}

/** Walls can fall in pairs by chance, so without blocks or a doubled start it takes an outer wall to show it. */
function outerWallInPairs({ rows, width, census }: Drawing): string | undefined {
  const corner = rows[0][0] ?? " ";
  const wallsIn = (row: Row = ""): string =>
    Array.from(row, (symbol) => (symbol === corner || symbol === "]" ? "#" : " "))
      .join("")
      .trimEnd();
  const [top, bottom] = [rows[0], rows.at(-1)].map(wallsIn);
  const hasCorners = [top, bottom].every((row) => row[0] === "#" && row.length >= width - 1);
  if (width % 2 === 1 && rows[0].length % 2 === 1 && rows.at(-1)!.length % 2 === 1) return undefined;
  if (!hasCorners || /[\d .~]/.test(corner) || top.replaceAll(" ", "").length * 2 <= width) return undefined;
  // A drawing that is doubled downwards as well is a maze with wide corridors.
  const isEnlarged = rows.every((row, y) => y % 2 === 1 || wallsIn(row) === wallsIn(rows[y + 1]));
  // A single corridor has too few walls to tell by, unless its G shows that it is not in our own format.
  return !isEnlarged && (rows.length >= 5 || census.has("G")) ? corner : undefined;
}
