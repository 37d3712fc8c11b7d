import type { Level, State } from "../../game/level/level";
import { type Thing, thingAt } from "../../game/level/things";
import { type Entity, entityOn, type Ground, ONE_WAYS } from "./board";

const GROUNDS = new Set<Thing | undefined>(["ice", "water", "bridge", "gap", ...ONE_WAYS]);

function isGround(thing: Thing | undefined): thing is Ground {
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
    return [
      { ...entityOn(level, sprite, tile), label: sprite === "portal" ? level.symbols[tile] : undefined },
    ];
  });
}
