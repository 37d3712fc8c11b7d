import { countSides } from "../../core/directions";
import type { Neighbours } from "../../core/flood-fill";
import { type CellGraph, neighboursIn } from "../../core/shapes/cell-graph";
import type { Random } from "../../core/random";

/**
 * How a tile looks to a watcher. `ACTIVE` is on the stack or the current walk, and `FRONTIER` is
 * waiting its turn. A cell's own state is `WALL` until it is visited, and `FLOOR` afterwards.
 */
export const CarveState = { WALL: 0, FLOOR: 1, ACTIVE: 2, FRONTIER: 3 } as const;
export type CarveState = (typeof CarveState)[keyof typeof CarveState];

/** Is told of each change. Applying the changes in order to a grid of wall gives the finished maze. */
export type CarveObserver = (tile: number, state: CarveState) => void;

/** The states of cells that are not carved: those beyond the outer wall, and those that the maze encloses. */
export const Excluded = { OUTSIDE: 4, HOLE: 8 } as const;

/** The cells that a mask keeps. Each cell, in reading order, is `WALL` if it is kept, or else `Excluded`. */
export type Footprint = Uint8Array;

/** What every carving is made from. */
export interface CarvingSetup {
  readonly random: Random;
  readonly footprint?: Footprint;
  readonly observer?: CarveObserver;
  /** Is told now and then how many stages of the work are done, with a fraction for the one under way. */
  readonly onProgress?: (stages: number) => void;
}

const { WALL, FLOOR } = CarveState;
const { OUTSIDE, HOLE } = Excluded;

/** Progress is reported after at most this many cells or steps. */
const LONGEST_SILENCE = 2 ** 17;

/**
 * A maze being made, whatever the shape of its cells. An algorithm visits cells and links them, and asks
 * what lies beyond their sides. A cell is an index into `states`, and its *place* is its number in reading order.
 */
export abstract class Carving implements CellGraph {
  readonly random: Random;
  readonly observer?: CarveObserver;
  /** How many cells are to be joined. */
  readonly cellCount: number;
  /** Whether no mask leaves any cell out. */
  readonly isWhole: boolean;
  protected readonly footprint?: Footprint;
  private readonly onProgress?: CarvingSetup["onProgress"];
  /** Carving is stage 0, and its steps are the cells visited. */
  private stage = 0;
  private stepsInStage: number;
  protected done = 0;
  protected nextReport = 1;
  /** It starts near its limit so that the first report comes early, for the reason given at `report`. */
  private stepsWandered = LONGEST_SILENCE - 100;

  /** `placeCount` is the number of cells before a mask leaves any out. */
  constructor(
    readonly states: Uint8Array,
    readonly placeCount: number,
    readonly sideCount: number,
    { random, footprint, observer, onProgress }: CarvingSetup,
  ) {
    this.random = random;
    this.footprint = footprint;
    this.observer = observer;
    this.onProgress = onProgress;
    this.cellCount = footprint ? countKept(footprint) : placeCount;
    this.stepsInStage = this.cellCount;
    this.isWhole = this.cellCount === placeCount;
  }

  /** The cell at a place from 0 to `placeCount`, in reading order. */
  abstract cellAt(place: number): number;
  abstract placeOf(cell: number): number;
  abstract neighbour(cell: number, side: number): number;
  /** The place of the cell beyond a side of the cell at `place`. There must be such a cell. */
  abstract placeBeyond(place: number, side: number): number;
  /** The set of a cell's sides beyond which lies an unvisited cell that comes later in reading order. */
  abstract sidesToLaterCells(cell: number): number;
  abstract exits(cell: number): number;
  /** The set of a cell's sides beyond which a cell is in `state`. */
  abstract sidesWith(cell: number, state: number): number;
  abstract sidesToUnvisited(cell: number): number;
  /** The cell beyond a random one of a set of sides, which must not be empty. */
  abstract randomNeighbour(cell: number, sides: number): number;
  /** Opens the wall between two neighbours. */
  abstract link(cell: number, other: number, look?: CarveState): void;
  /** Opens the way from a cell into an unvisited neighbour, and visits that neighbour. */
  abstract dig(cell: number, neighbour: number, look?: CarveState): void;
  /** How far a cell lies along the maze's length. */
  abstract depthOf(cell: number): number;
  /** The side of a cell that best heads for `target`, which comes after it in reading order. */
  abstract sideTowards(cell: number, target: number): number;

