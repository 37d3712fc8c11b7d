/** An opening is the putting of a tile on the open list. `f` is what the search orders that list by. */
export interface Opening {
  readonly tile: number;
  readonly g: number;
  readonly h: number;
  readonly f: number;
}

/** A large map has millions of openings, so each is a row of numbers in one array. These are its columns. */
const [TILE, G, H, F, TIME, PREVIOUS] = [0, 1, 2, 3, 4, 5];
const ROW_LENGTH = 6;
const NONE = -1;

/** Every opening of a search, in order of time. Where a tile is opened again, the later opening counts. */
export class Openings {
  private rows = new Float64Array(256 * ROW_LENGTH);
  private end = 0;
  /** For each tile, the place in `rows` of its last opening. Each row has the place of the one before it. */
  private readonly lastRows: Int32Array;

  constructor(tileCount: number) {
    this.lastRows = new Int32Array(tileCount).fill(NONE);
  }

  add({ tile, g, h, f }: Opening, time: number): void {
    if (this.end === this.rows.length) {
      const longer = new Float64Array(2 * this.end);
      longer.set(this.rows);
      this.rows = longer;
    }
    this.rows.set([tile, g, h, f, time, this.lastRows[tile]], this.end);
    this.lastRows[tile] = this.end;
    this.end += ROW_LENGTH;
  }

  /** The opening of a tile that counts at a time, if it has been opened by then. */
  of(tile: number, time: number): Opening | undefined {
    const { rows } = this;
    const row = this.rowOf(tile, time);
    return row === NONE ? undefined : { tile, g: rows[row + G], h: rows[row + H], f: rows[row + F] };
  }

  /** The tiles that pass a test, of those opened by a time. The one that was opened last comes last. */
  tilesOpenedBy(time: number, isWanted: (tile: number) => boolean): number[] {
    const { rows, end } = this;
    const tiles = [];
    for (let row = 0; row < end && rows[row + TIME] <= time; row += ROW_LENGTH) {
      const tile = rows[row + TILE];
      if (isWanted(tile) && this.rowOf(tile, time) === row) tiles.push(tile);
    }
    return tiles;
  }

  private rowOf(tile: number, time: number): number {
    let row = this.lastRows[tile];
    while (row !== NONE && this.rows[row + TIME] > time) row = this.rows[row + PREVIOUS];
    return row;
  }
}
