import type { Random } from "../../core/random";
import { CarveState, type Carving } from "./carving";
import { SquareCarving } from "./square-carving";
import type { WallList } from "./wall-list";

const { FLOOR } = CarveState;

/** The columns in a strip. */
const STRIP = 16;

/** A visited cell holds `ENTERED` plus the direction that led into it. The first cell and the border were not entered. */
const UNVISITED = 0;
const ENTERED = 4;
const NOT_ENTERED = 1;

const CELLS_BETWEEN_REPORTS = 256;

/** A packed list of the walls round `first`, if the carving is a whole rectangle of squares that nobody is watching. */
export function packedWallListFor(carving: Carving, first: number): PackedWallList | undefined {
  return carving instanceof SquareCarving && carving.isWhole && !carving.observer
    ? new PackedWallList(carving, first)
    : undefined;
}

/**
 * A faster wall list, which gives the same maze. Prim jumps about the
 * edge of the growing maze, and in a grid of tiles nearly every jump misses the processor's cache.
 * So this list keeps its own cells, a byte each, in narrow upright strips where neighbours lie close
 * together. A wall is the cell behind it times 4, plus the direction that leads there.
 */
class PackedWallList implements WallList {
  count = 0;
  private readonly walls: Int32Array;
  private readonly cells: Uint8Array;
  private readonly random: Random;
  /** How many cells a strip has, counting a row of border above the maze and one below. */
  private readonly stripLength: number;
  private unreported = 0;

  /** `first` is the one visited cell of the carving. */
  constructor(
    private readonly carving: SquareCarving,
    first: number,
  ) {
    const { columns, rows } = carving;
    this.random = carving.random;
    this.walls = new Int32Array(2 * carving.cellCount + 4);
    this.stripLength = (rows + 2) * STRIP;
    this.cells = new Uint8Array(Math.ceil((columns + 2) / STRIP) * this.stripLength).fill(NOT_ENTERED);
    for (let strip = 0; strip < this.cells.length; strip += this.stripLength) {
      this.cells.fill(UNVISITED, strip + STRIP, strip + this.stripLength - STRIP);
    }
    for (let row = 0; row < rows; row++) {
      this.cells[this.cellIn(-1, row)] = this.cells[this.cellIn(columns, row)] = NOT_ENTERED;
    }
    const place = carving.placeOf(first);
    const cell = this.cellIn(place % columns, Math.floor(place / columns));
    this.digThrough(cell << 2);
    this.cells[cell] = NOT_ENTERED;
  }

  takeRandom(): number {
    const { walls } = this;
    const at = this.random.below(this.count);
    const wall = walls[at];
    walls[at] = walls[--this.count];
    return wall;
  }

  isUnvisitedBehind(wall: number): boolean {
    return this.cells[wall >> 2] === UNVISITED;
  }

  /** It writes all four walls and counts only the wanted ones, which is faster than tests that cannot be predicted. */
  digThrough(wall: number): void {
    const { cells, walls, count } = this;
    const cell = wall >> 2;
    cells[cell] = ENTERED | (wall & 3);
    // A step sideways off the edge of a strip jumps to the next strip.
    const jump = this.stripLength - STRIP;
    const column = cell & (STRIP - 1);
    const up = cell - STRIP;
    const right = cell + 1 + Math.imul(jump, +(column === STRIP - 1));
    const down = cell + STRIP;
    const left = cell - 1 - Math.imul(jump, +(column === 0));
    const afterUp = count + +(cells[up] === UNVISITED);
    const afterRight = afterUp + +(cells[right] === UNVISITED);
    const afterDown = afterRight + +(cells[down] === UNVISITED);
    this.count = afterDown + +(cells[left] === UNVISITED);
    walls[count] = up << 2;
    walls[afterUp] = (right << 2) | 1;
    walls[afterRight] = (down << 2) | 2;
    walls[afterDown] = (left << 2) | 3;
    if (++this.unreported === CELLS_BETWEEN_REPORTS) this.report();
  }

  /** Opens each cell in the carving, and the wall through which it was entered. */
  copyToCarving(): void {
    const { carving, cells } = this;
    const { states, columns, stride } = carving;
    // For each value of a cell, this is the step to the wall that it was entered through.
    const stepBack = Int32Array.of(0, 0, 0, 0, stride, -1, -stride, 1);
    const everyColumn = Int32Array.from({ length: columns }, (_, column) => this.cellIn(column, 0));
    const copyRow = (row: number): void => {
      for (let column = 0, tile = carving.cellIn(0, row); column < columns; column++, tile += 2) {
        states[tile] = states[tile + stepBack[cells[everyColumn[column] + row * STRIP]]] = FLOOR;
      }
    };
    for (let row = 0; row < carving.rows; row++) copyRow(row);
  }

  private cellIn(column: number, row: number): number {
    return Math.floor((column + 1) / STRIP) * this.stripLength + (row + 1) * STRIP + ((column + 1) % STRIP);
  }

  private report(): void {
    this.carving.countDone(this.unreported);
    this.unreported = 0;
  }
}
