/**
 * The surface of a wall, as the brightness of each pixel, where 1 is the wall's own colour.
 * `x` and `y` count pixels, and run on from tile to tile. A tile is `size` pixels square.
 */
export type Pattern = (x: number, y: number, size: number) => number;

/** A number from 0 to 1 that looks random, but is always the same for the same place. */
export function noiseAt(x: number, y: number): number {
  let hash = Math.imul(x, 0x27d4eb2d) ^ Math.imul(y + 0x3c6e, 0x165667b1);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return ((hash ^ (hash >>> 13)) >>> 8) / 2 ** 24;
}

/** One of a few evenly spaced values from -1 to 1. Few colours make for few bytes. */
function toneAt(x: number, y: number): number {
  return Math.floor(noiseAt(x, y) * 5) / 2 - 1;
}

/** Courses of blocks, each shifted by half a block. Blocks too small for joints differ only in tone. */
function masonry(coursesPerTile: number, blocksPerTile: number): Pattern {
  return (x, y, size) => {
    const height = Math.max(2, Math.round(size / coursesPerTile));
    const width = Math.max(4, Math.round(size / blocksPerTile));
    const course = Math.floor(y / height);
    const along = x + (course % 2) * (width >> 1);
    const tone = 1 + 0.07 * toneAt(Math.floor(along / width), course);
    if (height < 3) return tone;
    if (y % height === height - 1 || along % width === 0) return height < 6 ? 0.82 : 0.62;
    return height >= 6 && y % height === 0 ? tone + 0.14 : tone;
  };
}

const leaves: Pattern = (x, y, size) => {
  const leaf = size >= 16 ? 3 : size >= 8 ? 2 : 1;
  const row = Math.floor(y / leaf);
  const tone = 1 + (leaf > 1 ? 0.16 : 0.09) * toneAt(Math.floor((x + row) / leaf), row);
  return leaf > 2 && y % leaf === leaf - 1 && (x + row) % leaf !== 1 ? tone - 0.16 : tone;
};

/** Irregular stones: each pixel belongs to the nearest of some scattered points, with cracks between. */
function stones(perTile: number, crack: number): Pattern {
  return (x, y, size) => {
    const span = Math.max(3, size / perTile);
    let [nearest, second, tone] = [Infinity, Infinity, 0];
    for (let row = Math.floor(y / span) - 1, rows = 0; rows < 3; row++, rows++) {
      for (let column = Math.floor(x / span) - 1, columns = 0; columns < 3; column++, columns++) {
        const pointX = (column + noiseAt(column, row)) * span;
        const distance = Math.hypot(pointX - x, (row + noiseAt(row, column + 9)) * span - y);
        if (distance < nearest) [nearest, second, tone] = [distance, nearest, toneAt(column, row)];
        else second = Math.min(second, distance);
      }
    }
    return size >= 8 && second - nearest < span / 10 ? crack : 1 + 0.1 * tone;
  };
}

const panels: Pattern = (x, y, size) => {
  const [across, down] = [x % size, y % size];
  if (size < 16) return across === 0 || down === 0 ? 0.88 : 1;
  if (across === 0 || across === size - 1) return 0.55;
  if (down === size >> 2 || down === size - (size >> 3)) return 1.7;
  return down < size >> 2 ? 0.8 : down > size - (size >> 3) ? 0.65 : 1;
};

export const PATTERNS = {
  bricks: masonry(4, 2),
  blocks: masonry(3, 1.5),
  leaves,
  rock: stones(3, 0.62),
  crystal: stones(2, 1.25),
  lava: stones(3, 2.1),
  panels,
};
