import { FRAME_MS } from "../app";
import { type Heading, headingOf } from "../keys";
import type { ViewName } from "../look/names";
import type { Theme } from "../look/theme";
import type { Canvas, Rect } from "../terminal/canvas";
import { Above } from "./above/above";
import type { Board, Effect } from "./board";
import { pictureOf } from "./board-picture";
import { Effects } from "./effects";
import { Glides } from "./glides";
import { drawFramedMap } from "./overlays";
import type { View } from "./view";

/** Shows a game's board, from above or in first person, and animates what changes in it. */
export class BoardView implements View {
  private readonly above = new Above();
  private readonly glides = new Glides();
  private readonly effects = new Effects();

  /** `settings` holds the choice of view, which outlasts any one game. */
  constructor(
    private readonly board: () => Board,
    private readonly settings: { viewName: ViewName },
  ) {}

  draw(canvas: Canvas, theme: Theme, area: Rect): void {
    const now = performance.now();
    const board = this.board();
    this.glides.follow(board, now);
    const shown = theme.isPainted ? this.glides.applyTo(board, now) : board;
    this.above.draw(canvas, theme, area, shown, this.effects.runningAt(now));
  }

  drawMap(canvas: Canvas, theme: Theme, area: Rect): void {
    drawFramedMap(canvas, theme, area, pictureOf(this.board(), theme, true));
  }

  press(key: string): boolean {
    this.followMove();
    return this.above.press(key);
  }

  headingOf(key: string): Heading | undefined {
    return headingOf(key);
  }

  tilesAt(column: number, row: number): number[] {
    return this.above.tilesAt(column, row);
  }

  tick(): number {
    const now = performance.now();
    this.glides.follow(this.board(), now);
    return this.glides.isMoving(now) || this.effects.runningAt(now).length > 0 ? FRAME_MS : Infinity;
  }

  followMove(): void {
    this.glides.follow(this.board(), performance.now());
  }

  show(effect: Effect): void {
    this.effects.add(effect, performance.now());
  }
}
