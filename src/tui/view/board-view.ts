import { LEFT, RIGHT, SIDES } from "../../core/directions";
import { FRAME_MS } from "../app";
import { type Movement, movementOf } from "../keys";
import type { ViewName } from "../look/names";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";
import { TopDownView } from "./above/top-down-view";
import type { Board, Effect } from "./board";
import { tileMapOf } from "./board-tile-map";
import { Effects } from "./effects";
import { Facing, type MoveKind } from "./first-person/facing";
import { FirstPersonView } from "./first-person/first-person-view";
import { drawFramedMap } from "./framed-map";
import { Glides } from "./glides";
import type { View } from "./view";

/** In first person, more steps a second than this are a blur. */
const FIRST_PERSON_PACE = 12;

/** Shows a game's board, from above or in first person, and animates what changes in it. */
export class BoardView implements View {
  private readonly above = new TopDownView();
  private readonly facing = new Facing();
  private readonly firstPerson = new FirstPersonView(this.facing);
  private readonly glides = new Glides();
  private readonly effects = new Effects();

  /** `settings` holds the choice of view, which outlasts any one game. */
  constructor(
    private readonly board: () => Board,
    private readonly settings: { viewName: ViewName },
  ) {}

  get isFirstPerson(): boolean {
    return this.settings.viewName === "first-person";
  }

  get fastestPace(): number {
    return this.isFirstPerson ? FIRST_PERSON_PACE : Infinity;
  }

  draw(canvas: Canvas, theme: Theme, area: Rect): void {
    const board = this.catchUp();
    const now = performance.now();
    // Characters seen from above cannot stand between tiles, so there a glide would only be a delay.
    const shown = theme.isPainted || this.isFirstPerson ? this.glides.applyTo(board, now) : board;
    const view = this.isFirstPerson ? this.firstPerson : this.above;
    view.draw(canvas, theme, area, shown, this.effects.runningAt(now));
  }

  drawMap(canvas: Canvas, theme: Theme, area: Rect): void {
    drawFramedMap(canvas, theme, area, tileMapOf(this.board(), theme, true));
  }

  press(key: string): boolean {
    const { player } = this.catchUp();
    if (key === "v") {
      this.settings.viewName = this.isFirstPerson ? "above" : "first-person";
      return true;
    }
    if (!this.isFirstPerson) return this.above.press(key);
    const movement = movementOf(key);
    const isTurn = movement && !movement.isShifted && [LEFT, RIGHT].includes(movement.direction);
    if (!isTurn || player.facing !== undefined) return false;
    this.facing.turn(movement.direction === RIGHT ? 1 : -1, performance.now());
    return true;
  }

  movementOf(key: string): Movement | undefined {
    const movement = movementOf(key);
    if (!movement || !this.isFirstPerson) return movement;
    this.catchUp();
    const direction = (this.facing.direction + movement.direction) % SIDES.length;
    return SIDES.includes(movement.direction) ? { ...movement, direction } : undefined;
  }

  tilesAt(column: number, row: number): number[] {
    return (this.isFirstPerson ? this.firstPerson : this.above).tilesAt(column, row);
  }

  tick(): number {
    this.catchUp();
    const now = performance.now();
    const isTurning = this.isFirstPerson && this.facing.isTurning(now);
    return isTurning || this.glides.isMoving(now) || this.effects.runningAt(now).length > 0
      ? FRAME_MS
      : Infinity;
  }

  followMove(): void {
    this.catchUp("turning");
  }

  show(effect: Effect): void {
    this.effects.add(effect, performance.now());
  }

  /** Notes what has moved since the last call, and returns the board as it is now. */
  private catchUp(kind: MoveKind = this.isFirstPerson ? "straight" : "turning"): Board {
    const board = this.board();
    const now = performance.now();
    this.glides.follow(board, now);
    this.facing.follow(board, kind, now);
    return board;
  }
}
