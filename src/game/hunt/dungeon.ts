import type { Maze } from "../../core/maze";

/** A count of the traps among some tiles: a number on the floor, or a rune. */
export interface Clue {
  /** Where the count is shown. */
  readonly tile: number;
  readonly count: number;
  /** The tiles that it counts. */
  readonly area: readonly number[];
}

/** A clue that is carved in a wall. It counts the traps in a straight line, as far as the next wall. */
export interface Rune extends Clue {
  readonly direction: number;
}

/** The whole truth about a place to hunt in. As a maze, its walls are the big walls and its goal is the exit. */
export interface Dungeon extends Maze {
  /** By tile, what is really there. Bare floor is `TileKind.Zero`. */
  readonly contents: Uint8Array;
  /** By tile, what shows before the player arrives. */
  readonly shown: Uint8Array;
  readonly runes: readonly Rune[];
  /** The tiles where moss hides any number above zero. */
  readonly moss: ReadonlySet<number>;
}
