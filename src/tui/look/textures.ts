import type { Pattern } from "./patterns";

/** A texture repeats after this many tiles each way. */
export const TEXTURE_TILES = 6;

const textures = new Map<Pattern, Float32Array[]>();

/** A square of a pattern's brightnesses in reading order, worked out once for each size of tile. */
export function textureOf(pattern: Pattern, size: number): Float32Array {
  if (!textures.has(pattern)) textures.set(pattern, []);
  const side = size * TEXTURE_TILES;
  return (textures.get(pattern)![size] ??= new Float32Array(side * side).map((_, at) =>
    pattern(at % side, Math.floor(at / side), size),
  ));
}

/** A row of tiles of wall, as brightnesses in reading order. */
export interface WallStrip {
  readonly size: number;
  readonly brightnesses: Float32Array;
}

const STRIP_SIZES = [32, 16, 8, 4];
const strips = new Map<Pattern, WallStrip[]>();

/** The wall at a fineness that suits its height on the screen. Finer detail would only flicker. */
export function wallStripOf(pattern: Pattern, height: number): WallStrip {
  if (!strips.has(pattern))
    strips.set(
      pattern,
      STRIP_SIZES.map((size) => averagedStrip(pattern, size)),
    );
  const choices = strips.get(pattern)!;
  return choices.find(({ size }) => size <= height * 1.2) ?? choices[choices.length - 1];
}

function averagedStrip(pattern: Pattern, size: number): WallStrip {
  const [finest] = STRIP_SIZES;
  const shrink = finest / size;
  const brightnesses = new Float32Array(size * size * TEXTURE_TILES);
  for (let y = 0; y < finest; y++) {
    for (let x = 0; x < finest * TEXTURE_TILES; x++) {
      brightnesses[Math.floor(y / shrink) * size * TEXTURE_TILES + Math.floor(x / shrink)] +=
        pattern(x, y, finest) / shrink ** 2;
    }
  }
  return { size, brightnesses };
}
