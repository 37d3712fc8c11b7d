import { isFloor, type Point } from "../../core/grid";
import { type Random, SEED_RANGE } from "../../core/random";
import { generate } from "../../generate/generate";
import { BRIDGE, WATER } from "../level/mechanics/bridges";
import { DIVIDER, STAIRS_DOWN, STAIRS_UP } from "../level/mechanics/floors";
import { ICE } from "../level/mechanics/ice";
import { LevelDraft, isBetweenCells } from "./draft";
import type { LevelRecipe } from "./recipe";

const STAIRCASES = 4;
const CUTS_PER_FLOOR = 3;
const MOST_BRIDGES = 6;
/** One tile in this many of an open hall is a rock. */
const TILES_PER_ROCK = 6;

/** Lays out ground that suits a recipe's rules, with a start and an exit and nothing to pick up. */
export function layOutLevel(recipe: LevelRecipe, random: Random): LevelDraft {
  const lower = layOutFloor(recipe, random);
  const draft = recipe.rules.includes("floors")
    ? stackFloors(lower, layOutFloor(recipe, random), random)
    : lower;
  // The ends lie towards opposite corners, and so on different floors.
  const free = draft.spotsOf(` ${ICE}`).sort(([x1, y1], [x2, y2]) => x1 + y1 - (x2 + y2));
  const reach = Math.ceil(free.length / 8);
  const ends = [free[random.below(reach)], free[free.length - 1 - random.below(reach)]];
  const [start, exit] = random.shuffle(ends);
  draft.put(start, "S");
  draft.put(exit, "E");
  return draft;
}

function layOutFloor(recipe: LevelRecipe, random: Random): LevelDraft {
  const { rules, width, height } = recipe;
  const needsLoops = rules.some((rule) => rule === "minotaur" || rule === "bridges" || rule === "one-way");
  const braid = needsLoops ? 0.8 : rules.includes("gems") ? 0.5 : 0.1;
  const maze = generate({ width, height, braid, algo: "kruskal", seed: random.below(SEED_RANGE) });
  const draft = new LevelDraft(
    Array.from({ length: maze.height }, () => new Array<string>(maze.width).fill("#")),
  );
  for (const spot of draft.spotsOf("#")) if (isFloor(maze, ...spot)) draft.put(spot, " ");

  // A rule that needs open ground has the whole floor, unless it shares it with rules that need corridors.
  const needsCorridors = rules.some((rule) => rule === "keys" || rule === "one-way" || rule === "bridges");
  if (rules.includes("ice") || rules.includes("minotaur")) {
    const share = needsCorridors ? 0.6 : 1;
    openHall(draft, recipe, share, rules.includes("ice") ? ICE : " ", random);
  }
  if (rules.includes("bridges"))
    addWaterAndBridges(draft, MOST_BRIDGES / (rules.includes("floors") ? 2 : 1), random);
  return draft;
}

/** Clears a share of the floor's width, and strews it with rocks. */
function openHall(
  draft: LevelDraft,
  { width }: LevelRecipe,
  share: number,
  ground: string,
  random: Random,
): void {
  const cells = Math.round(width * share);
  const left = 2 * random.below(width - cells + 1);
  for (const [x, y] of draft.spotsOf("# ")) {
    if (x > left && x < left + 2 * cells)
      draft.put([x, y], random.below(TILES_PER_ROCK) === 0 ? "#" : ground);
  }
}

/** The doorways of bare floor that join two cells. */
function passagesOf(draft: LevelDraft): Point[] {
  return draft.spotsOf(" ").filter((spot) => isBetweenCells(spot) && draft.isDoorway(spot));
}

/** Turns the walls to water, and some of the passages to bridges. */
function addWaterAndBridges(draft: LevelDraft, bridges: number, random: Random): void {
  for (const row of draft.rows) row.forEach((symbol, x) => (row[x] = symbol === "#" ? WATER : symbol));
  const passages = passagesOf(draft);
  for (const spot of random.shuffle(passages).slice(0, bridges)) draft.put(spot, BRIDGE);
}

/** Joins two floors by stairs, and cuts each into pieces so that the way leads up and down again. */
function stackFloors(lower: LevelDraft, upper: LevelDraft, random: Random): LevelDraft {
  const isFree = (spot: Point): boolean => !upper.isSolid(spot) && upper.at(spot) !== BRIDGE;
  const crowding = (spot: Point): number => lower.openSidesOf(spot) + upper.openSidesOf(spot);
  const spots = random.shuffle(lower.spotsOf(` ${ICE}`).filter(isFree));
  for (const spot of spots.sort((a, b) => crowding(a) - crowding(b)).slice(0, STAIRCASES)) {
    lower.put(spot, STAIRS_UP);
    upper.put(spot, STAIRS_DOWN);
  }
  for (const floor of [lower, upper]) {
    const passages = passagesOf(floor);
    for (const spot of random.shuffle(passages).slice(0, CUTS_PER_FLOOR)) floor.put(spot, floor.wallSymbol);
  }
  return new LevelDraft(
    lower.rows.map((row, y) => [...row, DIVIDER, ...upper.rows[y]]),
    lower.floorSpacing,
  );
}
