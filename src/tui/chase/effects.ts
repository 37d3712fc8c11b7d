import { type Grid, pointOf } from "../../core/grid";
import type { ChaseEvent } from "../../game/chase/events";
import type { Effect } from "../view/board";
import { MONSTER_PROFILES } from "./words";

/** The animation that marks an event. */
export function effectOf(event: ChaseEvent, grid: Grid): Effect {
  const [x, y] = pointOf(grid, event.tile);
  const text = `+${event.points}`;
  switch (event.kind) {
    case "gem":
      return event.isDaring
        ? { kind: "burst", x, y, sprite: "powerGem", text: `Daring! ${text}` }
        : { kind: "sparkle", x, y, sprite: "gem", text };
    case "power":
      return { kind: "ripple", x, y, sprite: "powerGem", text: "Eat them!" };
    case "eat":
      return { kind: "burst", x, y, sprite: MONSTER_PROFILES[event.monster].sprite, text };
    case "capture":
      return { kind: "capture", x, y };
    case "wall":
      return { kind: "sparkle", x, y, sprite: "barrier" };
    case "portal":
      return { kind: "ripple", x, y, sprite: "portal" };
    case "key":
      return { kind: "sparkle", x, y, sprite: "keyB" };
    case "door":
      return { kind: "burst", x, y, sprite: "doorB" };
    case "exit":
      return { kind: "ripple", x, y, sprite: "exit" };
    case "escape":
      return { kind: "burst", x, y, sprite: "exit", text };
    case "life":
      return { kind: "ripple", x, y, sprite: "player", text: "Extra life!" };
  }
}
