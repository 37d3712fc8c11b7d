import { DOWN, neighbourOf, opposite, RIGHT, SIDES } from "../../core/directions";
import { FLOOR, type Grid, isCell, tileAt } from "../../core/grid";
import type { Random } from "../../core/random";
import { distancesFrom } from "../../solve/distances";
import { ICE } from "../level/mechanics/ice";
import { DOORS, KEYS } from "../level/mechanics/keys";
import { ARROWS } from "../level/mechanics/one-way";
import { PORTALS } from "../level/mechanics/portals";
import { maxBy } from "../max-by";
import type { Twist } from "./rounds";

/** An arena being furnished. */
export interface ArenaDraft {
  readonly grid: Grid;
  readonly random: Random;
  /** What has been put on each tile so far, as a symbol of a level. */
  readonly symbols: Map<number, string>;
}

const DOOR_COUNT = 6;
const ARROW_COUNT = 8;
/** A shortcut saves at least this many steps. */
const LEAST_SAVING = 6;

/**
 * Portals, doors and arrows are cut into the walls, as shortcuts for the player alone. Ice comes last,
 * and lies only where there is no turning to miss. So there is still a way round every block.
 */
export function layOutTwists(draft: ArenaDraft, twists: readonly Twist[]): void {
  if (twists.includes("portals")) cutPortals(draft);
  if (twists.includes("keys")) {
    for (const [tile] of findShortcuts(draft, DOOR_COUNT)) draft.symbols.set(tile, DOORS[1]);
    scatter(draft, KEYS[1], 1);
  }
  if (twists.includes("one-way")) {
    for (const [tile, direction] of findShortcuts(draft, ARROW_COUNT))
      draft.symbols.set(tile, ARROWS[direction]);
  }
  if (twists.includes("ice")) for (const direction of [RIGHT, DOWN]) freezeStraights(draft, direction);
}

function cutPortals({ grid, symbols }: ArenaDraft): void {
  [5, grid.height - 6].forEach((y, pair) => {
    for (const x of [0, grid.width - 1]) symbols.set(tileAt(grid, x, y), PORTALS[pair]);
  });
}

/** Ices each cell that a corridor runs straight through in `direction`, and the tiles on either side. */
function freezeStraights(draft: ArenaDraft, direction: number): void {
  const { grid, symbols } = draft;
  const isBareStraight = (tile: number): boolean => !symbols.has(tile) && leadsOnly(draft, tile, direction);
  for (const cell of cellsOf(grid).filter(isBareStraight)) {
    const sides = [direction, opposite(direction)].map((side) => neighbourOf(grid, cell, side));
    for (const tile of [cell, ...sides].filter(isBareStraight)) symbols.set(tile, ICE);
  }
}

/**
 * Spreads symbols evenly by best-candidate sampling: of a few random tiles, it takes the furthest from any
 * thing.
 */
export function scatter({ grid, random, symbols }: ArenaDraft, symbol: string, count: number): void {
  for (let placed = 0; placed < count; placed++) {
    const things = [...symbols.keys()].filter((tile) => symbols.get(tile) !== ICE);
    const distances = distancesFrom(grid, things);
    const free = [...grid.tiles.keys()].filter((tile) => grid.tiles[tile] === FLOOR && !symbols.has(tile));
    const candidates = Array.from({ length: 4 }, () => random.pick(free));
    const furthest = maxBy(candidates, (tile) => distances[tile]);
    symbols.set(furthest, symbol);
  }
}

/** The tiles where corridors can meet. */
function cellsOf(grid: Grid): number[] {
  return [...grid.tiles.keys()].filter((tile) => grid.tiles[tile] === FLOOR && isCell(grid, tile));
}

/** Whether the only ways from `tile` are `direction` and its opposite. */
function leadsOnly({ grid, symbols }: ArenaDraft, tile: number, direction: number): boolean {
  return SIDES.every((side) => {
    const next = neighbourOf(grid, tile, side);
    const isOpen = grid.tiles[next] === FLOOR || symbols.has(next);
    return isOpen === (side === direction || side === opposite(direction));
  });
}

/** Finds walls that would save many steps if they were opened, each with a direction in which to cross it. */
function findShortcuts(
  { grid, random, symbols }: ArenaDraft,
  count: number,
): [tile: number, direction: number][] {
  const shortcuts = new Map<number, number>();
  for (const cell of random.shuffle(cellsOf(grid))) {
    if (shortcuts.size === count) break;
    const distances = distancesFrom(grid, [cell]);
    const direction = random.shuffle([...SIDES]).find((side) => {
      const wall = neighbourOf(grid, cell, side);
      const beyond = neighbourOf(grid, wall, side);
      return !symbols.has(wall) && distances[beyond] >= 2 + LEAST_SAVING;
    });
    if (direction !== undefined) shortcuts.set(neighbourOf(grid, cell, direction), direction);
  }
  return [...shortcuts];
}
