import { MazeError, namesOf } from "../core/errors";
import { LIMITS } from "../core/limits";
import type { Input } from "./types";

export function checkSize(input: Input): void {
  if (typeof input !== "string" && !ArrayBuffer.isView(input)) {
    throw new MazeError("The input must be the content of a file, as a string or as bytes.");
  }
  checkLength(input.length);
}

export function checkLength(length: number): void {
  if (length > LIMITS.inputBytes) {
    throw new MazeError(
      `The input is too large. The limit is ${LIMITS.inputBytes / 2 ** 20} MiB.`,
      "TOO_LARGE",
    );
  }
}

/** The same memory, with Buffer's native searching and copying. */
export function bufferOf(bytes: Uint8Array): Buffer {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** A piece of the input, one character a byte. */
export function peek(input: Input, from: number, to: number): string {
  return typeof input === "string" ? input.slice(from, to) : bufferOf(input).toString("latin1", from, to);
}

export function isPng(input: Input): input is Uint8Array {
  return typeof input !== "string" && peek(input, 0, 4) === "\x89PNG";
}

/** How each kind of picture file begins, one character a byte. */
const SIGNATURES = {
  PNG: /^\x89PNG/,
  JPEG: /^\xff\xd8\xff/,
  GIF: /^GIF8[79]a/,
  WebP: /^RIFF.{4}WEBP/s,
  BMP: /^BM.{13}\0{3}/s,
  TIFF: /^(II\*\0|MM\0\*)/,
  AVIF: /^\0{3}.ftypavi[fs]/s,
  HEIC: /^\0{3}.ftyp(hei[cx]|mif1)/s,
  SVG: /^(\xef\xbb\xbf)?\s*(<(\?xml|!--|!DOCTYPE svg).*)?<svg[\s>:]/s,
};

export type PictureKind = keyof typeof SIGNATURES;

/** The kind of picture in a file, by its content, if it holds one. */
export function pictureKindOf(bytes: Uint8Array): PictureKind | undefined {
  const start = peek(bytes, 0, 4096);
  return namesOf(SIGNATURES).find((kind) => SIGNATURES[kind].test(start));
}
