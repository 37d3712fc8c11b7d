import { LEFT, RIGHT, SIDES } from "../../core/directions";
import { FRAME_MS } from "../app";
import { type Heading, headingOf } from "../keys";
import type { ViewName } from "../look/names";
import type { Theme } from "../look/theme";
import type { Canvas, Rect } from "../terminal/canvas";
import { Above } from "./above/above";
import type { Board, Effect } from "./board";
import { pictureOf } from "./board-picture";
import { Effects } from "./effects";
import { Facing, type MoveKind } from "./first-person/facing";
import { FirstPerson } from "./first-person/first-person";
import { Glides } from "./glides";
import { drawFramedMap } from "./overlays";
import type { View } from "./view";

/** From inside, more steps a second than this are a blur. */
const FIRST_PERSON_PACE = 12;

/** Shows a game's board, from above or in first person, and animates what changes in it. */
export class BoardView implements View {
  private readonly above = new Above();
  private readonly facing = new Facing();
  private readonly firstPerson = new FirstPerson(this.facing);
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
    drawFramedMap(canvas, theme, area, pictureOf(this.board(), theme, true));
  }

  press(key: string): boolean {
    const { player } = this.catchUp();
    if (key === "v") {
      this.settings.viewName = this.isFirstPerson ? "above" : "first-person";
      return true;
    }
    if (!this.isFirstPerson) return this.above.press(key);
    const heading = headingOf(key);
    const isTurn = heading && !heading.isShifted && [LEFT, RIGHT].includes(heading.direction);
    if (!isTurn || player.facing !== undefined) return false;
    this.facing.turn(heading.direction === RIGHT ? 1 : -1, performance.now());
    return true;
  }

  headingOf(key: string): Heading | undefined {
    const heading = headingOf(key);
    if (!heading || !this.isFirstPerson) return heading;
    this.catchUp();
    const direction = (this.facing.direction + heading.direction) % SIDES.length;
    return SIDES.includes(heading.direction) ? { ...heading, direction } : undefined;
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
