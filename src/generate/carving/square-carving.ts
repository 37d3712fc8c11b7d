import { DOWN, listSides, RIGHT, SIDES, sideStepsOf, sidesWith } from "../../core/directions";
import type { Neighbours } from "../../core/flood-fill";
import { columnOf, createGrid, type Grid, rowOf } from "../../core/grid";
import { CarveState, Carving, type CarvingSetup, Excluded } from "./carving";

const { WALL, FLOOR } = CarveState;

/** 1, 2, 3 and 4 all divide it, so this many draws can be shared evenly among any set of sides. */
const DRAWS = 12;

/** For each set of sides in turn, the side that each draw picks. */
const SIDE_FOR_DRAW = Array.from({ length: 16 }, (_, set) => listSides(set)).flatMap((sides) =>
  Array.from({ length: DRAWS }, (_, draw) => sides[draw % sides.length] ?? 0),
);

/**
 * A square maze, carved straight into its grid of tiles. A cell is a tile at odd coordinates. The
 * wall on one side of it is the next tile, and its neighbour is the tile after that.
 */
export class SquareCarving extends Carving {
  readonly grid: Grid;
  /**
   * Recursive division lists its larger splits here in order, to speed up the search for far ends.
   * Each takes three numbers: the top left cell of each half, and the door between them.
   */
  readonly splits: number[] = [];
  /** What to add to a cell to reach the wall below it. */
  readonly stride: number;
  /** What to add to a cell to reach its neighbour: by side, and by the index of `SIDE_FOR_DRAW`. */
  private readonly stepForSide: Int32Array;
  private readonly stepForDraw: Int32Array;
  /** What to add to a place to reach its neighbour's. */
  private readonly placeStepForSide: Int32Array;

  constructor(
    readonly columns: number,
    readonly rows: number,
    setup: CarvingSetup,
  ) {
    const grid = createGrid(2 * columns + 1, 2 * rows + 1);
    super(grid.tiles, columns * rows, SIDES.length, setup);
    this.grid = grid;
    this.stride = grid.stride;
    this.placeStepForSide = sideStepsOf({ stride: columns });
    const steps = sideStepsOf(grid).map((step) => 2 * step);
    this.stepForSide = steps;
    this.stepForDraw = new Int32Array(SIDE_FOR_DRAW.map((side) => steps[side]));
    this.markExcluded(true);
  }

  cellIn(column: number, row: number): number {
    return (2 * row + 2) * this.stride + 2 * column + 2;
  }

  cellAt(place: number): number {
    const row = (place / this.columns) | 0;
    return this.cellIn(place - row * this.columns, row);
  }

  placeOf(cell: number): number {
    const y = (cell / this.stride) | 0;
    return ((y >> 1) - 1) * this.columns + ((cell - y * this.stride) >> 1) - 1;
  }

  neighbour(cell: number, side: number): number {
    return cell + this.stepForSide[side];
  }

  placeBeyond(place: number, side: number): number {
    return place + this.placeStepForSide[side];
  }

  sidesToLaterCells(cell: number): number {
    return (+this.isUnvisited(cell + 2) << RIGHT) | (+this.isUnvisited(cell + 2 * this.stride) << DOWN);
  }

  exits(cell: number): number {
    const { states, stride } = this;
    return (
      states[cell - stride] | (states[cell + 1] << 1) | (states[cell + stride] << 2) | (states[cell - 1] << 3)
    );
  }

  /** A wall is 0, so a step through it stays on the cell. That is faster than a test that cannot be predicted. */
  override floodNeighbours(): Neighbours {
    const { states, stride } = this;
    return (cell, frontier) => {
      frontier.reach(cell - 2 * stride * states[cell - stride]);
      frontier.reach(cell + 2 * states[cell + 1]);
      frontier.reach(cell + 2 * stride * states[cell + stride]);
      frontier.reach(cell - 2 * states[cell - 1]);
    };
  }

  sidesWith(cell: number, state: number): number {
    return sidesWith(this.states, cell, 2, 2 * this.stride, state);
  }

  // This and `dig` do their own work, without calling other methods. The fastest algorithms spend their time in
  // them, and on a first call V8 takes longer to compile each further layer than to run it.
  sidesToUnvisited(cell: number): number {
    const { states } = this;
    const down = 2 * this.stride;
    return (
      +(states[cell - down] === WALL) |
      (+(states[cell + 2] === WALL) << 1) |
      (+(states[cell + down] === WALL) << 2) |
      (+(states[cell - 2] === WALL) << 3)
    );
  }

  dig(cell: number, neighbour: number, look: CarveState = FLOOR): void {
    const wall = (cell + neighbour) >> 1;
    this.states[wall] = this.states[neighbour] = FLOOR;
    if (this.observer !== undefined) {
      this.observer(wall, look);
      this.observer(neighbour, look);
    }
    if (++this.done >= this.nextReport) this.report();
  }

  randomNeighbour(cell: number, sides: number): number {
    return cell + this.stepForDraw[sides * DRAWS + this.random.below(DRAWS)];
  }

  link(cell: number, other: number, look: CarveState = FLOOR): void {
    const wall = (cell + other) >> 1;
    this.states[wall] = FLOOR;
    this.observer?.(wall, look);
  }

  /** Opens a cell or a wall, for an algorithm that works row by row and counts its own progress. */
  openTile(tile: number, look: CarveState = FLOOR): void {
    this.states[tile] = FLOOR;
    this.observer?.(tile, look);
  }

  depthOf(cell: number): number {
    return this.columns >= this.rows ? columnOf(this.grid, cell) : rowOf(this.grid, cell);
  }

  sideTowards(cell: number, target: number): number {
    const across = columnOf(this.grid, target) - columnOf(this.grid, cell);
    const down = rowOf(this.grid, target) - rowOf(this.grid, cell);
    return across > down ? RIGHT : DOWN;
  }

  /** Returns the grid, with nothing left in it but wall and floor. */
  finish(): Grid {
    this.markExcluded(false);
    return this.grid;
  }

  /** Marks or clears the cells that are not carved: the ring round the grid, and what a mask leaves out. */
  private markExcluded(isMarked: boolean): void {
    const { states, stride, footprint } = this;
    const ring = isMarked ? Excluded.OUTSIDE : WALL;
    states.fill(ring, 0, stride).fill(ring, -stride);
    for (let left = 2 * stride; left < states.length; left += 2 * stride) {
      states[left] = states[left + stride - 1] = ring;
    }
    if (!footprint) return;
    for (let place = 0; place < footprint.length; place++) {
      if (footprint[place] !== WALL) states[this.cellAt(place)] = isMarked ? footprint[place] : WALL;
    }
  }
}
