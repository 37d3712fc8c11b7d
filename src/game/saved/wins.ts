import * as v from "valibot";
import { clockText } from "../clock";

export const COUNT = v.pipe(v.number(), v.integer(), v.minValue(0));
export const COUNTS = v.array(COUNT);

/** How a maze came to be played, as a saved game and a win both keep it. */
export const TERMS = {
  level: v.optional(v.pipe(COUNT, v.minValue(1))),
  daily: v.optional(v.pipe(v.string(), v.isoDate())),
  name: v.optional(v.string()),
  fog: v.boolean(),
};

const WIN = v.object({
  game: v.picklist(["maze", "hunt"]),
  /** A code or, for a maze from a file, "file:" and a hash. */
  code: v.string(),
  steps: COUNT,
  shortest: COUNT,
  seconds: v.pipe(v.number(), v.minValue(0)),
  hints: COUNT,
  date: v.pipe(v.string(), v.isoTimestamp()),
  stars: v.picklist([1, 2, 3]),
  ...TERMS,
  gold: v.optional(COUNT),
  /** For the ghost. */
  run: v.optional(v.object({ moves: COUNTS, times: COUNTS })),
});

export type Win = Omit<v.InferOutput<typeof WIN>, "stars"> & { readonly stars: number };

/** What a win can be compared within. */
export type Contest = Pick<Win, "game" | "code" | "fog">;

export function decodeWin(json: unknown): Win {
  return v.parse(WIN, json);
}

/** Below 0 if `a` is the better: more gold, then no hints, then less time. */
export function compareWins(a: Win, b: Win): number {
  return (b.gold ?? 0) - (a.gold ?? 0) || Math.sign(a.hints) - Math.sign(b.hints) || a.seconds - b.seconds;
}

/** Fog makes a different contest of the same maze. */
export function contestOf({ code, fog }: Contest): string {
  return fog ? `${code} --fog` : code;
}

/** The best win of each contest. */
export function bestsOf(wins: readonly Win[]): Map<string, Win> {
  const bests = new Map<string, Win>();
  for (const win of wins) {
    const best = bests.get(contestOf(win));
    if (!best || compareWins(win, best) < 0) bests.set(contestOf(win), win);
  }
  return bests;
}

export function timeOf(win: Win): string {
  return clockText(Math.round(win.seconds * 1000), true);
}
