import { createGrid, FLOOR, pointOf, tileAt } from "../../core/grid";
import { type Level, type Mechanic, tilesHolding } from "./level";
import { MECHANICS, RULE_NAMES, type RuleName } from "./mechanics";
import { BRIDGE } from "./mechanics/bridges";
import { DIVIDER } from "./mechanics/floors";

/** What a level's text can say above its drawing. */
export type LevelSettings = Pick<Level, "name" | "tip" | "lantern" | "code">;

/**
 * Builds a level from rows of valid symbols, which must include a start and an exit. Wall fills out a short
 * row.
 */
export function buildLevel(rows: readonly ArrayLike<string>[], settings: LevelSettings = {}): Level {
  const grid = createGrid(Math.max(...rows.map((row) => row.length)), rows.length);
  const symbols = new Array<string>(grid.tiles.length).fill("#");
  const tilesBySymbol = new Map<string, number[]>();
  rows.forEach((row, y) => {
    for (let x = 0, tile = tileAt(grid, 0, y); x < row.length; x++, tile++) {
      const symbol = (symbols[tile] = row[x]);
      if (symbol === "#") continue;
      if (symbol !== DIVIDER) grid.tiles[tile] = FLOOR;
      if (symbol === " ") continue;
      if (!tilesBySymbol.has(symbol)) tilesBySymbol.set(symbol, []);
      tilesBySymbol.get(symbol)!.push(tile);
    }
  });

  const exits = tilesBySymbol.get("E")!;
  const [goal, ...otherGoals] = exits.map((tile) => pointOf(grid, tile));
  const firstDivider = tilesBySymbol.get(DIVIDER)?.[0];
  const mechanics = Object.values(MECHANICS).filter(({ symbols }) =>
    [...symbols].some((symbol) => tilesBySymbol.has(symbol)),
  );
  const mechanicAt = new Array<Mechanic | undefined>(symbols.length).fill(undefined);
  for (const mechanic of mechanics) {
    for (const symbol of mechanic.symbols + (mechanic.governsExits ? "E" : "")) {
      for (const tile of tilesBySymbol.get(symbol) ?? []) mechanicAt[tile] = mechanic;
    }
  }
  return {
    ...grid,
    start: pointOf(grid, tilesBySymbol.get("S")![0]),
    goal,
    otherGoals,
    symbols,
    tilesBySymbol,
    mechanics,
    mechanicAt,
    exits: new Set(exits),
    floorSpacing: firstDivider === undefined ? grid.stride : pointOf(grid, firstDivider)[0] + 1,
    name: settings.name,
    tip: settings.tip,
    lantern: settings.lantern,
    code: settings.code,
  };
}

/** The drawing of a level, which `buildLevel` reads. */
export function rowsOfLevel(level: Level): string[] {
  return Array.from({ length: level.height }, (_, y) =>
    level.symbols.slice(tileAt(level, 0, y), tileAt(level, level.width, y)).join(""),
  );
}

/** The rules that a player of this level must know. */
export function rulesOf(level: Level): RuleName[] {
  return RULE_NAMES.filter((name) => {
    if (name === "dark") return level.lantern !== undefined;
    // Water alone is only scenery.
    if (name === "bridges") return tilesHolding(level, BRIDGE).length > 0;
    return level.mechanics.includes(MECHANICS[name]);
  });
}
