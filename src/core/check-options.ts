import { describeValue, MazeError, option, printable } from "./errors";

/** Names that other libraries use, with the options that they stand for here. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  algorithm: ["algo"],
  start: ["from"],
  source: ["from"],
  goal: ["to"],
  end: ["to"],
  exit: ["to"],
  target: ["to"],
  diagonals: ["diagonal"],
  allowDiagonal: ["diagonal"],
  size: ["width", "height"],
  columns: ["width"],
  cols: ["width"],
  rows: ["height"],
  walls: ["wall"],
  path: ["route"],
  color: ["colour"],
  nearest: ["closest"],
};

/** Refuses an option that the function named `caller` would otherwise ignore, and says what to write. */
export function checkOptions(caller: string, options: object, known: readonly string[]): void {
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw new MazeError(
      `The options of ${caller} go in an object, not ${describeValue(options)}. ${listOf(known)}`,
      "BAD_OPTION",
    );
  }
  for (const name in options) {
    if (known.includes(name) || options[name as keyof object] === undefined) continue;
    const meant = known.filter((own) => Object.hasOwn(OTHER_NAMES, name) && OTHER_NAMES[name].includes(own));
    const advice =
      meant.length > 0 ? `Write ${meant.map((own) => option(own)).join(" and ")}.` : listOf(known);
    throw new MazeError(`${caller} has no option "${printable(name)}". ${advice}`, "UNKNOWN_OPTION");
  }
}

/** Returns an option that is true or false, and false if it was left out. */
export function trueOrFalse(name: string, value: unknown): boolean {
  if (value === undefined || typeof value === "boolean") return value ?? false;
  throw new MazeError(`${option(name)} must be true or false, not ${describeValue(value)}.`, "BAD_OPTION");
}

function listOf(known: readonly string[]): string {
  return `Its options are: ${known.join(", ")}.`;
}
