import { FLOOR, type Grid, tileAt } from "../../core/grid";
import { fingerprint, Random } from "../../core/random";
import { distancesFrom } from "../../solve/distances";
import { buildBlocks } from "./blocks";
import { planRound, type RoundPlan } from "./rounds";

/** A round as it stands before anything has moved. Places are tiles of `grid`. */
export interface Arena {
  readonly plan: RoundPlan;
  /** The corridors, which the player and the monsters share. */
  readonly grid: Grid;
  readonly start: number;
  /** A gap in the top wall, which opens when the last gem is taken. */
  readonly exit: number;
  readonly gems: readonly number[];
  readonly powerGems: readonly number[];
  /** Where each of the plan's monsters starts. */
  readonly homes: readonly number[];
}

/** The arena depends on nothing but the seed and the round's number. */
export function buildArena(seed: number, number: number): Arena {
  const random = new Random(fingerprint(new TextEncoder().encode(`chase ${seed} ${number}`)));
  const plan = planRound(number, random);
  const grid = buildBlocks(plan.columns, plan.rows, random);
  const [right, bottom] = [grid.width - 2, grid.height - 2];
  const start = tileAt(grid, plan.columns, bottom);
  const homes = {
    astar: tileAt(grid, plan.columns, 1),
    greedy: tileAt(grid, 3, 1),
    seer: tileAt(grid, right - 2, 1),
    lefty: tileAt(grid, plan.columns, 3),
  };
  const corners = [
    tileAt(grid, 1, 3),
    tileAt(grid, right, 3),
    tileAt(grid, 1, bottom),
    tileAt(grid, right, bottom),
  ];
  const powerGems = corners.slice(0, plan.powerGems);
  return {
    plan,
    grid,
    start,
    exit: tileAt(grid, plan.columns, 0),
    gems: scatter(grid, plan.gems, [start, ...Object.values(homes), ...powerGems], random),
    powerGems,
    homes: plan.monsters.map((kind) => homes[kind]),
  };
}

/** Best-candidate sampling: each place is the loneliest of a few random ones, so they spread evenly. */
function scatter(grid: Grid, count: number, taken: readonly number[], random: Random): number[] {
  const floor = [...grid.tiles.keys()].filter((tile) => grid.tiles[tile] === FLOOR);
  const places: number[] = [];
  while (places.length < count) {
    const distances = distancesFrom(grid, [...taken, ...places]);
    const free = floor.filter((tile) => distances[tile] > 0);
    const candidates = Array.from({ length: 4 }, () => random.pick(free));
    places.push(candidates.reduce((best, tile) => (distances[tile] > distances[best] ? tile : best)));
  }
  return places;
}
