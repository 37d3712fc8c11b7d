import { stepsOf } from "../../core/directions";
import { FLOOR, tileAt } from "../../core/grid";
import type { Maze } from "../../core/maze";

/** A move is one of the four directions, with this added if it carries on a run, or UNDO. */
const CARRIES_ON = 4;
export const UNDO = 8;

/** The moves for steps that one undo takes back together. */
export function asOneAction(directions: readonly number[]): number[] {
  return directions.map((direction, at) => (at === 0 ? direction : direction + CARRIES_ON));
}

export const Mark = { NONE: 0, TRAIL: 1, ABANDONED: 2 } as const;

/** One step, with what it takes to undo it. */
interface Step {
  readonly move: number;
  readonly tile: number;
  readonly markBefore: number;
  /** The end of the trail that this step backed out of. */
  readonly abandoned?: number[];
}

/** A list of moves played out on a maze. The same list gives a saved game, and a ghost. */
export class Walk {
  readonly moves: number[] = [];
  /** The way from the start to the walker, with no branch or loop in it. */
  readonly trail: number[];
  readonly marks: Uint8Array;
  undoneSteps = 0;
  private readonly history: Step[] = [];
  private readonly offsets: Int32Array;

  constructor(private readonly maze: Maze) {
    this.offsets = stepsOf(maze);
    this.marks = new Uint8Array(maze.tiles.length);
    this.trail = [tileAt(maze, ...maze.start)];
    this.marks[this.position] = Mark.TRAIL;
  }

  get position(): number {
    return this.trail[this.trail.length - 1];
  }

  get steps(): number {
    return this.history.length;
  }

  /** Every tile stood on, in order, less what was undone. */
  footsteps(): number[] {
    return [this.trail[0], ...this.history.map((step) => step.tile)];
  }

  /** False, and nothing changes, for a step into a wall or an undo at the start. */
  apply(move: number): boolean {
    const moved = move === UNDO ? this.undo() : this.step(move);
    if (moved) this.moves.push(move);
    return moved;
  }

  private step(move: number): boolean {
    const tile = this.position + this.offsets[move % CARRIES_ON];
    if (this.maze.tiles[tile] !== FLOOR) return false;
    const markBefore = this.marks[tile];
    if (markBefore === Mark.TRAIL) {
      const abandoned = this.trail.splice(this.trail.lastIndexOf(tile) + 1);
      for (const left of abandoned) this.marks[left] = Mark.ABANDONED;
      this.history.push({ move, tile, markBefore, abandoned });
    } else {
      this.extendTrail(tile);
      this.history.push({ move, tile, markBefore });
    }
    return true;
  }

  /** Takes back one key press or click, however many steps it made. */
  private undo(): boolean {
    if (this.steps === 0) return false;
    for (let step = this.history.pop(); step; step = this.history.pop()) {
      this.undoneSteps++;
      if (step.abandoned) step.abandoned.forEach((tile) => this.extendTrail(tile));
      else this.marks[this.trail.pop()!] = step.markBefore;
      if (step.move < CARRIES_ON) break;
    }
    return true;
  }

  private extendTrail(tile: number): void {
    this.trail.push(tile);
    this.marks[tile] = Mark.TRAIL;
  }
}
