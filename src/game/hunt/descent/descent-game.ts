import { Attempt, type Contest, type Result } from "../../attempt";
import { type Choice, Descent } from "./descent";
import { actionNumbered, numberOfAction } from "./saved-actions";
import { floorsCleared, type DescentScore, scoreOf, starsOfDescent } from "./score";
import type { Hunt } from "../hunt";
import { givesSecretAway, type HuntEvent, wasBlocked } from "../moves";

/** Knowing a floor from an earlier try counts as this many hints, which takes back most of its points. */
const HINTS_PER_FLOOR_SEEN = 2;

const CODE_PREFIX = "descent:";

/** The seed of the descent that a score or a save belongs to. */
export function descentSeedOf({ code }: Contest): string {
  return code.slice(CODE_PREFIX.length);
}

/** A descent, with the clock and the help that its score depends on. */
export class DescentGame extends Attempt {
  readonly descent: Descent;
  readonly contest: Contest;
  readonly title = "Descent";

  constructor(seed: number, moves: readonly number[] = []) {
    super();
    this.descent = Descent.replay(seed, moves.map(actionNumbered));
    this.contest = { game: "descent", code: CODE_PREFIX + seed, fog: false };
  }

  get hunt(): Hunt {
    return this.descent.hunt;
  }

  get moves(): readonly number[] {
    return this.descent.actions.map(numberOfAction);
  }

  get steps(): number {
    return this.descent.floors.reduce((steps, { hunt }) => steps + hunt.steps, 0);
  }

  get isOver(): boolean {
    return this.descent.outcome !== "playing";
  }

  override get hasSecret(): boolean {
    return true;
  }

  /** The first floor is a lesson, so having seen it costs nothing. */
  override get hintsForAnotherTry(): number {
    return this.hints + HINTS_PER_FLOOR_SEEN * (this.descent.floors.length - 1);
  }

  get score(): DescentScore {
    return scoreOf(this.descent, this.hints);
  }

  get stars(): number {
    return this.isAssisted ? 0 : starsOfDescent(this.descent, this.score.total);
  }

  /** A run that ends early has a score too. */
  result(): Result & { score: number; floors: number } {
    const { steps, stars, score, descent } = this;
    return { steps, shortest: 0, stars, score: score.total, floors: floorsCleared(descent) };
  }

  protected fromStart(): DescentGame {
    return new DescentGame(this.descent.seed);
  }

  /** A free hint is saved at once too, since the floor has only so many. */
  takeHint(): void {
    if (this.descent.takeHint()) this.countHint();
    else this.onChange?.("now");
  }

  move(move: number): HuntEvent[] {
    const events = this.descent.move(move);
    if (!wasBlocked(events)) this.afterMove(givesSecretAway(events) ? "now" : "soon");
    // The player may take as long as they like over the choices between floors.
    if (this.descent.landing) this.clock.stop();
    return events;
  }

  choose(choice: Choice): void {
    if (this.descent.choose(choice)) this.onChange?.("now");
  }
}
