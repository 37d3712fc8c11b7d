import { checkGridSize, contains, costAt, type Grid, isFloor, type Point, tileAt } from "../core/grid";
import type { CostMap } from "../solve/cost-map";
import type { MethodOptions } from "../solve/method";
import { Pathfinder } from "../solve/pathfinder";

/** The cost of a query, which is null with no route, or else the reason why the query makes no sense. */
export type ScenarioAnswer = { readonly cost: number | null } | { readonly reason: string };

type MapSize = Pick<Grid, "width" | "height">;

/** A map as Moving AI scenarios see it. Water can be crossed but not entered from land, so the two are searched apart. */
export class ScenarioMap {
  private readonly land: Pathfinder;
  private water?: Pathfinder;

  /** `landAndWater` is asked for only if a query has an end that is not on land. The map is scaled to `size`. */
  constructor(
    private readonly grid: Grid,
    private readonly landAndWater: () => Grid,
    private readonly size: MapSize,
    private readonly method: MethodOptions,
  ) {
    this.land = this.finderFor((x, y) => costAt(grid, tileAt(grid, x, y)));
  }

  answer(from: Point, to: Point): ScenarioAnswer {
    for (const [noun, end] of [
      ["start", from],
      ["goal", to],
    ] as const) {
      if (!contains(this.size, ...end)) return { reason: `the ${noun} is off the map` };
      if (!this.surfaceAt(end)) return { reason: `the ${noun} is in a wall` };
    }
    const { solved, cost } = this.surfaceAt(from)!.find(from, to, this.method);
    return { cost: solved ? cost : null };
  }

  private surfaceAt(point: Point): Pathfinder | undefined {
    if (this.land.getCost(...point) > 0) return this.land;
    if (!this.water) {
      const both = this.landAndWater();
      this.water = this.finderFor((x, y) => Number(isFloor(both, x, y) && !isFloor(this.grid, x, y)));
    }
    return this.water.getCost(...point) > 0 ? this.water : undefined;
  }

  private finderFor(costOf: (x: number, y: number) => number): Pathfinder {
    const finder = new Pathfinder(scaled(this.grid, this.size, costOf), { diagonal: true });
    return this.method.algo === undefined ? finder.prepare() : finder;
  }
}

/** Gives each tile of the new size the cost of the old tile that it falls in. */
function scaled(old: MapSize, { width, height }: MapSize, costOf: (x: number, y: number) => number): CostMap {
  checkGridSize(width, height);
  const costs = new Float64Array(width * height);
  for (let y = 0; y < height; y++) {
    const oldY = Math.floor((y * old.height) / height);
    for (let x = 0; x < width; x++) costs[y * width + x] = costOf(Math.floor((x * old.width) / width), oldY);
  }
  return { width, height, costs };
}
