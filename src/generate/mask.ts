import { MazeError } from "../core/errors";
import { FLOOR, type Grid, tileAt, WALL } from "../core/grid";
import { HOLE, OUTSIDE } from "./carving";
import type { Size } from "./recipe";

/** A mask up to this long gets a cell for each tile. A longer one is a picture, and is scaled down. */
const LONGEST_UNSCALED = 128;
const SCALED_LENGTH = 60;
const UNREACHED = 255;

/** The size that keeps a mask's proportions, given one side or neither. */
export function sizeForMask(mask: Grid, { width, height }: Partial<Size>): Size {
  const longest = Math.max(mask.width, mask.height);
  let scale = longest > LONGEST_UNSCALED ? SCALED_LENGTH / longest : 1;
  if (width !== undefined) scale = width / mask.width;
  if (height !== undefined) scale = height / mask.height;
  const scaled = (length: number): number => Math.max(1, Math.round(length * scale));
  return { width: width ?? scaled(mask.width), height: height ?? scaled(mask.height) };
}

/** For each cell in reading order: `WALL` where the maze is to be, else `OUTSIDE` or `HOLE`. */
export function shapeOf(mask: Grid, size: Size): Uint8Array {
  const { width, height } = size;
  const shape = scaled(mask, size);
  const first = shape.indexOf(UNREACHED);
  if (first < 0) throw new MazeError("The mask is empty. Draw a shape in it for the maze to fill.");
  flood(shape, width, [first], UNREACHED, WALL);
  const stray = shape.indexOf(UNREACHED);
  if (stray >= 0) {
    const x = Math.floor(((stray % width) * mask.width) / width);
    const y = Math.floor((Math.floor(stray / width) * mask.height) / height);
    throw new MazeError(
      `The mask is in several pieces: the part near ${x},${y} does not touch the rest. ` +
        "Join them side to side (a corner is not enough), or erase all but one.",
    );
  }

  const border: number[] = [];
  for (let x = 0; x < width; x++) border.push(x, (height - 1) * width + x);
  for (let y = 0; y < height; y++) border.push(y * width, y * width + width - 1);
  flood(shape, width, border, HOLE, OUTSIDE);
  return shape;
}

/** A cell is in the shape if any tile under it is, so scaling never breaks a thin line. */
function scaled(mask: Grid, { width, height }: Size): Uint8Array {
  const shape = new Uint8Array(width * height).fill(HOLE);
  for (let row = 0; row < height; row++) {
    const top = Math.floor((row * mask.height) / height);
    const bottom = Math.max(top + 1, Math.floor(((row + 1) * mask.height) / height));
    for (let y = top; y < bottom; y++) {
      for (let column = 0, x = 0; column < width; column++) {
        const left = tileAt(mask, x, y);
        const next = Math.floor(((column + 1) * mask.width) / width);
        for (let along = 0; along < Math.max(1, next - x); along++) {
          if (mask.tiles[left + along] === FLOOR) shape[row * width + column] = UNREACHED;
        }
        x = next;
      }
    }
  }
  return shape;
}

/** Turns `from` into `to` in every cell that can be reached from `starts`. */
function flood(shape: Uint8Array, width: number, starts: number[], from: number, to: number): void {
  let wave: number[] = [];
  const reach = (cell: number): void => {
    if (shape[cell] !== from) return;
    shape[cell] = to;
    wave.push(cell);
  };
  starts.forEach(reach);
  while (wave.length > 0) {
    const reached = wave;
    wave = [];
    for (const cell of reached) {
      if (cell % width > 0) reach(cell - 1);
      if (cell % width < width - 1) reach(cell + 1);
      if (cell >= width) reach(cell - width);
      if (cell + width < shape.length) reach(cell + width);
    }
  }
}
