import type { RoundEvent } from "./events";
import type { Round } from "./round";
import { ticksIn, TICKS_PER_SECOND } from "./ticks";

const GEM_POINTS = 10;
const DARING_FACTOR = 3;
const POWER_POINTS = 50;
const FIRST_MONSTER_POINTS = 200;
const ROUND_POINTS = 250;
const POINTS_A_SECOND_SAVED = 20;
const SECONDS_FOR_A_ROUND = 60;
const LONGEST_STREAK = 5;
/** A streak goes on while each gem comes within this long of the one before. */
export const STREAK_TICKS = ticksIn(2);

export class ChaseScore {
  points = 0;
  /** The ticks in which the next gem must be taken for the streak to go on. */
  streakLeft = 0;
  /** What the last gem was multiplied by; 0 when there is no streak. */
  streak = 0;
  daringGems = 0;
  monstersEaten = 0;
  /** What the last escape earned. */
  lastBonus = { forRound: 0, forTime: 0 };
  private nextMonsterPoints = FIRST_MONSTER_POINTS;

  tick(): void {
    if (this.streakLeft > 0 && --this.streakLeft === 0) this.streak = 0;
  }

  /** Returns the points that the event earned. */
  add(event: RoundEvent, round: Round): number {
    const points = this.applyEvent(event, round);
    this.points += points;
    return points;
  }

  private applyEvent(event: RoundEvent, round: Round): number {
    switch (event.kind) {
      case "gem":
        this.streak = Math.min(this.streak + 1, LONGEST_STREAK);
        this.streakLeft = STREAK_TICKS;
        if (event.isDaring) this.daringGems++;
        return GEM_POINTS * this.streak * (event.isDaring ? DARING_FACTOR : 1);
      case "power":
        this.nextMonsterPoints = FIRST_MONSTER_POINTS;
        return POWER_POINTS;
      case "eat":
        this.monstersEaten++;
        this.nextMonsterPoints *= 2;
        return this.nextMonsterPoints / 2;
      case "capture":
        this.streak = this.streakLeft = 0;
        return 0;
      case "escape": {
        this.streak = this.streakLeft = 0;
        const secondsSaved = Math.max(0, SECONDS_FOR_A_ROUND - Math.floor(round.age / TICKS_PER_SECOND));
        this.lastBonus = {
          forRound: ROUND_POINTS * round.arena.plan.number,
          forTime: POINTS_A_SECOND_SAVED * secondsSaved,
        };
        return this.lastBonus.forRound + this.lastBonus.forTime;
      }
      default:
        return 0;
    }
  }
}
