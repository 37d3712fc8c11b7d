import type { DrawOptions } from "../types";

export const LINE_FEED = "\n".charCodeAt(0);

/**
 * Writes text that is made of a fixed set of short strings, the glyphs. `lineAt` gives the indices of those on
 * a line. It is asked twice, first to measure, so that a huge maze needs one buffer of just the right size.
 */
export function writeGlyphs(
  glyphs: readonly string[],
  lines: number,
  lineAt: (y: number) => Uint8Array,
  onProgress?: DrawOptions["onProgress"],
): Uint8Array {
  const encoded = glyphs.map((glyph) => Buffer.from(glyph));
  const lengths = Uint8Array.from(encoded, (glyph) => glyph.length);
  let total = lines;
  for (let y = 0; y < lines; y++) {
    onProgress?.(y, 2 * lines);
    const line = lineAt(y);
    for (let at = 0; at < line.length; at++) total += lengths[line[at]];
  }
  const bytes = Buffer.alloc(total);
  for (let y = 0, end = 0; y < lines; y++) {
    onProgress?.(lines + y, 2 * lines);
    const line = lineAt(y);
    for (let at = 0; at < line.length; at++) {
      const glyph = encoded[line[at]];
      for (let byte = 0; byte < glyph.length; byte++) bytes[end++] = glyph[byte];
    }
    bytes[end++] = LINE_FEED;
  }
  return bytes;
}
