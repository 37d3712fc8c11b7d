import { FLOOR } from "../../core/grid";
import { solve } from "../../solve/solve";
import { Attempt, type Contest, type Result } from "../attempt";
import { Hunt } from "./hunt";
import { HUNT_LIVES } from "./kit";
import type { HuntLevel } from "./level";
import { givesSecretAway, type HuntEvent, wasBlocked } from "./moves";
import { TileKind } from "./tile-kinds";
import { starsAfterHints } from "../stars";

/** A hunt, with the clock and the help that its score depends on. */
export class HuntGame extends Attempt {
  readonly hunt: Hunt;
  readonly contest: Contest;
  /** The tiles that hints have pointed to. Seeing one of those hints again is free. */
  hintedTiles = new Set<number>();

  constructor(
    readonly level: HuntLevel,
    moves?: readonly number[],
  ) {
    super();
    this.hunt = new Hunt(level, moves);
    this.contest = { game: "hunt", code: level.code, fog: false };
  }

  get title(): string {
    return `Hunt, ${this.level.recipe.difficulty}`;
  }

  get moves(): readonly number[] {
    return this.hunt.moves;
  }

  get steps(): number {
    return this.hunt.steps;
  }

  get isOver(): boolean {
    return this.hunt.outcome !== "playing";
  }

  override get hasSecret(): boolean {
    return true;
  }

  /** A sprung trap gives its place away, and so do the computer's play and the ending, which shows them all. */
  override get hintsForAnotherTry(): number {
    return this.hints + Number(this.hunt.lives < HUNT_LIVES || this.isAssisted || this.isOver);
  }

  /** There is a star for getting out, one for all the gold and one for all three lives. */
  get stars(): number {
    const { outcome, gold, totalGold, lives } = this.hunt;
    if (outcome !== "won" || this.isAssisted) return 0;
    return starsAfterHints(1 + Number(gold === totalGold) + Number(lives === HUNT_LIVES), this.hints);
  }

  /** The steps to the exit for someone who knew every trap and had every tool. */
  get shortest(): number {
    const { level } = this;
    const tiles = level.tiles.map((tile, at) =>
      Number(tile === FLOOR && level.contents[at] !== TileKind.Trap),
    );
    return solve({ ...level, tiles }, { diagonal: true }).steps;
  }

  result(): (Result & { gold: number }) | undefined {
    if (this.hunt.outcome !== "won") return undefined;
    return { steps: this.steps, shortest: this.shortest, stars: this.stars, gold: this.hunt.gold };
  }

  protected fromStart(): HuntGame {
    return new HuntGame(this.level);
  }

  takeHint(tile: number): void {
    if (this.hintedTiles.has(tile)) return;
    this.hintedTiles.add(tile);
    this.countHint();
  }

  move(move: number): HuntEvent[] {
    const events = this.hunt.apply(move);
    if (!wasBlocked(events)) this.afterMove(givesSecretAway(events) ? "now" : "soon");
    return events;
  }
}
