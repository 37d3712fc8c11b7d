// A saved game is a journal: a header on the first line, then an entry on each further line. Saving adds
// one short line, so it takes no longer after a million moves than after ten.
import * as v from "valibot";
import { CONTEST, COUNT, COUNTS, TIMESTAMP } from "./schemas";
import { checkVersion, FORMAT_VERSION } from "./store";

const HEADER = v.object({
  ...CONTEST,
  title: v.string(),
  /** What it takes to set the game up before its first move. Each kind of game has its own. */
  setup: v.unknown(),
});

const ENTRY = v.object({
  date: TIMESTAMP,
  /** The moves made since the entry before, and their times. */
  moves: COUNTS,
  times: COUNTS,
  steps: COUNT,
  milliseconds: COUNT,
  hints: COUNT,
  isAssisted: v.boolean(),
  /** Anything else that cannot be worked out from the moves. Each kind of game has its own. */
  progress: v.optional(v.unknown()),
});

export type JournalHeader = v.InferOutput<typeof HEADER>;
export type JournalEntry = v.InferOutput<typeof ENTRY>;

export interface Journal {
  readonly header: JournalHeader;
  /** There is at least one, and the oldest comes first. */
  readonly entries: readonly JournalEntry[];
}

export function journalText({ header, entries }: Journal): string {
  return [{ version: FORMAT_VERSION, ...header }, ...entries].map(journalLine).join("");
}

export function journalLine(json: object): string {
  return `${JSON.stringify(json)}\n`;
}

export function parseJournal(text: string): Journal {
  const [first, ...rest] = wholeLines(text);
  return journalOf(first, rest);
}

/** The header and the last entry alone, which is all that a list of games needs. */
export function parseSummary(text: string): Journal {
  const [first, ...rest] = wholeLines(text);
  return journalOf(first, rest.slice(-1));
}

/** Joins the moves of all the entries into one entry, which takes its other fields from the last. */
export function mergeEntries(entries: readonly JournalEntry[]): JournalEntry {
  const moves = entries.flatMap((entry) => entry.moves);
  return { ...entries[entries.length - 1], moves, times: entries.flatMap((entry) => entry.times) };
}

/** A crash can cut the last line short. The lines before it are a whole game, a moment older. */
function wholeLines(text: string): string[] {
  const lines = text.split("\n").filter((line) => line.trim() !== "");
  return isJson(lines[lines.length - 1]) ? lines : lines.slice(0, -1);
}

function isJson(text: string): boolean {
  return v.is(v.pipe(v.string(), v.parseJson()), text);
}

function journalOf(first: string, rest: string[]): Journal {
  const header = v.parse(HEADER, checkVersion(JSON.parse(first)));
  if (rest.length === 0) throw new Error("The journal has no entries.");
  return { header, entries: rest.map((line) => v.parse(ENTRY, JSON.parse(line))) };
}
