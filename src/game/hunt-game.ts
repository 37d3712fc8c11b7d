import { FLOOR } from "../core/grid";
import { solve } from "../solve/solve";
import { Clock } from "./clock";
import { Hunt, LIVES } from "./hunt/hunt";
import type { Level } from "./hunt/level";
import type { HuntEvent } from "./hunt/moves";
import { Sight } from "./hunt/sights";
import { starsAfterHints } from "./play/debrief";

/** A hunt, with the clock and the help that its score depends on. */
export class HuntGame {
  readonly hunt: Hunt;
  clock = new Clock();
  hints = 0;
  /** Whether the computer has played any of it. */
  isAssisted = false;

  constructor(level: Level, moves?: readonly number[]) {
    this.hunt = new Hunt(level, moves);
  }

  /** One for getting out, one for all the gold and one for all three lives. */
  get stars(): number {
    const { outcome, gold, totalGold, lives } = this.hunt;
    if (outcome !== "won" || this.isAssisted) return 0;
    return starsAfterHints(1 + Number(gold === totalGold) + Number(lives === LIVES), this.hints);
  }

  /** The steps to the exit for someone who knew every trap and had every tool. */
  get shortest(): number {
    const { level } = this.hunt;
    const tiles = level.tiles.map((tile, at) => Number(tile === FLOOR && level.contents[at] !== Sight.Trap));
    return solve({ ...level, tiles }, { diagonal: true }).steps;
  }

  move(move: number): HuntEvent[] {
    const events = this.hunt.apply(move);
    if (this.hunt.outcome !== "playing") this.clock.stop();
    else if (this.hunt.moves.length > 0) this.clock.start();
    return events;
  }

  /** As in a maze, help already had still counts, and so does having been shown the traps. */
  restarted(): HuntGame {
    const wasShown = this.isAssisted || this.hunt.outcome === "lost";
    return Object.assign(new HuntGame(this.hunt.level), { hints: Math.max(this.hints, Number(wasShown)) });
  }
}
