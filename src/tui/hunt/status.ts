import { counted } from "../../core/words";
import { type Kit, HUNT_LIVES } from "../../game/hunt/kit";
import type { Readout } from "../draw/status-line";
import type { Theme } from "../look/theme";

/** The readouts that begin the status line of a hunt or a descent. */
export function carriedReadouts(
  carried: Pick<Kit, "lives" | "tools" | "probes">,
  gold: string,
  theme: Theme,
): Readout[] {
  const hearts = theme.hearts(carried.lives, HUNT_LIVES);
  const held = toolsHeld(carried);
  const names = held.map(([tool, count]) => (count > 1 ? `${tool}*${count}` : tool)).join(" ");
  const total = held.reduce((sum, [, count]) => sum + count, 0);
  return [
    ["Lives", hearts, hearts],
    ["Gold", gold, `$${gold}`],
    ["Tools", names || "none", total === 1 ? names : counted(total, "tool")],
  ];
}

/** Each kind of tool that the player has, probes included, with its count. */
export function toolsHeld({ tools, probes }: Pick<Kit, "tools" | "probes">): [tool: string, count: number][] {
  return Object.entries({ ...tools, probe: probes }).filter(([, count]) => count > 0);
}
