import { firstOf, SIDE_COUNT, sidesWith, stepsOf } from "../core/directions";
import { createGrid, FLOOR, type Grid, WALL } from "../core/grid";
import { Random } from "../core/random";

/** On the stack or the current walk. */
export const ACTIVE = 2;
/** Waiting its turn. */
export const FRONTIER = 3;

/** How a tile looks to a watcher. Hot loops copy these into locals, which are faster than imports. */
export const CarveState = { WALL, FLOOR, ACTIVE, FRONTIER } as const;
export type CarveState = (typeof CarveState)[keyof typeof CarveState];

/** Told of each change. Replayed in order on a grid of wall, the calls end in the finished maze. */
export type CarveObserver = (tile: number, state: CarveState) => void;

/** While carving, a cell beyond the maze's edge, and one that a mask's shape encloses. Each is one bit. */
export const OUTSIDE = 4;
export const HOLE = 8;

/** Joins all the cells of a carving, leaving exactly one route between any two. */
export type Carve = (carving: Carving, settings: { readonly branches?: number }) => void;

/** 1, 2, 3 and 4 all divide it, so that many entries can be shared evenly among any set of sides. */
const CHOICES = 12;

/**
 * A maze being made. A *cell* is a tile at odd coordinates: `WALL` while closed, `FLOOR` once open.
 * The wall on a side of a cell is one step away, and the cell behind that wall is two.
 */
export class Carving {
  readonly grid: Grid;
  readonly tiles: Uint8Array;
  readonly stride: number;
  readonly steps: Int32Array;
  readonly random: Random;
  /** How many cells are to be joined. */
  readonly cellCount: number;
  private readonly stepChoices: Int32Array;

  /** `shape` has, for each cell in reading order, `WALL`, `OUTSIDE` or `HOLE`. */
  constructor(
    readonly columns: number,
    readonly rows: number,
    seed: number,
    readonly observer?: CarveObserver,
    private readonly shape?: Uint8Array,
  ) {
    this.grid = createGrid(2 * columns + 1, 2 * rows + 1);
    this.tiles = this.grid.tiles;
    this.stride = this.grid.stride;
    this.steps = stepsOf(this.grid);
    this.stepChoices = stepChoicesOf(this.steps);
    this.random = new Random(seed);
    this.cellCount = columns * rows - this.markExcluded(true);
  }

  cellAt(column: number, row: number): number {
    return (2 * row + 2) * this.stride + 2 * column + 2;
  }

  /** Counts in reading order, and counts the cells that a mask leaves out too. */
  nthCell(index: number): number {
    const row = (index / this.columns) | 0;
    return this.cellAt(index - row * this.columns, row);
  }

  isInside(cell: number): boolean {
    return this.tiles[cell] !== OUTSIDE && this.tiles[cell] !== HOLE;
  }

  firstCell(): number {
    return this.nthCell(this.shape?.indexOf(WALL) ?? 0);
  }

  lastCell(): number {
    return this.nthCell(this.shape?.lastIndexOf(WALL) ?? this.cellCount - 1);
  }

  randomCell(): number {
    for (;;) {
      const cell = this.nthCell(this.random.below(this.columns * this.rows));
      if (this.isInside(cell)) return cell;
    }
  }

  /** The sides of `cell` behind which a cell holds `value`. */
  neighbours(cell: number, value: number): number {
    return sidesWith(this.tiles, cell, 2, 2 * this.stride, value);
  }

  /** The step through one of a non-empty set of sides. */
  randomStep(sides: number): number {
    return this.stepChoices[sides * CHOICES + this.random.below(CHOICES)];
  }

  /** Makes a tile floor, and shows it as `state`. */
  open(tile: number, state: CarveState = FLOOR): void {
    this.tiles[tile] = FLOOR;
    this.observer?.(tile, state);
  }

  /** Opens the wall one `step` from `cell` and the cell behind it, which it returns. */
  dig(cell: number, step: number, state: CarveState = FLOOR): number {
    this.open(cell + step, state);
    this.open(cell + 2 * step, state);
    return cell + 2 * step;
  }

  /** The grid, with nothing left in it but wall and floor. */
  finish(): Grid {
    this.markExcluded(false);
    return this.grid;
  }

  /** Marks or clears what is not to be carved, and counts the cells that the shape leaves out. */
  private markExcluded(marked: boolean): number {
    const { tiles, stride, shape } = this;
    const ring = marked ? OUTSIDE : WALL;
    tiles.fill(ring, 0, stride).fill(ring, -stride);
    for (let left = 2 * stride; left < tiles.length; left += 2 * stride) {
      tiles[left] = tiles[left + stride - 1] = ring;
    }
    let excluded = 0;
    shape?.forEach((value, index) => {
      if (value === WALL) return;
      tiles[this.nthCell(index)] = marked ? value : WALL;
      excluded++;
    });
    return excluded;
  }
}

/** For each set of sides, `CHOICES` steps, each through one of those sides. */
function stepChoicesOf(steps: Int32Array): Int32Array {
  const choices = new Int32Array(16 * CHOICES);
  for (let at = CHOICES; at < choices.length; at++) {
    let sides = Math.floor(at / CHOICES);
    for (let skip = at % SIDE_COUNT[sides]; skip > 0; skip--) sides &= sides - 1;
    choices[at] = steps[firstOf(sides)];
  }
  return choices;
}
