import { pointOf } from "../../core/grid";
import type { Level, LevelEvent } from "../../game/level/level";
import { OIL } from "../../game/level/mechanics/dark";
import { startStateOf } from "../../game/level/step";
import { thingAt } from "../../game/level/things";
import type { Effect } from "../view/board";

/** The events that are not listed need no more than the glide of whoever moved. */
const EFFECTS: Partial<Record<LevelEvent["kind"], Effect["kind"]>> = {
  slide: "flash",
  portal: "ripple",
  stairs: "ripple",
  fall: "ripple",
  gem: "sparkle",
  key: "sparkle",
  door: "burst",
  exit: "burst",
  collapse: "ripple",
  capture: "capture",
};

/** The animations for what a move caused, each in the colour of what first lay on its tile. */
export function effectsOf(level: Level, events: readonly LevelEvent[]): Effect[] {
  return events.flatMap(({ kind: event, tile }) => {
    const kind = EFFECTS[event];
    if (!kind) return [];
    const [x, y] = pointOf(level, tile);
    return { kind, x, y, sprite: event === "exit" ? "exit" : thingAt(level, startStateOf(level), tile) };
  });
}

/** The animation for picking up oil or a map. */
export function effectOfFinding(level: Level, tile: number): Effect {
  const [x, y] = pointOf(level, tile);
  const isOil = level.symbols[tile] === OIL;
  return { kind: "sparkle", x, y, sprite: isOil ? "oil" : "scroll", text: isOil ? "more light" : "the map" };
}
