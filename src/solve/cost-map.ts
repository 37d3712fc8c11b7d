import { describeValue, MazeError, option, wholeNumber } from "../core/errors";
import { type Costs, createGrid, FLOOR, type Grid, tileAt, WALL } from "../core/grid";
import { reviveGrid } from "../core/revive";

/** A map as a game holds it. */
export interface CostMap {
  readonly width: number;
  readonly height: number;
  /** The cost of stepping onto each tile, in reading order or as rows. A wall's is 0. */
  readonly costs: ArrayLike<number> | readonly ArrayLike<number>[];
}

/** A grid whose tiles and costs may be changed. */
export interface OwnGrid extends Grid {
  costs?: Costs;
}

/** Copies a maze or a game's map. */
export function copyOf(map: Grid | CostMap): OwnGrid {
  if (typeof map !== "object" || map === null || Array.isArray(map) || !("tiles" in map || "costs" in map)) {
    throw new MazeError(
      `A Pathfinder takes a square maze or { width, height, costs }, not ${describeValue(map)}.`,
    );
  }
  if (!("tiles" in map)) return gridOf(map);
  const { width, height, stride, tiles, costs } = reviveGrid(map);
  return {
    width,
    height,
    stride,
    tiles: new Uint8Array(tiles),
    costs: costs && (costs instanceof Uint8Array ? new Uint8Array(costs) : new Float64Array(costs)),
  };
}

function gridOf(map: CostMap): OwnGrid {
  const width = wholeNumber(option("width"), map.width, 1, Number.MAX_SAFE_INTEGER);
  const height = wholeNumber(option("height"), map.height, 1, Number.MAX_SAFE_INTEGER);
  const grid: OwnGrid = { ...createGrid(width, height), costs: undefined };
  const rows = typeof map.costs?.[0] === "object" ? (map.costs as ArrayLike<number>[]) : undefined;
  const fits = rows
    ? rows.length === height && rows.every((row) => row?.length === width)
    : map.costs?.length === width * height;
  if (!fits) {
    throw new MazeError(
      `${option("costs")} must hold ${width * height} numbers in reading order, or ${height} rows of ${width}.`,
      "BAD_OPTION",
    );
  }
  for (let y = 0; y < height; y++)
    copyRow(grid, y, rows?.[y] ?? (map.costs as ArrayLike<number>), rows ? 0 : y * width);
  return grid;
}

function copyRow(grid: OwnGrid, y: number, costs: ArrayLike<number>, first: number): void {
  const { tiles, width } = grid;
  const firstTile = tileAt(grid, 0, y);
  for (let x = 0; x < width; x++) {
    const cost = costs[first + x];
    if (cost === 0 || cost === 1) tiles[firstTile + x] = cost;
    else setCost(grid, x, y, cost);
  }
}

/** Changes one tile. A cost of 0 or Infinity makes it a wall. */
export function setCost(grid: OwnGrid, x: number, y: number, cost: number): void {
  if (typeof cost !== "number" || !(cost >= 0)) {
    throw new MazeError(
      `The cost at ${x},${y} is ${describeValue(cost)}. Give a number above 0, or 0 for a wall.`,
      "BAD_COST",
    );
  }
  const tile = tileAt(grid, x, y);
  const isWall = cost === 0 || cost === Infinity;
  grid.tiles[tile] = isWall ? WALL : FLOOR;
  if (isWall || (cost === 1 && !grid.costs)) return;
  // Bytes are faster to search, so they serve until a cost does not fit in one.
  grid.costs ??= new Uint8Array(grid.tiles.length).fill(1);
  if (!fitsInByte(cost) && grid.costs instanceof Uint8Array) grid.costs = new Float64Array(grid.costs);
  grid.costs[tile] = cost;
}

function fitsInByte(cost: number): boolean {
  return Number.isInteger(cost) && cost <= 255;
}
