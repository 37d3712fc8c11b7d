import { stripVTControlCharacters } from "node:util";
import { MazeError, printable } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import type { Input } from "../types";

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
}

type Encoding = typeof import("@exodus/bytes/encoding-lite.js");
// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const decoder = (): Encoding => require("@exodus/bytes/encoding-lite.js");

/** Whole lines, a batch at a time: replacing across a huge text at once takes gigabytes. */
const BATCH = new RegExp(`[^]{1,65536}.{0,${LIMITS.lineLength}}`, "g");

/** The text as a person sees it: decoded, with no colours and nothing invisible. */
export function textOf(input: Input): string {
  const decoded = typeof input === "string" ? input : decoder().legacyHookDecode(input);
  const paints = decoded.includes("\x1b") && !/[#█▀|│]/.test(decoded) ? new Set<string>() : undefined;
  return decoded.replace(BATCH, (batch) =>
    stripVTControlCharacters(paints ? withPaintedWalls(batch, paints) : batch)
      .replace(/[\ufe0e\ufe0f\u200b\u2060\ufeff]/g, "")
      .split(/[\u00a0\u2000-\u200a\u202f]/)
      .join(" "),
  );
}

// eslint-disable-next-line no-control-regex
const PAINTED_SPACES = /\x1b\[((?:\d;){0,9}(?:7|4[0-8]|10[0-7])(?:;[\d;]*)?)m( +)/g;

/** A terminal maze may have no walls but spaces in reverse video or on a colour. Stripping would lose them. */
function withPaintedWalls(text: string, paints: Set<string>): string {
  return text.replace(PAINTED_SPACES, (_, style: string, spaces: string) => {
    if (paints.add(style).size === 1) return "█".repeat(spaces.length);
    throw new MazeError(
      "The maze is drawn only in colours, so which is wall is unclear. Save it without colour.",
    );
  });
}

export function linesOf(text: string, most: number = LIMITS.inputLines): Line[] {
  const texts = text.split(/\r{0,2}\n|\r/, most + 1);
  if (texts.length > most) throw new MazeError(`The input is too long. The limit is ${grouped(most)} lines.`);
  const long = texts.findIndex((text) => text.length > LIMITS.lineLength);
  if (long >= 0) {
    throw new MazeError(
      `Line ${long + 1} is too long. The limit is ${grouped(LIMITS.lineLength)} characters, ` +
        `and a maze has at most ${grouped(LIMITS.sideInTiles)} tiles a side.`,
    );
  }
  return texts.map((text, at) => ({ text, number: at + 1 }));
}

/** A piece of a user's file, short and safe enough for a message. */
export function quoted(text: string): string {
  const piece = text.trim().slice(0, 41).replaceAll("\t", " ");
  return `"${printable(piece.length > 40 ? `${piece.slice(0, 37)}...` : piece)}"`;
}
