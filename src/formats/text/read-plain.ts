import { FLOOR, pointOf } from "../../core/grid";
import { peek } from "../input";
import type { Input, Reading } from "../types";
import { looksDoubled, pinsOf } from "./pins";
import { copyRectangle, decodeTiles } from "./rectangle";

const SAMPLE_LENGTH = 1 << 16;

/**
 * A clean rectangle of `#`, floor, `S` and `E`, read a buffer at a time. Leaves to the general
 * reader whatever that might read differently.
 */
export function readPlain(input: Input): Reading | undefined {
  const sample = peek(input, 0, SAMPLE_LENGTH);
  const grid = /^[#SE. ~]+[\r\n]/.test(sample) && sample.includes("#") && copyRectangle(input, 0);
  if (!grid) return undefined;
  const spaced = sample.includes(" ");
  const marks = decodeTiles(grid, { walls: "#", floors: spaced ? " .~" : ".~", marks: "SE" });
  if (!marks || marks[0].length > 1 || looksDoubled(grid)) return undefined;
  if (spaced && pinsOf(grid, (tile) => grid.tiles[tile] === FLOOR).length > 0) return undefined;
  const [starts, goals] = marks.map((tiles) => tiles.map((tile) => pointOf(grid, tile)));
  return { grid, starts, goals, readAs: "text, # is wall" };
}
