import { checkOptions, trueOrFalse } from "../core/check-options";
import { describeValue, MazeError, option } from "../core/errors";
import type { Ends } from "../core/maze";
import type { PictureHints, TextOptions } from "./types";

export interface ParseOptions extends Ends {
  /** The characters or values that are wall. All others are then floor. */
  readonly wall?: string | number | readonly (string | number)[];
  /** Whether each number is the cost of stepping onto its tile. Then 0 or less is wall. */
  readonly weighted?: boolean;
  /** The cost of stepping onto each symbol, as `{ "~": 5, M: 9 }` or `"~=5,M=9"`. A cost of 0 is wall. */
  readonly cost?: string | Readonly<Record<string, number>>;
  /** Whether each pixel of a PNG is a tile, even if it looks like a maze that was resized. */
  readonly asMap?: boolean;
}

/** Checks the options of `parse`, and gives each the one form that the readers take. */
export function checkParseOptions(options: ParseOptions): TextOptions & PictureHints {
  checkOptions("parse", options, ["from", "to", "wall", "weighted", "cost", "asMap"]);
  const { from, to, wall, weighted, cost, asMap } = options;
  return {
    from,
    to,
    wall: wall === undefined ? undefined : wallsIn(wall),
    weighted: trueOrFalse("weighted", weighted),
    cost: cost === undefined ? undefined : costsIn(cost),
    asMap: trueOrFalse("asMap", asMap),
  };
}

function wallsIn(wall: unknown): string {
  const values = [wall].flat();
  if (values.every((value) => ["string", "number", "boolean"].includes(typeof value)))
    return values.join(",");
  throw new MazeError(
    `${option("wall")} takes characters or values, not ${describeValue(wall)}.`,
    "BAD_OPTION",
  );
}

function costsIn(cost: NonNullable<ParseOptions["cost"]>): Map<string, number> {
  const pairs =
    typeof cost === "string" ? Array.from(cost.matchAll(/(.[^=,]*)(?:=([^,]*))?,?/gs)) : undefined;
  const costs = new Map(
    pairs?.map(([, symbol, value]) => [symbol, Number(value || NaN)]) ?? Object.entries(Object(cost)),
  );
  const isCost = (value: unknown): boolean => Number.isFinite(value) && (value as number) >= 0;
  if (typeof cost !== "number" && [...costs.values()].every(isCost)) return costs as Map<string, number>;
  throw new MazeError(
    `Give each symbol a cost of 0 or more, where 0 is wall, as in ${option("cost", "M=5,W=0")}.`,
    "BAD_COST",
  );
}
