import { peek } from "../input";
import type { Input, Reading } from "../types";
import { copyRectangle, decodeTiles } from "./rectangle";

/** Water blocks too, since it cannot be entered from land. `G` and `S` are kinds of ground, not marks. */
export const TERRAIN = { walls: "@OTW", floors: ".GS", marks: "" };
export const MOVING_AI = "Moving AI map";

const HEADER = /^type octile\r?\nheight (\d+)\r?\nwidth (\d+)\r?\nmap\r?\n/;

/** A Moving AI map exactly as it is published, read a buffer at a time. */
export function readMovingAi(input: Input): Reading | undefined {
  const header = HEADER.exec(peek(input, 0, 64));
  const grid = header && copyRectangle(input, header[0].length);
  if (!grid || grid.height !== Number(header[1]) || grid.width !== Number(header[2])) return undefined;
  return decodeTiles(grid, TERRAIN) && { grid, starts: [], goals: [], readAs: MOVING_AI };
}
