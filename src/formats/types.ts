import type { Grid, Point } from "../core/grid";
import type { Ends } from "../core/maze";

/** The content of a file. */
export type Input = string | Uint8Array;

/** What the user says about how to read a text file. */
export interface TextOptions extends Ends {
  /** Characters, or values with commas between them. */
  readonly wall?: string;
  readonly weighted?: boolean;
  readonly cost?: ReadonlyMap<string, number>;
}

/** What the user says about how to read a picture. */
export interface PictureHints {
  /** Whether the walls are dark or light. */
  readonly wall?: string;
  /** Whether each pixel is a tile, whatever the picture looks like. */
  readonly asMap?: boolean;
}

/** What a reader finds in a file, before the ends are settled. */
export interface Reading {
  readonly grid: Grid;
  /** Tiles marked as start and as goal; either may be empty. */
  readonly starts: readonly Point[];
  readonly goals: readonly Point[];
  /** The things to collect, in a .ber map. */
  readonly gems?: readonly Point[];
  readonly readAs: string;
}

/** What a writer draws over a maze, and how. */
export interface DrawOptions {
  /** The tiles of a route, from start to goal. A step may be diagonal. */
  readonly route?: Int32Array;
  /** Indexed by tile: non-zero where a search looked. */
  readonly explored?: Uint8Array;
  /** `blocks`: colour it for a terminal. */
  readonly colour?: boolean;
  /** Pictures: pixels from one wall to the next. */
  readonly scale?: number;
  /** Pictures: the thickness of a wall in pixels. */
  readonly wallWidth?: number;
  /** The formats that are slow for a huge maze call this now and then. */
  readonly onProgress?: (done: number, total: number) => void;
}
