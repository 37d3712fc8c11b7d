/** Writes lines out of a fixed set of short strings, encoding each only once. */
export class GlyphWriter {
  private readonly encoded: Uint8Array[];
  private readonly longest: number;
  private bytes = Buffer.alloc(0);
  private length = 0;

  /** `expected` is a guess at the bytes to come, which saves growing. */
  constructor(
    glyphs: readonly string[],
    private readonly expected: number,
  ) {
    this.encoded = glyphs.map((glyph) => Buffer.from(glyph));
    this.longest = Math.max(...this.encoded.map((glyph) => glyph.length));
  }

  /** Writes the glyphs with these indices, then a line break. */
  line(glyphs: ArrayLike<number>, count = glyphs.length): void {
    const needed = this.length + count * this.longest + 1;
    if (needed > this.bytes.length) {
      this.bytes = Buffer.concat([this.result()], Math.ceil(Math.max(this.expected, needed * 1.5)));
    }
    const { bytes, encoded } = this;
    let end = this.length;
    for (let at = 0; at < count; at++) {
      const glyph = encoded[glyphs[at]];
      for (let byte = 0; byte < glyph.length; byte++) bytes[end++] = glyph[byte];
    }
    bytes[end] = 10;
    this.length = end + 1;
  }

  result(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}
