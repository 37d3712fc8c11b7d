import { tileAt } from "../../core/grid";
import { goalTilesOf, type Maze } from "../../core/maze";

/** A move is either one of the four directions, from 0 to 3, or a wait. */
export const WAIT = 4;

/** A maze with things in it. It never changes; what a player changes is in a `State`. */
export interface Level extends Maze {
  /** By tile, its symbol in the level's text. */
  readonly symbols: readonly string[];
  /** For each symbol other than wall and floor, the tiles that hold it, in reading order. */
  readonly tilesBySymbol: ReadonlyMap<string, readonly number[]>;
  /** The mechanics whose symbols appear in it. */
  readonly mechanics: readonly Mechanic[];
  /** By tile, the mechanic that governs it, if any does. */
  readonly mechanicAt: readonly (Mechanic | undefined)[];
  readonly exits: ReadonlySet<number>;
  /**
   * Floors lie side by side, the lowest on the left. The same spot one floor up is this many columns to the
   * right.
   */
  readonly floorSpacing: number;
  readonly name?: string;
  /** One line of advice from its maker. */
  readonly tip?: string;
  /** In a dark level, how many tiles the lantern lights at the start. */
  readonly lantern?: number;
}

/** Everything in a level that a move can change. Each set of things is a number with one bit for each thing. */
export interface State {
  readonly tile: number;
  /** A map may hold hundreds of gems, which is more bits than a plain number has. */
  readonly gems: bigint;
  readonly keys: number;
  readonly fallenBridges: number;
  readonly minotaurs: readonly number[];
}

/** Something that happened at `tile` during a move. */
export interface LevelEvent {
  readonly kind: Travel | "gem" | "key" | "door" | "exit" | "collapse" | "minotaur" | "capture";
  readonly tile: number;
}

/** The ways in which the player comes to a tile. */
export type Travel = "walk" | "slide" | "portal" | "stairs" | "fall";

/** A move under way, which the mechanics act on. */
export interface Turn {
  /** A copy of the state before the move, which becomes the state after it. */
  readonly state: { -readonly [Field in keyof State]: State[Field] };
  readonly events: LevelEvent[];
  /** A mechanic sets this to carry the player one more tile in the same direction. */
  slides: boolean;
}

/** One rule of the game. `step` calls whichever of the hooks it has. */
export interface Mechanic {
  /** The symbols that bring it into a level. It governs their tiles. */
  readonly symbols: string;
  /** Whether it governs the exits too. */
  readonly governsExits?: boolean;
  /** Finds a mistake in how a level uses the symbols. */
  findMistake?(level: Level): Mistake | undefined;
  /** Whether it stops the player from stepping to the neighbour `to`. It governs one of the two tiles. */
  blocks?(level: Level, state: State, to: number): boolean;
  /** The player is about to leave a tile that it governs. */
  onLeave?(level: Level, turn: Turn): void;
  /** The player has walked or slid onto a tile that it governs. */
  onEnter?(level: Level, turn: Turn): void;
}

export interface Mistake {
  readonly tile: number;
  readonly problem: string;
}

export function isLevel(maze: Maze): maze is Level {
  return "mechanics" in maze && (maze as Level).symbols.length > 0;
}

/** A plain maze is played as a level with nothing in it, which costs nothing however large it is. */
export function asLevel(maze: Maze): Level {
  if (isLevel(maze)) return maze;
  const exits = goalTilesOf(maze);
  return {
    ...maze,
    symbols: [],
    tilesBySymbol: new Map([["E", exits]]),
    mechanics: [],
    mechanicAt: [],
    exits: new Set(exits),
    floorSpacing: maze.stride,
  };
}

const NOWHERE: readonly number[] = [];

export function tilesHolding(level: Level, symbol: string): readonly number[] {
  return level.tilesBySymbol.get(symbol) ?? NOWHERE;
}

/** The bit that stands for the thing on `tile` among all the things with its symbol. */
export function bitOf(level: Level, tile: number): number {
  return 1 << tilesHolding(level, level.symbols[tile]).indexOf(tile);
}

/** The set that holds every thing with this symbol. */
export function allBitsOf(level: Level, symbol: string): number {
  return (1 << tilesHolding(level, symbol).length) - 1;
}

export function startTileOf(level: Level): number {
  return tileAt(level, ...level.start);
}

/** Puts the player on a tile, and reports how they came there. */
export function putPlayer(turn: Turn, kind: Travel, tile: number): void {
  turn.state.tile = tile;
  turn.events.push({ kind, tile });
}
