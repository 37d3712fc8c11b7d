import { stepsOf } from "../core/directions";
import { MazeError } from "../core/errors";
import { type Costs, type Grid, pointOf, WALL } from "../core/grid";

/** √2 to 32 binary places. Sums of it are exact, so routes of equal length tie in any order of steps. */
export const DIAGONAL_LENGTH = Math.round(Math.SQRT2 * 2 ** 32) / 2 ** 32;

/** A grid as the searches see it: how one may move on it, and the range of its costs. */
export interface Terrain {
  readonly grid: Grid;
  readonly diagonal: boolean;
  /** What to add to a tile to move in each direction. */
  readonly steps: Int32Array;
  /** The cost of each tile. It is undefined where every floor tile costs the same, which is then `cheapest`. */
  readonly costs: Costs | undefined;
  /** No floor tile costs less than `cheapest`, or more than `dearest`. */
  readonly cheapest: number;
  readonly dearest: number;
  readonly hasWholeCosts: boolean;
}

/** What the choice of a search and of its open list depends on. */
export type TerrainKind = Omit<Terrain, "grid" | "steps">;

type CostRange = Pick<Terrain, "cheapest" | "dearest" | "hasWholeCosts">;

export const UNIT_COSTS: CostRange = { cheapest: 1, dearest: 1, hasWholeCosts: true };

export function terrainOf(grid: Grid, diagonal: boolean): Terrain {
  return withRange(grid, diagonal, stepsOf(grid), costRangeOf(grid));
}

/** The same terrain once one of its tiles has been given `cost`. It takes no look at the rest of the map. */
export function terrainWith(terrain: Terrain, cost: number): Terrain {
  return withRange(terrain.grid, terrain.diagonal, terrain.steps, {
    cheapest: Math.min(terrain.cheapest, cost),
    dearest: Math.max(terrain.dearest, cost),
    hasWholeCosts: terrain.hasWholeCosts && Number.isInteger(cost),
  });
}

export function lengthOf(direction: number): number {
  return direction < 4 ? 1 : DIAGONAL_LENGTH;
}

function withRange(grid: Grid, diagonal: boolean, steps: Int32Array, range: CostRange): Terrain {
  const { cheapest, dearest, hasWholeCosts } = range;
  const costs = cheapest === dearest ? undefined : grid.costs;
  return { grid, diagonal, steps, costs, cheapest, dearest, hasWholeCosts };
}

function costRangeOf(grid: Grid): CostRange {
  const { tiles, costs } = grid;
  if (!costs) return UNIT_COSTS;
  let cheapest = Infinity;
  let dearest = 0;
  let hasWholeCosts = true;
  for (let tile = 0; tile < tiles.length; tile++) {
    if (tiles[tile] === WALL) continue;
    const cost = costs[tile];
    if (!(cost > 0 && cost < Infinity)) {
      throw new MazeError(
        `The floor at ${pointOf(grid, tile)} costs ${cost}. A cost must be above 0.`,
        "BAD_COST",
      );
    }
    if (cost < cheapest) cheapest = cost;
    if (cost > dearest) dearest = cost;
    if (cost !== Math.floor(cost)) hasWholeCosts = false;
  }
  return dearest === 0 ? UNIT_COSTS : { cheapest, dearest, hasWholeCosts };
}
