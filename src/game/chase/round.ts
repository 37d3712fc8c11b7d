import { neighbourOf } from "../../core/directions";
import { FLOOR } from "../../core/grid";
import { distancesFrom } from "../../solve/distances";
import { type LevelEvent, tilesHolding, startTileOf, type State, type Turn } from "../level/level";
import { GEM } from "../level/mechanics/gems";
import { canEnter, enter, isWon, startStateOf } from "../level/step";
import { type Thing, thingAt } from "../level/things";
import type { Arena } from "./arena";
import { Corridors } from "./corridors";
import type { RoundEvent } from "./events";
import { Monster } from "./monster";
import { Player } from "./player";
import { ticksIn } from "./ticks";

/**
 * The player and a monster touch when they are nearer than this many tiles. No move is half as long,
 * and every move is followed by a check, so they cannot pass through each other.
 */
const TOUCHING = 0.6;
/** A gem is daring when a hunting monster is within this many steps of it. */
const DARING_STEPS = 4;
const WALL_TICKS = ticksIn(4);
/** The monsters gain 1% of their full speed this often, so that nobody can circle a block for ever. */
const HURRY_TICKS = ticksIn(5);
const FASTEST_PACE = 120;

/** One maze being played: who is where, and what is left to take. */
export class Round {
  /** The arena's corridors, less the tile under any dropped wall. */
  readonly corridors: Corridors;
  readonly powerGems: Set<number>;
  /** The gems and keys taken, as the campaign's rules keep them. */
  state: State;
  player!: Player;
  monsters!: readonly Monster[];
  droppedWall: { readonly tile: number; ticksLeft: number } | undefined;
  /** The ticks until the monsters are no longer scared. */
  powerLeft = 0;
  /** The ticks played in this round, over all lives. */
  age = 0;
  /** How many tiles the player has entered. */
  steps = 0;
  private ageAtStart = 0;

  constructor(
    readonly arena: Arena,
    private readonly report: (event: RoundEvent) => void,
  ) {
    this.corridors = new Corridors(arena.corridors);
    this.powerGems = new Set(arena.powerGems);
    this.state = startStateOf(arena.level);
    this.takePlaces();
  }

  get gemsLeft(): number {
    return tilesHolding(this.arena.level, GEM).filter((tile) => this.thingAt(tile) === "gem").length;
  }

  /** Only one dropped wall stands at a time, so a held key wastes none. */
  get canDropWall(): boolean {
    const { behind, nearestTile } = this.player;
    return !this.droppedWall && behind !== nearestTile && this.corridors.tiles[behind] === FLOOR;
  }

  thingAt(tile: number): Thing | undefined {
    return thingAt(this.arena.level, this.state, tile);
  }

  /** Whether the player could go from `tile` to its neighbour in `direction`. */
  hasWay(tile: number, direction: number): boolean {
    const next = neighbourOf(this.corridors, tile, direction);
    return next !== this.droppedWall?.tile && canEnter(this.arena.level, { ...this.state, tile }, next);
  }

  /** Puts everyone where they began. What was taken stays taken. */
  takePlaces(): void {
    const { level, plan, homes } = this.arena;
    this.removeWall();
    this.powerLeft = 0;
    this.ageAtStart = this.age;
    this.state = { ...this.state, tile: startTileOf(level) };
    this.player = new Player(level, this.state.tile, (tile, direction) => this.hasWay(tile, direction));
    this.monsters = plan.monsters.map((kind, place) => new Monster(this.corridors, kind, homes[place]));
    for (const monster of this.monsters) monster.think(this.player);
  }

  /** Moves everyone once. It stops short at the moment when the player escapes or is caught. */
  tick(): void {
    this.age++;
    this.runTimers();
    this.player.move();
    while (this.state.tile !== this.player.nearestTile) this.enterTile(this.player.nearestTile);
    if (isWon(this.arena.level, this.state)) return this.report({ kind: "escape", tile: this.state.tile });
    if (this.settleMeetings()) return;
    const pace = this.arena.plan.pace + Math.floor((this.age - this.ageAtStart) / HURRY_TICKS);
    for (const monster of this.monsters) monster.move(this.player, Math.min(pace, FASTEST_PACE));
    this.settleMeetings();
  }

  dropWall(): void {
    const tile = this.player.behind;
    this.corridors.shut(tile);
    this.droppedWall = { tile, ticksLeft: WALL_TICKS };
    for (const monster of this.monsters) {
      monster.bounceOff(tile, this.player);
      monster.think(this.player);
    }
    this.report({ kind: "wall", tile });
  }

  private enterTile(tile: number): void {
    const turn: Turn = { state: { ...this.state }, events: [], slides: false };
    enter(this.arena.level, turn, tile);
    this.state = turn.state;
    this.steps++;
    this.player.isOnIce = turn.slides;
    for (const event of turn.events) this.follow(event);
    if (this.powerGems.delete(tile)) {
      this.powerLeft = this.arena.plan.powerTicks;
      for (const monster of this.monsters) if (monster.mood === "hunting") monster.mood = "scared";
      this.report({ kind: "power", tile });
    }
  }

  private follow({ kind, tile }: LevelEvent): void {
    if (kind === "portal") this.player.emergeFrom(tile);
    if (kind === "gem") this.report({ kind, tile, isDaring: this.isHunterNear(tile) });
    if (kind === "portal" || kind === "key" || kind === "door" || kind === "exit")
      this.report({ kind, tile });
  }

  private isHunterNear(tile: number): boolean {
    const distances = distancesFrom(this.corridors, [tile]);
    return this.monsters
      .filter(({ mood }) => mood === "hunting")
      .some(({ nearestTile }) => distances[nearestTile] <= DARING_STEPS);
  }

  private runTimers(): void {
    if (this.droppedWall && --this.droppedWall.ticksLeft === 0) this.removeWall();
    if (this.powerLeft > 0 && --this.powerLeft === 0) {
      for (const monster of this.monsters) if (monster.mood === "scared") monster.mood = "hunting";
    }
  }

  private removeWall(): void {
    if (this.droppedWall) this.corridors.open(this.droppedWall.tile);
    this.droppedWall = undefined;
  }

  /** Deals with each monster that touches the player. Returns true if the player is caught. */
  private settleMeetings(): boolean {
    for (const monster of this.monsters) {
      if (monster.mood === "asleep" || monster.distanceTo(this.player) >= TOUCHING) continue;
      const kind = monster.mood === "hunting" ? "capture" : "eat";
      this.report({ kind, monster: monster.kind, tile: this.player.nearestTile });
      if (kind === "capture") return true;
      monster.sendHome();
    }
    return false;
  }
}
