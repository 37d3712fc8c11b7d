import { type Level, type LevelEvent, type State, WAIT } from "../level/level";
import { startStateOf, step, tilesCrossed } from "../level/step";
import { Trail } from "./trail";

// An action is one key press or click, which may make many moves. These lists have the numbers that saves
// and ghosts record for up, right, down, left and a wait, as the first move of an action and as a later one.
const BEGINS_ACTION = [0, 1, 2, 3, 10];
const CONTINUES_ACTION = [4, 5, 6, 7, 11];
export const UNDO = 8;
export const WAIT_A_TURN = BEGINS_ACTION[WAIT];

/** Turns moves of the rules into the recorded moves of one action, which one undo takes back together. */
export function asOneAction(moves: readonly number[]): number[] {
  return moves.map((move, at) => (at === 0 ? BEGINS_ACTION : CONTINUES_ACTION)[move]);
}

/** Plays recorded moves on a level. A live game, a saved game and a ghost all use it. */
export class Walk {
  readonly moves: number[] = [];
  readonly trail: Trail;
  /** The state at the start and after each step, less what was undone. */
  readonly states: State[];
  /** For each of those states, how many footsteps the trail had. A slide leaves several. */
  readonly footstepCounts = [1];
  /** What the latest move caused. An undo causes nothing. */
  events: readonly LevelEvent[] = [];
  undoneSteps = 0;
  /** How many steps had been taken when each action began. */
  private readonly actionStarts: number[] = [];

  constructor(private readonly level: Level) {
    this.states = [startStateOf(level)];
    this.trail = new Trail(level, this.position);
  }

  get state(): State {
    return this.states[this.steps];
  }

  get position(): number {
    return this.state.tile;
  }

  get steps(): number {
    return this.states.length - 1;
  }

  /** Returns false, and changes nothing, for a move that the rules refuse or an undo at the start. */
  apply(move: number): boolean {
    const moved = move === UNDO ? this.undo() : this.takeStep(move);
    if (moved) this.moves.push(move);
    return moved;
  }

  private takeStep(recorded: number): boolean {
    const move = Math.max(BEGINS_ACTION.indexOf(recorded), CONTINUES_ACTION.indexOf(recorded));
    const outcome = move >= 0 && step(this.level, this.state, move);
    if (!outcome) return false;
    if (BEGINS_ACTION.includes(recorded)) this.actionStarts.push(this.steps);
    for (const tile of tilesCrossed(outcome)) this.trail.stepOn(tile);
    this.states.push(outcome.state);
    this.footstepCounts.push(this.trail.footsteps.length);
    this.events = outcome.events;
    return true;
  }

  /** Takes back one key press or click, however many steps it made. */
  private undo(): boolean {
    if (this.steps === 0) return false;
    const kept = this.actionStarts.pop() ?? 0;
    this.undoneSteps += this.steps - kept;
    this.states.length = this.footstepCounts.length = kept + 1;
    this.trail.rewindTo(this.footstepCounts[kept]);
    this.events = [];
    return true;
  }
}
