import { firstOf, withoutFirst } from "../../core/directions";
import { CarveState, type Carving } from "./carving";

/** Prim's list of walls that had a closed cell behind them when they were added. Its order means nothing. */
export interface WallList {
  readonly count: number;
  /** Takes a random wall off the list, and moves the last one into its place. */
  takeRandom(): number;
  isClosedBehind(wall: number): boolean;
  /** Opens a wall and the cell behind it, and adds that cell's walls in the order of its sides. */
  digThrough(wall: number): void;
}

/** A wall list for any carving. A wall is the open cell in front of it times 8, plus the side of that cell. */
export class PlainWallList implements WallList {
  count = 0;
  private readonly walls: Int32Array;

  constructor(private readonly carving: Carving) {
    this.walls = new Int32Array(((carving.cellCount >> 1) + 2) * carving.sideCount);
  }

  addAround(cell: number): void {
    const { carving } = this;
    for (let sides = carving.sidesToClosed(cell); sides !== 0; sides = withoutFirst(sides)) {
      const wall = (cell << 3) | firstOf(sides);
      this.walls[this.count++] = wall;
      if (carving.observer) carving.showWall(cell, this.cellBehind(wall), CarveState.FRONTIER);
    }
  }

  takeRandom(): number {
    const { carving, walls } = this;
    const at = carving.random.below(this.count);
    const wall = walls[at];
    walls[at] = walls[--this.count];
    if (carving.observer && !this.isClosedBehind(wall))
      carving.showWall(wall >> 3, this.cellBehind(wall), CarveState.WALL);
    return wall;
  }

  isClosedBehind(wall: number): boolean {
    return this.carving.isClosed(this.cellBehind(wall));
  }

  digThrough(wall: number): void {
    const cell = this.cellBehind(wall);
    this.carving.dig(wall >> 3, cell);
    this.addAround(cell);
  }

  private cellBehind(wall: number): number {
    return this.carving.neighbour(wall >> 3, wall & 7);
  }
}
