import { counted } from "../../core/words";
import type { Kit } from "../../game/hunt/kit";
import { HUNT_LIVES } from "../../game/hunt/kit";
import type { Readout, Status } from "../draw/bars";
import type { Theme } from "../look/theme";

type Carried = Pick<Kit, "lives" | "tools" | "probes">;

/** What the status line of a hunt or a descent may show. */
export interface HuntStatus {
  readonly title: string;
  readonly carried: Carried;
  readonly gold: string;
  /** These are the first readouts to go when the window is narrow. */
  readonly extras: readonly Readout[];
  readonly code: string;
}

/** Says as much as fits in whole words. Lives, gold and tools always stay. */
export function statusThatFits(
  { title, carried, gold, extras, code }: HuntStatus,
  width: number,
  { symbols }: Theme,
): Status {
  const hearts = symbols.life.repeat(carried.lives).padEnd(HUNT_LIVES, symbols.noLife);
  const held = Object.entries({ ...carried.tools, probe: carried.probes }).filter(([, count]) => count > 0);
  const tools = held.map(([tool, count]) => (count > 1 ? `${tool}*${count}` : tool)).join(" ");
  const toolCount = counted(
    held.reduce((sum, [, count]) => sum + count, 0),
    "tool",
  );
  const labelled: Readout[] = [
    ["Lives", hearts],
    ["Gold", gold],
    ["Tools", tools || "none"],
  ];
  const unlabelled = (...values: string[]): Readout[] => values.filter(Boolean).map((value) => ["", value]);
  const layouts: Status[] = [
    { title, readouts: [...labelled, ...extras], code },
    { title, readouts: [...labelled, ...extras] },
    { title, readouts: labelled },
    { title, readouts: unlabelled(hearts, `$${gold}`, tools) },
    { title: "", readouts: unlabelled(hearts, `$${gold}`, tools) },
  ];
  return (
    layouts.find((layout) => columnsFor(layout) <= width) ?? {
      title: "",
      readouts: unlabelled(hearts, `$${gold}`, toolCount),
    }
  );
}

/** Each part of the line has two spaces beside it. */
function columnsFor({ title, readouts, code = "" }: Status): number {
  const parts = [title, ...readouts.map((reading) => reading.join(" ").trim()), code];
  return parts.filter(Boolean).reduce((columns, part) => columns + part.length + 2, 0);
}
