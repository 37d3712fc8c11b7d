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
