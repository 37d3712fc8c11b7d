import { MazeError } from "../core/errors";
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
    throw new MazeError(`The input is too large. The limit is ${LIMITS.inputBytes / 2 ** 20} MiB.`);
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
