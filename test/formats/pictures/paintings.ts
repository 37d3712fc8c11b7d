import { PNG } from "pngjs";
import { isFloor } from "../../../src/core/grid";

export const BLACK = [0, 0, 0, 255];
export const WHITE = [255, 255, 255, 255];
export const CLEAR = [0, 0, 0, 0];

/** A picture is its size and a function from a pixel to its RGBA. No writer of the product's is involved. */
export function painted(grid, { wall = 1, corridor = 1, ink = BLACK, paper = WHITE, tints = {} } = {}) {
  const pitch = wall + corridor;
  const tileOf = (pixel) => 2 * Math.floor(pixel / pitch) + +(pixel % pitch >= wall);
  const pixelsOf = (tiles) => (tiles >> 1) * pitch + (tiles & 1) * wall;
  const at = (x, y) => {
    const [column, row] = [tileOf(x), tileOf(y)];
    return tints[`${column},${row}`] ?? (isFloor(grid, column, row) ? paper : ink);
  };
  return { width: pixelsOf(grid.width), height: pixelsOf(grid.height), at };
}

export function padded({ width, height, at }, across, down, colour) {
  const inside = (x, y) => x >= 0 && y >= 0 && x < width && y < height;
  return {
    width: width + 2 * across,
    height: height + 2 * down,
    at: (x, y) => (inside(x - across, y - down) ? at(x - across, y - down) : colour),
  };
}

/** With more than one sample a side, edges are smoothed. */
export function scaled({ width, height, at }, factor, samples = 1) {
  const size = { width: Math.round(width * factor), height: Math.round(height * factor) };
  const mean = (x, y) => {
    const sum = [0, 0, 0, 0];
    for (let sample = 0; sample < samples ** 2; sample++) {
      const u = ((x + ((sample % samples) + 0.5) / samples) * width) / size.width;
      const v = ((y + (Math.floor(sample / samples) + 0.5) / samples) * height) / size.height;
      at(Math.floor(u), Math.floor(v)).forEach((value, channel) => (sum[channel] += value / samples ** 2));
    }
    return sum.map(Math.round);
  };
  return { ...size, at: mean };
}

/** `over` gives a colour, or nothing to leave a pixel as it is. */
export function overdrawn(picture, over) {
  return { ...picture, at: (x, y) => over(x, y) ?? picture.at(x, y) };
}

export function saved({ width, height, at }) {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) png.data.set(at(x, y), 4 * (y * width + x));
  }
  return PNG.sync.write(png, { filterType: 0 });
}

export function opened(bytes) {
  const { width, height, data } = PNG.sync.read(Buffer.from(bytes));
  return { width, height, at: (x, y) => [...data.subarray(4 * (y * width + x), 4 * (y * width + x + 1))] };
}
