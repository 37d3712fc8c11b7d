import { stripVTControlCharacters } from "node:util";
import { MazeError, printable } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import type { Input } from "../types";

export interface Line {
  readonly text: string;
  /** The first line is 1. */
  readonly number: number;
}

type Encoding = typeof import("@exodus/bytes/encoding-lite.js");
// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const encoding = (): Encoding => require("@exodus/bytes/encoding-lite.js");

/** Matches a batch of whole lines, because replacing across a huge text at once takes gigabytes. */
const BATCH = new RegExp(`[^]{1,65536}.{0,${LIMITS.lineLength}}`, "g");
/** Colours, invisible characters and unusual spaces, which most files lack. */
// eslint-disable-next-line no-control-regex
const UNSEEN = /[\ufe0e\ufe0f\ufeff\x1b\x9b\xa0\u2000-\u200b\u202f\u2060]/;
// eslint-disable-next-line no-control-regex
const PAINTED_SPACES = /\x1b\[((?:\d;){0,9}(?:7|4[0-8]|10[0-7])(?:;[\d;]*)?)m( +)/g;

/** Returns the text as a person sees it: decoded, with no colours and nothing invisible. */
export function textOf(input: Input): string {
  const decoded = typeof input === "string" ? input : encoding().legacyHookDecode(input);
  if (!UNSEEN.test(decoded)) return decoded;
  // A terminal maze may have no walls but spaces on a colour, which stripping the colours would lose.
  const hasPaintedWalls = decoded.includes("\x1b") && !/[#█▀|│]/.test(decoded);
  const colours = new Set<string>();
  const toWall = (_: string, colour: string, spaces: string): string => {
    if (colours.add(colour).size === 1) return "█".repeat(spaces.length);
    throw new MazeError("The maze is drawn only in colours, and any might be wall. Save it without colour.");
  };
  return decoded.replace(BATCH, (batch) =>
    stripVTControlCharacters(hasPaintedWalls ? batch.replace(PAINTED_SPACES, toWall) : batch)
      .replace(/[\ufe0e\ufe0f\u200b\u2060\ufeff]/g, "")
      .split(/[\u00a0\u2000-\u200a\u202f]/)
      .join(" "),
  );
}

export function linesOf(text: string, most: number = LIMITS.inputLines): Line[] {
  const texts = text.split(/\r{0,2}\n|\r/, most + 1);
  if (texts.length > most) throw tooLarge("The input is too long", most, "lines");
  const long = texts.findIndex((text) => text.length > LIMITS.lineLength);
  if (long >= 0) throw tooLarge(`Line ${long + 1} is too long`, LIMITS.lineLength, "characters");
  return texts.map((text, at) => ({ text, number: at + 1 }));
}

export function tooLarge(fault: string, limit: number, unit: string): MazeError {
  return new MazeError(`${fault}. The limit is ${grouped(limit)} ${unit}.`, "TOO_LARGE");
}

/** Returns a piece of a user's file, short and safe enough for a message. */
export function quoted(text: string): string {
  const piece = text.trim().slice(0, 41).replaceAll("\t", " ");
  return `"${printable(piece.length > 40 ? `${piece.slice(0, 37)}...` : piece)}"`;
}
