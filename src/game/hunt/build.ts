import { pointOf } from "../../core/grid";
import type { Maze } from "../../core/maze";
import { Random } from "../../core/random";
import { raiseBarriers } from "./barriers";
import { floorplan } from "./floorplan";
import { layOut } from "./layout";
import { Site } from "./site";
import { layTraps } from "./traps";
import { scatterGold } from "./treasure";
import type { Tuning } from "./tuning";

/** A level's tiles. As a maze, its walls are the big walls and its goal is the exit. */
export interface Dungeon extends Maze {
  /** By tile, what is really there: the sight it would be, or zero for bare floor. */
  readonly contents: Uint8Array;
  /** By tile, what shows before the player arrives. */
  readonly sights: Uint8Array;
}

/** The size is in cells. */
export function buildDungeon(width: number, height: number, seed: number, tuning: Tuning): Dungeon {
  const site = new Site(width, height, new Random(seed));
  const layout = layOut(site, floorplan(width, height, site.random));
  raiseBarriers(site, layout, tuning);
  scatterGold(site, layout);
  layTraps(site, layout, tuning);
  const { grid, contents, sights } = site;
  const ends = { start: pointOf(grid, layout.areas[0].entry), goal: pointOf(grid, layout.exit) };
  return { ...grid, ...ends, contents, sights };
}
