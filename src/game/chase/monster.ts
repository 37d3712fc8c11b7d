import { DOWN, neighbourOf, SIDES } from "../../core/directions";
import { FLOOR } from "../../core/grid";
import type { Corridors } from "./corridors";
import { flee, HABITS } from "./habits";
import { Mover } from "./mover";
import { PLAYER_SPEED } from "./player";
import type { MonsterKind } from "./rounds";
import { ticksIn } from "./ticks";

/** Only a hunting monster is dangerous, and only a scared one can be eaten. */
export type Mood = "hunting" | "scared" | "asleep";

/** Each monster's full speed, as a share of the player's. The less a monster thinks, the faster it runs. */
const TOP_SPEEDS: Record<MonsterKind, number> = { astar: 0.92, greedy: 1.1, seer: 0.92, lefty: 1.15 };
const SCARED_SPEED = PLAYER_SPEED / 2;
const SLEEP_TICKS = ticksIn(5);
const DAZED_TICKS = ticksIn(0.5);
/** A monster with nowhere to go thinks again after this long. */
const STUCK_TICKS = 3;
/** No monster wakes while the player is within this many tiles. */
const WAKING_DISTANCE = 4;

export class Monster extends Mover {
  mood: Mood = "hunting";
  /** The tiles that it means to walk. */
  plan: readonly number[] = [];
  /** The ticks until it next moves. */
  private wait = 0;

  constructor(
    private readonly corridors: Corridors,
    readonly kind: MonsterKind,
    readonly home: number,
  ) {
    super(corridors, home, DOWN);
  }

  /** `pace` is a percentage of its full speed. */
  move(player: Mover, pace: number): void {
    if (this.wait > 0) this.wait--;
    else if (this.mood !== "asleep") this.advance(this.speedAt(pace), () => this.setOff(player));
    else if (this.distanceTo(player) > WAKING_DISTANCE) this.mood = "hunting";
  }

  /** Plans from the tile that it is on or, between two tiles, from the one that it is bound for. */
  think(player: Mover): void {
    const habit = this.mood === "scared" ? flee : HABITS[this.kind];
    const from = new Mover(this.grid, this.progress > 0 ? this.ahead : this.tile, this.heading);
    this.plan = habit(this.corridors, from, player);
  }

  sendHome(): void {
    this.placeOn(this.home, SLEEP_TICKS);
    this.mood = "asleep";
    this.heading = DOWN;
  }

  /** A wall has landed on `tile`. A monster that was on it, or stepping onto it, is knocked back. */
  bounceOff(tile: number, player: Mover): void {
    if (this.tile === tile) {
      const isRefuge = (next: number): boolean =>
        this.grid.tiles[next] === FLOOR && next !== player.nearestTile;
      const neighbours = SIDES.map((side) => neighbourOf(this.grid, tile, side));
      this.placeOn([this.previous, ...neighbours].find(isRefuge)!, DAZED_TICKS);
    } else if (this.progress > 0 && this.ahead === tile) this.placeOn(this.tile, DAZED_TICKS);
  }

  private placeOn(tile: number, wait: number): void {
    this.previous = this.tile = tile;
    this.progress = 0;
    this.plan = [];
    this.wait = Math.max(this.wait, wait);
  }

  private speedAt(pace: number): number {
    return this.mood === "scared"
      ? SCARED_SPEED
      : Math.round((PLAYER_SPEED * TOP_SPEEDS[this.kind] * pace) / 100);
  }

  private setOff(player: Mover): boolean {
    this.think(player);
    const heading = SIDES.find((side) => neighbourOf(this.grid, this.tile, side) === this.plan[1]);
    if (heading === undefined) this.wait = STUCK_TICKS;
    else this.heading = heading;
    return heading !== undefined;
  }
}
