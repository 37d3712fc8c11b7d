import { costAt, type Grid } from "../core/grid";
import { terrainOf } from "../solve/terrain";

export const SHADE_COUNT = 9;

/** How a drawing shows terrain. */
export interface Shades {
  /** For each tile, a shade from 1 for the cheapest floor to `SHADE_COUNT` for the dearest. A wall has 0. */
  readonly ofTile: Uint8Array;
  /** Whether every cost is a whole number up to `SHADE_COUNT`. Each shade is then the cost itself. */
  readonly areCosts: boolean;
}

/** The shades of a grid, or undefined if it has no costs. */
export function shadesOf(grid: Grid): Shades | undefined {
  if (!grid.costs) return undefined;
  const { cheapest, dearest, hasWholeCosts } = terrainOf(grid, false);
  const areCosts = hasWholeCosts && dearest <= SHADE_COUNT;
  // Shades go by the ratio of costs, so that one very dear tile does not make all the others look alike.
  const shadesPerLog = (SHADE_COUNT - 1) / Math.log(dearest / cheapest);
  const ofTile = grid.tiles.map((isFloor, tile) => {
    if (!isFloor) return 0;
    const cost = costAt(grid, tile);
    if (areCosts) return cost;
    return cost === cheapest ? 1 : Math.max(2, 1 + Math.round(Math.log(cost / cheapest) * shadesPerLog));
  });
  return { ofTile, areCosts };
}
