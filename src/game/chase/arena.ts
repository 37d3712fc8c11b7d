import { FLOOR, type Grid, tileAt } from "../../core/grid";
import { Random, seedOf } from "../../core/random";
import { buildLevel } from "../level/build";
import type { Level } from "../level/level";
import { GEM } from "../level/mechanics/gems";
import { buildBlocks } from "./blocks";
import { planRound, type RoundPlan } from "./rounds";
import { layOutTwists, scatter, type ArenaDraft } from "./twists";

/** A round as it stands before anything has moved. */
export interface Arena {
  readonly plan: RoundPlan;
  /** Where the player may go, under the campaign's rules. It holds the gems and the exit. */
  readonly level: Level;
  /** Where the monsters may go: the level's corridors, without its exit and its shortcuts. */
  readonly corridors: Grid;
  readonly powerGems: readonly number[];
  /** The tile where each of the plan's monsters starts. */
  readonly homes: readonly number[];
}

/** How many tiles the lantern lights in a dark round. */
const LANTERN = 5;

/** The arena depends on nothing but the seed and the round's number. */
export function buildArena(seed: number, number: number): Arena {
  const random = new Random(seedOf(`chase ${seed} ${number}`));
  const plan = planRound(number, random);
  const grid = buildBlocks(plan.columns, plan.rows, random);
  const at = (x: number, y: number): number => tileAt(grid, x, y);
  const [middle, right, bottom] = [plan.columns, grid.width - 2, grid.height - 2];
  const homes = { astar: at(middle, 1), greedy: at(3, 1), seer: at(right - 2, 1), lefty: at(middle - 6, 1) };
  const powerGems = [at(1, 3), at(right, 3), at(1, bottom), at(right, bottom)].slice(0, plan.powerGems);

  const draft: ArenaDraft = { grid, random, symbols: new Map() };
  for (const tile of [...Object.values(homes), ...powerGems]) draft.symbols.set(tile, " ");
  draft.symbols.set(at(middle, bottom), "S").set(at(middle, 0), "E");
  layOutTwists(draft, plan.twists);
  scatter(draft, GEM, plan.gems);

  return {
    plan,
    level: buildLevel(rowsOf(draft), { lantern: plan.twists.includes("dark") ? LANTERN : undefined }),
    corridors: grid,
    powerGems,
    homes: plan.monsters.map((kind) => homes[kind]),
  };
}

function rowsOf({ grid, symbols }: ArenaDraft): string[][] {
  const symbolAt = (tile: number): string => symbols.get(tile) ?? (grid.tiles[tile] === FLOOR ? " " : "#");
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => symbolAt(tileAt(grid, x, y))),
  );
}
