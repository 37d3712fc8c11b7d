import * as v from "valibot";
import type { Attempt, Contest } from "../attempt";
import { clockText } from "../clock";
import { CONTEST, COUNT, COUNTS, MAZE_SOURCE, TIMESTAMP } from "./schemas";

const WIN = v.object({
  ...CONTEST,
  steps: COUNT,
  shortest: COUNT,
  seconds: v.pipe(v.number(), v.minValue(0)),
  hints: COUNT,
  date: TIMESTAMP,
  stars: v.pipe(COUNT, v.maxValue(3)),
  ...MAZE_SOURCE,
  gold: v.optional(COUNT),
  /** Only a chase and a descent have a score. */
  score: v.optional(COUNT),
  /** The round in which a chase ended. */
  round: v.optional(COUNT),
  /** How many floors of a descent were cleared. */
  floors: v.optional(COUNT),
  /** The ghost replays this. */
  run: v.optional(v.object({ moves: COUNTS, times: COUNTS })),
});

export type Win = v.InferOutput<typeof WIN>;

export function decodeWin(json: unknown): Win {
  return v.parse(WIN, json);
}

/** The record of a game that has just ended; undefined if it earned none, or if the computer played any of it. */
export function winOf(game: Attempt): Win | undefined {
  const { contest, clock, hints, isAssisted } = game;
  const result = isAssisted ? undefined : game.result();
  if (!result) return undefined;
  return { ...contest, ...result, seconds: clock.milliseconds / 1000, hints, date: new Date().toISOString() };
}

/** A chase and a lost descent are listed for their points, but they earn no star and are not counted as wins. */
export function countWins(wins: readonly Win[]): number {
  return wins.filter(({ score, stars }) => score === undefined || stars > 0).length;
}

/**
 * Returns less than 0 if `a` is the better win. Points or gold decide first, then floors, then having had
 * no hint, then time.
 */
export function compareWins(a: Win, b: Win): number {
  const points = (win: Win): number => win.score ?? win.gold ?? 0;
  const floors = (win: Win): number => win.floors ?? 0;
  return (
    points(b) - points(a) ||
    floors(b) - floors(a) ||
    Math.sign(a.hints) - Math.sign(b.hints) ||
    a.seconds - b.seconds
  );
}

/** Fog makes a different contest of the same maze. All chases are one contest, as in an arcade. */
export function contestKeyOf({ game, code, fog }: Contest): string {
  if (game === "chase") return game;
  return fog ? `${code} --fog` : code;
}

/** The best win of each contest. */
export function bestWinsByContest(wins: readonly Win[]): Map<string, Win> {
  const bests = new Map<string, Win>();
  for (const win of wins) {
    const best = bests.get(contestKeyOf(win));
    if (!best || compareWins(win, best) < 0) bests.set(contestKeyOf(win), win);
  }
  return bests;
}

export function timeOf(win: Win): string {
  return clockText(Math.round(win.seconds * 1000), true);
}
