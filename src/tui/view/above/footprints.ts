import { DX, DY, SIDES } from "../../../core/directions";
import { columnOf, rowOf } from "../../../core/grid";
import type { Pixels } from "../../draw/pixels";
import { dashOpacity } from "../../look/theme";
import type { Colour } from "../../terminal/colour";
import type { Board, FootprintKind } from "../board";
import type { FloorColours } from "../floor-colours";

/** A tile, with its corner in the picture and its side in pixels. */
interface Square {
  readonly tile: number;
  readonly left: number;
  readonly top: number;
  readonly scale: number;
}

/** The opacity of a whole tile of trail over something that must show through it. */
const FAINT = 0.3;

/** Whether a tile has too few pixels for a footprint's shape, which is then written in characters. */
export function isWritten(footprint: FootprintKind, scale: number): boolean {
  return (scale === 2 && footprint !== "trail") || (scale === 3 && footprint === "wrong");
}

/** Footprints differ by shape as well as by colour: a line, dashes, dots, and crosses for a wrong turn. */
export function paintFootprint(pixels: Pixels, board: Board, floor: FloorColours, square: Square): void {
  const { tile, left, top, scale } = square;
  const footprint = board.footprintAt?.(tile);
  if (!footprint || isWritten(footprint, scale)) return;
  const colour = floor.footprintColourAt(tile)!;
  const opacity = board.groundAt?.(tile) || (scale === 2 && board.hintAt?.(tile) !== undefined) ? FAINT : 1;
  if (scale === 1) {
    const diagonal = columnOf(board.grid, tile) + rowOf(board.grid, tile);
    pixels.fill(left, top, 1, 1, colour, opacity * dashOpacity(floor.theme.looks[footprint], diagonal));
  } else if (scale === 2) pixels.fill(left, top, scale, scale, colour, opacity);
  else if (footprint === "wrong") paintCross(pixels, square, colour);
  else paintRibbon(pixels, floor, square, colour);
}

function paintCross(pixels: Pixels, { left, top, scale }: Square, colour: Colour): void {
  // An odd size gives the cross a single pixel in its middle.
  const size = Math.floor(0.7 * scale) | 1;
  const margin = (scale - size) >> 1;
  for (let at = 0; at < size; at++) {
    pixels.fill(left + margin + at, top + margin + at, 1, 1, colour);
    pixels.fill(left + margin + at, top + margin + size - 1 - at, 1, 1, colour);
  }
}

/** A spot in the middle of the tile, with an arm to each side on which the footprint runs on. */
function paintRibbon(
  pixels: Pixels,
  floor: FloorColours,
  { tile, left, top, scale }: Square,
  colour: Colour,
): void {
  const margin = Math.round(scale * 0.36);
  const width = scale - 2 * margin;
  const startOf = (step: number): number => (step < 0 ? 0 : step > 0 ? margin + width : margin);
  const lengthOf = (step: number): number => (step === 0 ? width : margin);
  pixels.fill(left + margin, top + margin, width, width, colour);
  for (const side of SIDES) {
    if (!floor.runsOn(tile, side)) continue;
    const [dx, dy] = [DX[side], DY[side]];
    pixels.fill(left + startOf(dx), top + startOf(dy), lengthOf(dx), lengthOf(dy), colour);
  }
}
