import { pointOf } from "../../core/grid";
import type { Level, State } from "../../game/level/level";
import { type Thing as LevelThing, thingAt } from "../../game/level/things";
import type { SpriteName } from "../look/sprites";
import type { Ground, Thing } from "./board";

const GROUNDS: Partial<Record<LevelThing, Ground>> = {
  ice: "ice",
  water: "water",
  bridge: "bridge",
  gap: "gap",
  arrowUp: "oneWayUp",
  arrowRight: "oneWayRight",
  arrowDown: "oneWayDown",
  arrowLeft: "oneWayLeft",
};

/** The things whose sprites go by another name. */
const SPRITES: Partial<Record<LevelThing, SpriteName>> = { shutExit: "lockedExit", map: "scroll" };

/** The floor of a level's tile, if it has a rule of its own. */
export function groundOf(level: Level, state: State, tile: number): Ground | undefined {
  const thing = thingAt(level, state, tile);
  return thing && GROUNDS[thing];
}

/** All that stands in a level, apart from the player and the monsters. */
export function thingsOf(level: Level, state: State): Thing[] {
  return [...level.places.values()].flat().flatMap((tile): Thing[] => {
    const thing = thingAt(level, state, tile);
    if (!thing || thing in GROUNDS) return [];
    const [x, y] = pointOf(level, tile);
    if (thing.startsWith("portal")) return [{ sprite: "portal", label: level.symbols[tile], x, y }];
    return [{ sprite: SPRITES[thing] ?? (thing as SpriteName), x, y }];
  });
}
