import { type Drawing, type Page, refuse } from "./drawing";
import { isFewNumbers, numbersIn, SIZE_AND_LEGEND } from "./headers";
import { outerWallOf } from "./two-values";

const NAMED_SIZE = /^\W*(?:(?:size|width|height|rows|cols|columns)\b[ :=]*\d+(?: ?[x×, ] ?\d+)?[ ,;]*)+$/i;

function sizeIn(text: string): number[] {
  if (SIZE_AND_LEGEND.test(text)) return numbersIn(text).slice(0, 2);
  return isFewNumbers(text) || NAMED_SIZE.test(text.slice(0, 200)) ? numbersIn(text) : [];
}

/** Refuses a drawing that is not of the size that its file gives, as when a row has been lost. */
export function checkStatedSize({ header = [], fields = {}, drawing: drawn }: Page, drawing: Drawing): void {
  const lines = header.filter(({ text }) => sizeIn(text).length > 0);
  const named = [fields.width ?? fields.cols, fields.height ?? fields.rows].filter(
    Number.isInteger,
  ) as number[];
  const numbers = [...named, ...lines.flatMap(({ text }) => sizeIn(text))];
  // Four numbers may be the ends, and a list begins with its length.
  if (numbers.length === 4 || numbers.length === numbers[0] * 3 + 1 || numbers.every((number) => number <= 1))
    return;

  // A size may count tiles, characters, cells, or the tiles inside the outer wall.
  const tiles = [drawing.width, drawing.rows.length];
  const sizes = [tiles, [drawn.width, drawn.rows.length], tiles.map((side) => (side - 1) / 2)];
  if (outerWallOf(drawing)) sizes.push(tiles.map((side) => side - 2));
  // One side may stand alone, or after the number of mazes.
  const fits = (size: number[]): boolean =>
    [size, size.toReversed()].some(
      (sides) =>
        `,${numbers},`.includes(`,${sides},`) || [`${sides[0]}`, `1,${sides[0]}`].includes(`${numbers}`),
    );
  if (sizes.some(fits)) return;
  const fault = `the file gives ${numbers.slice(0, 9).join(" ")}, but its maze is ${tiles[0]} tiles wide and ${tiles[1]} high`;
  const place = lines[0] ? `Line ${lines[0].number}, column 1` : drawing.placeOf(0, 0);
  refuse(place, fault, "Make them agree, or delete the numbers if they are not its size");
}
