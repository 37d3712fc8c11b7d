import { pointOf } from "../../core/grid";
import type { Level, State } from "../../game/level/level";
import { type Thing as LevelThing, thingAt } from "../../game/level/things";
import { type Ground, ONE_WAYS, type Entity } from "./board";

const GROUNDS = new Set<LevelThing | undefined>(["ice", "water", "bridge", "gap", ...ONE_WAYS]);

function isGround(thing: LevelThing | undefined): thing is Ground {
  return GROUNDS.has(thing);
}

/** The floor of a level's tile, if it has a rule of its own. */
export function groundOf(level: Level, state: State, tile: number): Ground | undefined {
  const thing = thingAt(level, state, tile);
  return isGround(thing) ? thing : undefined;
}

/** All that stands in a level, apart from the player, the monsters and what was on the tiles in `gone`. */
export function entitiesOf(level: Level, state: State, gone?: ReadonlySet<number>): Entity[] {
  return [...level.tilesBySymbol.values()].flat().flatMap((tile): Entity[] => {
    const sprite = thingAt(level, state, tile);
    if (!sprite || isGround(sprite) || gone?.has(tile)) return [];
    const [x, y] = pointOf(level, tile);
    return [{ sprite, x, y, label: sprite === "portal" ? level.symbols[tile] : undefined }];
  });
}
