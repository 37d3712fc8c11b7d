import { counted } from "../../core/words";
import type { Hunt } from "../../game/hunt/hunt";
import type { HuntEvent, Obstacle } from "../../game/hunt/moves";
import { type Barrier, BARRIERS, TileKind, type Tool } from "../../game/hunt/tile-kinds";

const OBSTACLES: Partial<Record<Obstacle, string>> = {
  corner: "You cannot cut a corner.",
  squeeze: "A diagonal step needs open floor on one side.",
  flag: "You flagged that tile. Lift the flag with f to step there.",
  trap: "That trap still bites. Go round it.",
  uncovered: "Only a covered tile takes a flag.",
  "no probe": "You have no probe. The shop between floors sells them.",
  "nothing to probe": "There is no covered tile next to you to probe.",
};

export const TOOL_USES: Record<Tool, string> = {
  key: "opens one door",
  sword: "beats one enemy",
  pickaxe: "breaks one small wall",
};

const CLEARED: Record<Barrier, string> = {
  [TileKind.Door]: "The door opens",
  [TileKind.Enemy]: "The enemy falls",
  [TileKind.SmallWall]: "The wall crumbles",
};

/** Returns the line that tells the player of an event, unless the event speaks for itself. */
export function wordsFor(event: HuntEvent, { lives }: Hunt): string | undefined {
  switch (event.kind) {
    case "blocked":
      return event.why === "tool"
        ? `You need a ${event.tool} for this ${BARRIERS[event.barrier].name}.`
        : OBSTACLES[event.why];
    case "trap":
      return `${event.wasMimic ? "A mimic!" : "Ouch, a trap!"} ${harmOf(event.livesLost, lives)}`;
    case "probed":
      return `The probe finds ${event.traps === 0 ? "no trap" : counted(event.traps, "trap")} round you.`;
    case "gold":
      return `${event.worth} gold!`;
    case "tool":
      return `A ${event.tool}! It ${TOOL_USES[event.tool]}: just walk into it.`;
    case "cleared":
      return `${CLEARED[event.barrier]}, and your ${BARRIERS[event.barrier].tool} ${event.keptTool ? "is as good as new" : "is used up"}.`;
    default:
      return undefined;
  }
}

function harmOf(livesLost: number, livesLeft: number): string {
  if (livesLost === 0) return "Your shield takes the blow.";
  return livesLeft === 0 ? "That was your last life." : `${counted(livesLeft, "life", "lives")} left.`;
}
