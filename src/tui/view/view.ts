import type { Movement } from "../keys";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";

/** A way of showing a game, which also settles what the movement keys and the mouse point at. */
export interface View {
  draw(canvas: Canvas, theme: Theme, area: Rect): void;
  /** Draws the whole maze in a frame, as far as the player knows it. */
  drawMap(canvas: Canvas, theme: Theme, area: Rect): void;
  /** Returns true if the key was one of the view's own, such as a zoom or a turn. */
  press(key: string): boolean;
  /** The direction in the maze that a movement key stands for. */
  movementOf(key: string): Movement | undefined;
  /** The tiles under a cell of the screen: two with half blocks, and none off the maze. */
  tilesAt(column: number, row: number): number[];
  /** Returns the milliseconds until the view wants another frame, or Infinity. */
  tick?(): number;
  /** Told of each move that the game makes by itself, as there may be several between two frames. */
  followMove?(): void;
  /** The most moves a second that the eye can follow in this view. */
  readonly fastestPace?: number;
}
