import { costAt, FLOOR, pointOf, tileAt, WALL } from "../../core/grid";
import { goalTilesOf, type Maze } from "../../core/maze";

/** A brush is the cost that it paints. As in a file of costs, 0 is wall. */
export const WALL_BRUSH = 0;
export const FLOOR_BRUSH = 1;

/** What one stroke of the mouse or the keys replaced, so that it can be undone. */
interface UndoRecord {
  readonly costs: Map<number, number>;
  readonly ends: readonly number[];
}

/** Changes the walls, costs and ends of a maze. It works on a copy, and each stroke can be undone. */
export class MapEditor {
  /** The cost of each tile, which is 0 for a wall. */
  private readonly costs: Float64Array;
  /** The tile of the start, and then those of the exits. */
  private ends: readonly number[];
  private readonly strokes: UndoRecord[] = [];
  private isInStroke = false;
  private edited: Maze | undefined;

  constructor(readonly original: Maze) {
    this.costs = new Float64Array(original.tiles).map((kind, tile) => kind && costAt(original, tile));
    this.ends = [tileAt(original, ...original.start), ...goalTilesOf(original)];
  }

  /** The maze as it now stands. It is the same object until the next change. */
  get maze(): Maze {
    return this.strokes.length === 0 ? this.original : (this.edited ??= this.build());
  }

  isEnd(tile: number): boolean {
    return this.ends.includes(tile);
  }

  /** What a stroke that begins on a tile paints: the brush, or plain floor if the tile has that already. */
  paintFor(tile: number, brush: number): number {
    return this.costs[tile] === brush ? FLOOR_BRUSH : brush;
  }

  /** The changes from here on are undone together. */
  beginStroke(): void {
    this.isInStroke = false;
  }

  /** Gives a tile a cost. The ground under an end can change too, but not into wall. */
  paint(tile: number, cost: number): void {
    if (this.costs[tile] === cost || (cost === WALL_BRUSH && this.isEnd(tile))) return;
    const { costs } = this.noteChange();
    if (!costs.has(tile)) costs.set(tile, this.costs[tile]);
    this.costs[tile] = cost;
  }

  /** Moves the end that is on one tile to another, and says whether it could. It needs free floor there. */
  moveEnd(from: number, to: number): boolean {
    if (this.costs[to] === WALL_BRUSH || this.isEnd(to)) return false;
    this.noteChange();
    this.ends = this.ends.with(this.ends.indexOf(from), to);
    return true;
  }

  /** Turns the whole map into plain floor, as one stroke. */
  clear(): void {
    const { original } = this;
    this.beginStroke();
    for (let y = 0; y < original.height; y++) {
      for (let x = 0; x < original.width; x++) this.paint(tileAt(original, x, y), FLOOR_BRUSH);
    }
    this.beginStroke();
  }

  undo(): void {
    const stroke = this.strokes.pop();
    if (!stroke) return;
    for (const [tile, cost] of stroke.costs) this.costs[tile] = cost;
    this.ends = stroke.ends;
    this.edited = undefined;
    this.beginStroke();
  }

  private noteChange(): UndoRecord {
    if (!this.isInStroke) this.strokes.push({ costs: new Map(), ends: this.ends });
    this.isInStroke = true;
    this.edited = undefined;
    return this.strokes[this.strokes.length - 1];
  }

  private build(): Maze {
    const { original, costs } = this;
    const { width, height, stride } = original;
    const tiles = original.tiles.map((_, tile) => (costs[tile] === WALL_BRUSH ? WALL : FLOOR));
    const hasCosts = costs.some((cost) => cost !== WALL_BRUSH && cost !== FLOOR_BRUSH);
    const [start, goal, ...otherGoals] = this.ends.map((tile) => pointOf(original, tile));
    return {
      width,
      height,
      stride,
      tiles,
      start,
      goal,
      ...(otherGoals.length > 0 && { otherGoals }),
      ...(hasCosts && { costs: costs.slice() }),
    };
  }
}
