import { countSides } from "../../core/directions";
import { CarveState, type Carving } from "../carving/carving";

const { FLOOR, FRONTIER } = CarveState;

/** Keep a list of cells, and dig on from the newest one three times in four, and otherwise from a random one. */
export function carve(carving: Carving): void {
  const { random } = carving;
  const list = new CellList(carving);
  const first = carving.randomCell();
  carving.open(first, FRONTIER);
  list.add(first);
  while (list.length > 0) {
    const index = random.below(4) === 0 ? random.below(list.length) : list.length - 1;
    const cell = list.cellAt(index);
    const sides = list.sidesToClosedAt(index);
    // With one closed neighbour left, this turn is the cell's last.
    if (countSides(sides) <= 1) {
      carving.show(cell, FLOOR);
      list.removeAt(index);
    }
    if (sides === 0) continue;
    const next = carving.randomNeighbour(cell, sides);
    carving.link(cell, next);
    carving.open(next, FRONTIER);
    list.add(next);
  }
}

/**
 * The cells that may have closed neighbours, with the newest last. On a huge maze a look at a random
 * cell waits for memory, where a sweep over them all does not. So now and then the list is swept, and
 * the cells with no closed neighbour are negated to save looking at them again.
 */
class CellList {
  length = 0;
  private readonly cells: Int32Array;
  private first = 0;
  private looksSinceSweep = 0;

  constructor(private readonly carving: Carving) {
    this.cells = new Int32Array(carving.cellCount);
  }

  add(cell: number): void {
    this.cells[this.first + this.length++] = cell;
  }

  cellAt(index: number): number {
    return Math.abs(this.cells[this.first + index]);
  }

  sidesToClosedAt(index: number): number {
    if (this.looksSinceSweep++ > this.length) this.sweep();
    const cell = this.cells[this.first + index];
    return cell < 0 ? 0 : this.carving.sidesToClosed(cell);
  }

  /** The oldest cell fills the gap, which keeps the newest ones in order. */
  removeAt(index: number): void {
    if (index < --this.length) this.cells[this.first + index] = this.cells[this.first++];
  }

  private sweep(): void {
    const { cells, carving } = this;
    for (let at = this.first; at < this.first + this.length; at++) {
      const cell = cells[at];
      if (cell > 0) cells[at] = cell - 2 * cell * +(carving.sidesToClosed(cell) === 0);
    }
    this.looksSinceSweep = 0;
  }
}
