import { columnOf } from "../../../core/grid";
import { putPlayer, type Level, type Mechanic, tilesHolding } from "../level";

export const STAIRS_UP = "+";
export const STAIRS_DOWN = "-";
export const HOLE = "o";
/** A column of these separates one floor from the next. */
export const DIVIDER = "|";

/** Which floor a tile is on, from 0 for the lowest. */
export function floorNumberOf(level: Level, tile: number): number {
  return Math.floor(columnOf(level, tile) / level.floorSpacing);
}

export function floorCountOf(level: Level): number {
  return Math.ceil(level.width / level.floorSpacing);
}

/** The same spot one floor down; undefined on the lowest floor. */
export function tileBelow(level: Level, tile: number): number | undefined {
  return floorNumberOf(level, tile) > 0 ? tile - level.floorSpacing : undefined;
}

function tileAbove(level: Level, tile: number): number | undefined {
  return columnOf(level, tile) + level.floorSpacing < level.width ? tile + level.floorSpacing : undefined;
}

/** Each row has a symbol, where it leads, the symbols that may be there, and the message if they are not. */
const LINKS = [
  [
    STAIRS_UP,
    tileAbove,
    STAIRS_DOWN,
    "stairs up (+) need stairs down (-) at the same spot of the floor above.",
  ],
  [
    STAIRS_DOWN,
    tileBelow,
    STAIRS_UP,
    "stairs down (-) need stairs up (+) at the same spot of the floor below.",
  ],
  [
    HOLE,
    tileBelow,
    ` ${HOLE}`,
    "a hole (o) needs bare floor or another hole at the same spot of the floor below.",
  ],
] as const;

/** Stairs and holes lead to the same spot of another floor, as soon as the player steps onto them. */
export const floors: Mechanic = {
  symbols: STAIRS_UP + STAIRS_DOWN + HOLE + DIVIDER,

  findMistake(level) {
    for (const [symbol, leadsTo, wanted, problem] of LINKS) {
      for (const tile of tilesHolding(level, symbol)) {
        const end = leadsTo(level, tile);
        if (end === undefined || !wanted.includes(level.symbols[end])) return { tile, problem };
      }
    }
    return undefined;
  },

  onEnter(level, turn) {
    const { symbols, floorSpacing } = level;
    const { state } = turn;
    if (symbols[state.tile] === STAIRS_UP) putPlayer(turn, "stairs", state.tile + floorSpacing);
    else if (symbols[state.tile] === STAIRS_DOWN) putPlayer(turn, "stairs", state.tile - floorSpacing);
    else while (symbols[state.tile] === HOLE) putPlayer(turn, "fall", state.tile - floorSpacing);
  },
};
