import { FLOOR, type Grid, WALL } from "../../core/grid";
import { distancesFrom } from "../../solve/distances";
import type { Arena } from "./arena";
import type { RoundEvent } from "./events";
import { Monster } from "./monster";
import { neighbourOf } from "./mover";
import { type Ground, Player } from "./player";
import { ticksIn } from "./ticks";

/**
 * The player and a monster touch when they are nearer than this many tiles. No two of them close by
 * twice as much in one move, so they cannot pass through each other between one check and the next.
 */
const TOUCHING = 0.6;
/** A gem is daring when a hunting monster is within this many steps of it. */
const DARING_STEPS = 4;
const WALL_TICKS = ticksIn(4);
/** The monsters gain a percent of their full speed this often, so that no round can be sat out. */
const HURRY_TICKS = ticksIn(5);
const FASTEST_PACE = 120;

/** One maze being played: who is where, and what is left to take. */
export class Round implements Ground {
  /** The arena's corridors, less the tile under any dropped wall. */
  readonly grid: Grid;
  readonly gems: Set<number>;
  readonly powerGems: Set<number>;
  player!: Player;
  monsters!: readonly Monster[];
  droppedWall: { readonly tile: number; ticksLeft: number } | undefined;
  /** The ticks until the monsters are no longer scared. */
  powerLeft = 0;
  /** The ticks played in this round, over all lives. */
  age = 0;
  private ageAtStart = 0;

  constructor(
    readonly arena: Arena,
    private readonly report: (event: RoundEvent) => void,
  ) {
    this.grid = { ...arena.grid, tiles: arena.grid.tiles.slice() };
    this.gems = new Set(arena.gems);
    this.powerGems = new Set(arena.powerGems);
    this.takePlaces();
  }

  get isExitOpen(): boolean {
    return this.gems.size === 0;
  }

  /** Puts everyone where they began. Gems that were taken stay taken. */
  takePlaces(): void {
    const { start, plan, homes } = this.arena;
    this.removeWall();
    this.powerLeft = 0;
    this.ageAtStart = this.age;
    this.player = new Player(this.grid, start, this);
    this.monsters = plan.monsters.map((kind, place) => new Monster(this.grid, kind, homes[place]));
    for (const monster of this.monsters) monster.think(this.player);
  }

  /** Moves everyone once. It stops short at the moment when the player escapes or is caught. */
  tick(): void {
    this.age++;
    this.runTimers();
    this.player.move();
    const tile = this.player.nearestTile;
    if (tile === this.arena.exit) return this.report({ type: "escaped", tile });
    this.pickUp(tile);
    if (this.settleMeetings()) return;
    const pace = this.arena.plan.pace + Math.floor((this.age - this.ageAtStart) / HURRY_TICKS);
    for (const monster of this.monsters) monster.move(this.player, Math.min(pace, FASTEST_PACE));
    this.settleMeetings();
  }

  /** Only one dropped wall stands at a time, so a held key wastes none. */
  get canDropWall(): boolean {
    const { behind, nearestTile } = this.player;
    return !this.droppedWall && behind !== nearestTile && this.grid.tiles[behind] === FLOOR;
  }

  dropWall(): void {
    const tile = this.player.behind;
    this.grid.tiles[tile] = WALL;
    this.droppedWall = { tile, ticksLeft: WALL_TICKS };
    for (const monster of this.monsters) {
      monster.bounceOff(tile, this.player);
      monster.think(this.player);
    }
    this.report({ type: "wall dropped", tile });
  }

  allows(tile: number, direction: number): boolean {
    const next = neighbourOf(this.grid, tile, direction);
    return next === this.arena.exit ? this.isExitOpen : this.grid.tiles[next] === FLOOR;
  }

  land(): void {}

  private pickUp(tile: number): void {
    if (this.gems.delete(tile)) {
      this.report({ type: "gem", tile, isDaring: this.isHunterNear(tile) });
      if (this.isExitOpen) this.report({ type: "exit opened", tile: this.arena.exit });
    }
    if (this.powerGems.delete(tile)) {
      this.powerLeft = this.arena.plan.powerTicks;
      for (const monster of this.monsters) if (monster.mood === "hunting") monster.mood = "scared";
      this.report({ type: "power", tile });
    }
  }

  private isHunterNear(tile: number): boolean {
    const steps = distancesFrom(this.grid, [tile]);
    return this.monsters.some(
      ({ mood, nearestTile }) =>
        mood === "hunting" && steps[nearestTile] >= 0 && steps[nearestTile] <= DARING_STEPS,
    );
  }

  private runTimers(): void {
    if (this.droppedWall && --this.droppedWall.ticksLeft === 0) this.removeWall();
    if (this.powerLeft > 0 && --this.powerLeft === 0) {
      for (const monster of this.monsters) if (monster.mood === "scared") monster.mood = "hunting";
    }
  }

  private removeWall(): void {
    if (this.droppedWall) this.grid.tiles[this.droppedWall.tile] = FLOOR;
    this.droppedWall = undefined;
  }

  /** Returns true if the player is caught. */
  private settleMeetings(): boolean {
    for (const monster of this.monsters) {
      if (monster.mood === "asleep" || monster.distanceTo(this.player) >= TOUCHING) continue;
      const type = monster.mood === "hunting" ? "caught" : "ate";
      this.report({ type, monster: monster.kind, tile: this.player.nearestTile });
      if (type === "caught") return true;
      monster.sendHome();
    }
    return false;
  }
}
