import { buildLevel } from "../level/build";
import { MECHANICS, type RuleName } from "../level/mechanics";
import { WATER } from "../level/mechanics/bridges";
import { DIVIDER } from "../level/mechanics/floors";
import { LevelSolver, TooManyStatesError } from "../level/solver";
import { startStateOf } from "../level/step";
import { Candidate } from "./candidate";
import type { LevelDraft } from "./draft";

/** A level with more states is thrown away, so that a hint in a made level is always quick. */
const MOST_STATES = 4000;

/** What the solver made of one drawing. */
interface Trial {
  /** The fewest moves that win. There are none if no moves do, or if the search gave up. */
  readonly moves?: readonly number[];
  readonly hasTooManyStates: boolean;
  readonly tileCount: number;
  readonly statesExpanded: number;
}

/** Solves drafts, and counts the work that this takes. */
export class Judge {
  /** The tiles and states looked at so far, which is a measure of time that is the same on every machine. */
  work = 0;
  /** Random changes often lead to a drawing that has been tried before. */
  private readonly trials = new Map<string, Trial>();

  /** Returns undefined if the draft cannot be won, or has too many states. */
  consider(draft: LevelDraft): Candidate | undefined {
    const { moves, tileCount } = this.trialOf(draft.text);
    if (!moves) return undefined;
    // This pays for rating the candidate.
    this.work += tileCount;
    return new Candidate(draft, moves);
  }

  /** Whether the level has another par, or no way at all, once the rule's things are bare floor. */
  matters(rule: RuleName, { draft, par }: Candidate): boolean {
    // The dark changes what the player knows, which no solver can measure.
    if (rule === "dark") return true;
    let { text } = draft;
    for (const symbol of MECHANICS[rule].symbols) {
      if (symbol !== WATER && symbol !== DIVIDER) text = text.replaceAll(symbol, " ");
    }
    const { moves, hasTooManyStates } = this.trialOf(text);
    return !hasTooManyStates && moves?.length !== par;
  }

  /** A repeated trial counts in full, because the work decides when the maker stops, and so what a code makes. */
  private trialOf(text: string): Trial {
    const trial = this.trials.get(text) ?? runTrial(text);
    this.trials.set(text, trial);
    this.work += trial.tileCount + trial.statesExpanded;
    return trial;
  }
}

function runTrial(text: string): Trial {
  const level = buildLevel(text.split("\n"));
  const tileCount = level.tiles.length;
  let solver: LevelSolver | undefined;
  try {
    solver = new LevelSolver(level);
    const moves = solver.solve(startStateOf(level), MOST_STATES);
    return { moves, hasTooManyStates: false, tileCount, statesExpanded: solver.expanded };
  } catch (error) {
    if (!(error instanceof TooManyStatesError)) throw error;
    return { hasTooManyStates: true, tileCount, statesExpanded: solver?.expanded ?? 0 };
  }
}