  isUnvisited(cell: number): boolean {
    return this.states[cell] === WALL;
  }

  isVisited(cell: number): boolean {
    return this.states[cell] === FLOOR;
  }

  /** Whether a cell is one of those to be joined. */
  isInside(cell: number): boolean {
    return (this.states[cell] & (OUTSIDE | HOLE)) === 0;
  }

  sidesToVisited(cell: number): number {
    return this.sidesWith(cell, FLOOR);
  }

  sidesToOutside(cell: number): number {
    return this.sidesWith(cell, OUTSIDE);
  }

  isDeadEnd(cell: number): boolean {
    return countSides(this.exits(cell)) === 1;
  }

  /** Where the exits of each cell lead, for `floodFill`. */
  floodNeighbours(): Neighbours {
    return neighboursIn(this);
  }

  firstCell(): number {
    return this.cellAt(this.footprint?.indexOf(WALL) ?? 0);
  }

  lastCell(): number {
    return this.cellAt(this.footprint?.lastIndexOf(WALL) ?? this.placeCount - 1);
  }

  randomCell(): number {
    for (;;) {
      const cell = this.cellAt(this.random.below(this.placeCount));
      if (this.isInside(cell)) return cell;
    }
  }

  /** One step of a random walk, through walls too. It may lead to a cell that is not inside. */
  wanderFrom(cell: number): number {
    if (++this.stepsWandered === LONGEST_SILENCE) this.reportWandering();
    return this.neighbour(cell, this.random.below(this.sideCount));
  }

  /** Makes a cell part of the maze. `look` is how a watcher is to see it. */
  visit(cell: number, look: CarveState = FLOOR): void {
    this.states[cell] = FLOOR;
    this.observer?.(cell, look);
    if (++this.done >= this.nextReport) this.report();
  }

  /** Opens a side of a cell, and visits the cells on both sides of it, whether or not they were visited before. */
  openPassage(cell: number, side: number): void {
    const other = this.neighbour(cell, side);
    this.states[cell] = FLOOR;
    this.show(cell, FLOOR);
    this.visit(other);
    this.link(cell, other);
  }

  /** Changes how a cell looks to a watcher, and nothing else. */
  show(cell: number, look: CarveState): void {
    this.observer?.(cell, look);
  }

  /** Only square mazes are watched, and there a wall is the tile halfway between two cells. */
  showWall(cell: number, other: number, look: CarveState): void {
    this.observer?.((cell + other) >> 1, look);
  }

  /** Starts to count the progress of more work after the carving, which takes about this many steps. */
  beginStage(steps: number): void {
    this.stage++;
    this.stepsInStage = steps;
    this.done = this.nextReport = 0;
  }

  /** Counts steps of a later stage, or cells that an algorithm has finished in its own way, without `visit`. */
  countDone(steps: number): void {
    this.done += steps;
    if (this.done >= this.nextReport) this.report();
  }

  /** The first reports come quickly, because V8 deoptimises a loop when it takes a branch for the first time. */
  protected report(): void {
    this.nextReport = this.done + Math.min(this.done, LONGEST_SILENCE);
    this.onProgress?.(this.stage + this.done / this.stepsInStage);
  }

  /** A walk can go on for a long time without visiting a new cell. */
  private reportWandering(): void {
    this.stepsWandered = 0;
    this.report();
  }
}

function countKept(footprint: Footprint): number {
  let count = 0;
  for (let place = 0; place < footprint.length; place++) count += +(footprint[place] === WALL);
  return count;
}
