import { counted, grouped } from "../../core/words";
import { calendarDate } from "../../game/calendar";
import type { ChaseGame } from "../../game/chase/chase-game";
import { compareWins, type Win } from "../../game/saved/wins";
import { commandFor } from "../../game/saved/wording";
import { wrapRow } from "../draw/wrap";
import type { Theme } from "../look/theme";
import { type TextRow, widthOf } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";
import { largeNumber } from "./large-number";
import { MONSTER_PROFILES } from "./words";

/** A finished chase among the earlier ones. */
export interface ChaseResult {
  readonly game: ChaseGame;
  /** The best score before this chase; undefined if it is the first. */
  readonly bestBefore: number | undefined;
  /** Every chase, oldest first, so this one is the last. */
  readonly chases: readonly Win[];
}

const TABLE_LENGTH = 3;
const WIDEST = 56;

/** A first score is not celebrated, as it has beaten nothing. */
export function isNewBest({ game, bestBefore = Infinity }: ChaseResult): boolean {
  return game.chase.score.points > bestBefore;
}

/** The rows of the panel after a chase. The large score counts up as `progress` goes from 0 to 1. */
export function summaryRows(chaseResult: ChaseResult, progress: number, theme: Theme, room: Rect): TextRow[] {
  const { bar } = theme;
  const { score, roundNumber, lastCaughtBy } = chaseResult.game.chase;
  const { name, advice } = MONSTER_PROFILES[lastCaughtBy!];
  const width = Math.min(room.width, WIDEST);
  const wrapped = (...rows: TextRow[]): TextRow[] => rows.flatMap((row) => wrapRow(row, width));

  const isLargeTooWide = widthOf(largeNumber(score.points, theme)[0]) > width;
  const large = isLargeTooWide ? [] : largeNumber(Math.round(score.points * progress), theme);
  const result = wrapped(
    [
      [counted(score.points, "point"), bar.accent],
      [`, round ${roundNumber}`, bar.text],
    ],
    verdictOn(chaseResult, theme),
  );
  const table = chaseResult.chases.length > 1 ? tableOf(chaseResult, theme) : [];
  const lesson = wrapped(
    [
      [
        `${counted(score.daringGems, "daring gem")}, ${counted(score.monstersEaten, "monster")} eaten`,
        bar.text,
      ],
    ],
    [[`Caught by ${name}. ${advice}`, bar.faint]],
  );
  const dare = wrapped(
    [["Dare a friend:", bar.faint]],
    [[commandFor(chaseResult.game.contest)!, bar.strong]],
  );

  const words = [result, table, lesson, dare]
    .filter((rows) => rows.length > 0)
    .flatMap((rows) => [[], ...rows]);
  // The large score only repeats the words, so it is left out where it would make them scroll.
  const withLarge = [[], ...large, ...words];
  const rows = large.length > 0 && withLarge.length <= room.height ? withLarge : words.slice(1);
  return rows.map((row) => centredIn(width, row, theme));
}

function verdictOn({ game, bestBefore }: ChaseResult, { bar }: Theme): TextRow {
  if (bestBefore === undefined) return [["That is now the best to beat.", bar.text]];
  const shortBy = bestBefore - game.chase.score.points;
  if (shortBy < 0) return [[`New best! It was ${grouped(bestBefore)}.`, bar.good]];
  if (shortBy === 0) return [["That equals your best.", bar.good]];
  return [[`${grouped(shortBy)} short of your best, ${grouped(bestBefore)}.`, bar.text]];
}

/** The best few, and this chase wherever it came. */
function tableOf({ chases }: ChaseResult, { bar, selected }: Theme): TextRow[] {
  return chases.toSorted(compareWins).flatMap((win, place): TextRow[] => {
    const isOwn = win === chases.at(-1);
    if (place >= TABLE_LENGTH && !isOwn) return [];
    const line = `${`${place + 1}.`.padStart(3)} ${grouped(win.score ?? 0).padStart(7)}  ${calendarDate(new Date(win.date))} `;
    return [[[line, isOwn ? selected : bar.text]]];
  });
}

function centredIn(width: number, row: TextRow, { bar }: Theme): TextRow {
  const spare = Math.max(0, width - widthOf(row));
  return [[" ".repeat(spare >> 1), bar.text], ...row, [" ".repeat(spare - (spare >> 1)), bar.text]];
}
