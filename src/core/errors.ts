/** The kind of a mistake, for programs to branch on. docs/library.md lists them for users. */
export type MazeErrorCode =
  | "BAD_INPUT"
  | "BAD_OPTION"
  | "UNKNOWN_OPTION"
  | "BAD_CODE"
  | "BAD_COST"
  | "OFF_MAP"
  | "IN_WALL"
  | "TOO_LARGE"
  | "NO_ROUTE";

/** Bad input or usage. The message names the cause and the way out, and is fit to show as it is. */
export class MazeError extends Error {
  override readonly name = "MazeError";

  constructor(
    message: string,
    readonly code: MazeErrorCode = "BAD_INPUT",
  ) {
    super(message);
  }
}

/** The maze is sound, but its exit cannot be reached. */
export class NoRouteError extends MazeError {
  constructor(message: string) {
    super(message, "NO_ROUTE");
  }
}

/**
 * Names an option in a message as a program would write it, such as `algo: "prim"`.
 * The command shows the same words as its flag, --algo prim.
 */
export function option(name: string, value?: string | number | boolean): string {
  return value === undefined ? `\`${name}\`` : `\`${name}: ${JSON.stringify(value)}\``;
}

/** Users' text with nothing left in it that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, "?");
}

/** A few words for any value that a program passed by mistake. */
export function describeValue(value: unknown): string {
  if (typeof value === "string") return `"${printable(value.slice(0, 40))}"`;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) return "an array";
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Returns `value` if it is among `choices`, and otherwise throws an error that lists them. */
export function oneOf<Choice extends string>(
  what: string,
  value: string,
  choices: readonly Choice[],
): Choice {
  const found = choices.find((choice) => choice === value);
  if (found !== undefined) return found;
  throw new MazeError(
    `Unknown ${what} "${printable(String(value))}". Choose from: ${choices.join(", ")}.`,
    "BAD_OPTION",
  );
}

/** Returns `value` if it is a whole number from `least` to `most`, and otherwise throws an error. */
export function wholeNumber(what: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new MazeError(
    `${what} must be a whole number from ${least} to ${most}, not ${describeValue(value)}.`,
    "BAD_OPTION",
  );
}

export function namesOf<Table extends object>(table: Table): (keyof Table & string)[] {
  return Object.keys(table) as (keyof Table & string)[];
}
