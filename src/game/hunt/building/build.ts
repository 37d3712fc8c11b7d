import { Random } from "../../../core/random";
import type { Dungeon } from "../dungeon";
import { raiseBarriers } from "./barriers";
import { floorplan } from "./floorplan";
import { layOutDungeon } from "./layout";
import { Site } from "./site";
import { layTraps } from "./traps";
import { scatterGold } from "./treasure";
import type { Tuning } from "./tuning";

/** Builds the level of a single hunt. The size is in cells. */
export function buildDungeon(width: number, height: number, seed: number, tuning: Tuning): Dungeon {
  const site = new Site(width, height, new Random(seed));
  const layout = layOutDungeon(site, floorplan(width, height, site.random));
  raiseBarriers(site, layout, tuning);
  scatterGold(site, layout);
  layTraps(site, layout, tuning);
  return site.finish(layout.areas[0].entry, layout.exit);
}
