import { firstOf, withoutFirst } from "../../core/directions";
import { ownerOf, sideOf, wallOf } from "../lists";
import { CarveState, type Carving } from "./carving";

/** Prim's list of walls that had an unvisited cell behind them when they were added. Its order means nothing. */
export interface WallList {
  readonly count: number;
  /** Takes a random wall off the list, and moves the last one into its place. */
  takeRandom(): number;
  isUnvisitedBehind(wall: number): boolean;
  /** Opens a wall and the cell behind it, and adds that cell's walls in the order of its sides. */
  digThrough(wall: number): void;
}

/** A wall list for any carving. A wall's owner is the visited cell in front of it. */
export class PlainWallList implements WallList {
  count = 0;
  private readonly walls: Int32Array;

  constructor(private readonly carving: Carving) {
    this.walls = new Int32Array(((carving.cellCount >> 1) + 2) * carving.sideCount);
  }

  addAround(cell: number): void {
    const { carving } = this;
    for (let sides = carving.sidesToUnvisited(cell); sides !== 0; sides = withoutFirst(sides)) {
      const wall = wallOf(cell, firstOf(sides));
      this.walls[this.count++] = wall;
      if (carving.observer) carving.showWall(cell, this.cellBehind(wall), CarveState.FRONTIER);
    }
  }

  takeRandom(): number {
    const { carving, walls } = this;
    const at = carving.random.below(this.count);
    const wall = walls[at];
    walls[at] = walls[--this.count];
    if (carving.observer && !this.isUnvisitedBehind(wall))
      carving.showWall(ownerOf(wall), this.cellBehind(wall), CarveState.WALL);
    return wall;
  }

  isUnvisitedBehind(wall: number): boolean {
    return this.carving.isUnvisited(this.cellBehind(wall));
  }

  digThrough(wall: number): void {
    const cell = this.cellBehind(wall);
    this.carving.dig(ownerOf(wall), cell);
    this.addAround(cell);
  }

  private cellBehind(wall: number): number {
    return this.carving.neighbour(ownerOf(wall), sideOf(wall));
  }
}
