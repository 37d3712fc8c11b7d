import { MazeError, option } from "../core/errors";
import { LIMITS } from "../core/limits";
import type { Footprint } from "./carving/carving";
import { measureResistance } from "./masks/resistance";
import type { Draft } from "./recipe";
import { GENERATORS } from "./registry";

/** A maze with no more resistance than this is not thin, and a random walk covers it in a time that fits its size. */
const USUAL_RESISTANCE = 20;

/**
 * Estimates the steps that a random walk loses to a maze being long and thin. A walk from end to end
 * takes about the number of cells times the electrical resistance between the ends. That resistance is
 * about the length over the width or, for any outline, the sum of 1/width along its length.
 */
export function wastedSteps(draft: Draft, footprint?: Footprint): number {
  const { algo, shape, width, height } = draft;
  if (!algo || !GENERATORS[algo].wanders || shape === "round") return 0;
  const { cells, resistance } = footprint
    ? measureResistance(footprint, shape ?? "square", draft)
    : { cells: width * height, resistance: Math.max(width / height, height / width) };
  return cells * Math.max(0, resistance - USUAL_RESISTANCE);
}

/** Refuses a random walk in an outline that is longer and thinner than the limit on a rectangle allows. */
export function checkWandering(draft: Draft, footprint: Footprint): void {
  if (wastedSteps(draft, footprint) > LIMITS.randomWalkSide ** 2)
    throw tooThin(draft, "an outline this long and thin");
}

export function tooThin({ algo }: Draft, job: string): MazeError {
  return new MazeError(
    `${algo} is too slow for ${job}. ${option("algo", "kruskal")} makes a maze much like it at any size.`,
    "TOO_LARGE",
  );
}
