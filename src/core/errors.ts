import { getSystemErrorMap } from "node:util";

/** Bad input or usage. The message names the cause and the way out, and is fit to show as it is. */
export class MazeError extends Error {
  override readonly name = "MazeError";
}

/** The maze is sound, but its exit cannot be reached. */
export class NoRouteError extends MazeError {}

/** Users' text with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "?");
}

/** `value` if it is among `choices`; otherwise an error that lists them. */
export function oneOf<Choice extends string>(
  what: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const found = choices.find((choice) => choice === value);
  if (found !== undefined) return found;
  throw new MazeError(`Unknown ${what} "${printable(String(value))}". Choose from: ${choices.join(", ")}.`);
}

/** `value` if it is a whole number from `least` to `most`; otherwise an error that gives the range. */
export function wholeNumber(what: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new MazeError(`${what} must be a whole number from ${least} to ${most}, not ${value}.`);
}

export function namesOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}

/** Why a file operation failed, in the system's words: "no such file or directory". */
export function reasonOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}
