import { DX, DY, firstOf, withoutFirst } from "../core/directions";
import { type Point, tileAt } from "../core/grid";
import { tileOnMap } from "../core/point";
import { Marks } from "./marks";
import { movesFrom } from "./moves";
import { EMPTY } from "./open-lists/open-list";
import { OpenLists } from "./open-lists/open-lists";
import { lengthOf, type Terrain } from "./terrain";

/** The cheapest way to a goal from every tile, on the map as it was when the flow was made. */
export interface Flow {
  /** The cost from this tile to the nearest goal. It is Infinity in a wall, and where there is no route. */
  costAt(x: number, y: number): number;
  /** The tile to step onto from this one. It is undefined at a goal, and where there is no route. */
  nextFrom(x: number, y: number): Point | undefined;
}

export function flowTo(terrain: Terrain, goals: readonly Point[]): Flow {
  const { grid } = terrain;
  const { costs, directions } = costsTo(
    terrain,
    goals.map((goal) => tileAt(grid, ...goal)),
  );
  return {
    costAt: (x, y) => costs[tileOnMap(grid, x, y)],
    nextFrom(x, y) {
      const tile = tileOnMap(grid, x, y);
      if (costs[tile] === 0 || costs[tile] === Infinity) return undefined;
      return [x - DX[directions[tile]], y - DY[directions[tile]]];
    },
  };
}

const DIJKSTRA = { algo: "dijkstra", heuristic: undefined, optimal: true } as const;

/**
 * Dijkstra's search, run backwards from floor tiles until it has reached everything. For each tile it gives the
 * cost to the nearest of `goals`, and the direction in which the search arrived there.
 */
export function costsTo(
  terrain: Terrain,
  goals: readonly number[],
): { costs: Float64Array; directions: Uint8Array } {
  const { grid, steps, diagonal, costs: tileCosts, cheapest } = terrain;
  const costs = new Float64Array(grid.tiles.length).fill(Infinity);
  const directions = new Uint8Array(grid.tiles.length);
  const marks = new Marks(grid.tiles);
  const open = new OpenLists().listFor(terrain, DIJKSTRA);
  open.clear(0);
  for (const goal of goals) {
    costs[goal] = 0;
    open.push(goal, 0, 0);
  }

  for (let tile = open.pop(); tile !== EMPTY; tile = open.pop()) {
    if (!marks.close(tile, 0)) continue;
    // A route goes the other way, from the neighbour onto this tile, and so pays for this tile.
    const tileCost = tileCosts ? tileCosts[tile] : cheapest;
    for (
      let moves = movesFrom(marks.bytes, tile, grid.stride, diagonal);
      moves !== 0;
      moves = withoutFirst(moves)
    ) {
      const direction = firstOf(moves);
      const neighbour = tile + steps[direction];
      const g = costs[tile] + tileCost * lengthOf(direction);
      if (g >= costs[neighbour]) continue;
      costs[neighbour] = g;
      directions[neighbour] = direction;
      open.push(neighbour, g, g);
    }
  }
  return { costs, directions };
}
