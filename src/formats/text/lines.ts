import { stripVTControlCharacters } from "node:util";
import { MazeError, printable } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import { bufferOf, type Input } from "../input";

export interface Line {
  readonly text: string;
  /** From 1. */
  readonly number: number;
}

// eslint-disable-next-line @typescript-eslint/no-require-imports -- loaded on use
const decoder = (): typeof import("whatwg-encoding") => require("whatwg-encoding");

/** The text as a person sees it: decoded, with no colours and nothing invisible. */
export function textOf(input: Input): string {
  const decoded = typeof input === "string" ? input : decoder().decode(bufferOf(input), "UTF-8");
  return stripVTControlCharacters(withPaintedWalls(decoded))
    .replace(/[\ufe0e\ufe0f\u200b\u2060\ufeff]/g, "")
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, " ");
}

// eslint-disable-next-line no-control-regex
const PAINTED_SPACES = /\x1b\[([\d;]*)m( +)/g;

/** A terminal maze may have no walls but spaces in reverse video or on a colour. Stripping would lose them. */
function withPaintedWalls(text: string): string {
  if (!text.includes("\x1b") || /[#█▀|│]/.test(text)) return text;
  const paints = new Set<string>();
  const painted = text.replace(PAINTED_SPACES, (all, style: string, spaces: string) => {
    if (!/^(\d;)*(7|4[0-8]|10[0-7])(;|$)/.test(style)) return all;
    paints.add(style);
    return "█".repeat(spaces.length);
  });
  if (paints.size <= 1) return painted;
  throw new MazeError(
    "The maze is drawn only in colours, so which is wall is unclear. Save it without colour.",
  );
}

/** Room for the tallest maze with a blank line after each row. */
const MOST_LINES = LIMITS.sideInTiles * 2 + 1000;

export function linesOf(text: string, most = MOST_LINES): Line[] {
  const texts = text.split(/\r{0,2}\n|\r/, most + 1);
  if (texts.length > most) throw new MazeError(`The input is too long. The limit is ${grouped(most)} lines.`);
  return texts.map((text, at) => ({ text, number: at + 1 }));
}

/** A piece of a user's file, short and safe enough for a message. */
export function quoted(text: string): string {
  const piece = text.trim().slice(0, 41).replaceAll("\t", " ");
  return `"${printable(piece.length > 40 ? `${piece.slice(0, 37)}...` : piece)}"`;
}
