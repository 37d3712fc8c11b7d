// What `maze solve` reports. Tiles, other shapes, pictures and levels each make a `SolveReport`.
import { counted } from "../core/words";
import type { Solution, SolveOptions } from "../solve/solve";
import type { SourceFlags } from "./input";
import { type OutputFlags, write, writeJson } from "./output";
import { EXIT, tell } from "./report";

export type SolveFlags = SourceFlags &
  OutputFlags &
  Pick<SolveOptions, "algo" | "heuristic" | "diagonal" | "explored">;

export interface SolveReport {
  readonly solved: boolean;
  readonly optimal: boolean;
  /** Whether the flags ask for `json` rather than `draw`. */
  readonly isJson: boolean;
  /** The value to write, or its bytes where it is too long to build as objects. */
  json(): object | Uint8Array;
  draw(): Promise<void>;
  /** A sentence or two on what was found. */
  readonly summary: string;
  /** How the input was read, where that could be in doubt. */
  readonly reading?: string;
}

/** Writes the answer to the output and its summary to standard error, and sets the exit status. */
export async function writeReport(report: SolveReport, output: string | undefined): Promise<void> {
  const { solved, optimal, isJson, summary, reading } = report;
  if (!solved) process.exitCode = EXIT.noRoute;
  await (isJson ? writeAsJson(report.json(), output) : report.draw());
  // JSON needs no summary on standard error, unless something is wrong.
  if (isJson && solved && optimal) return;
  await tell("result", summary);
  if (reading) await tell("aside", reading);
}

function writeAsJson(json: object | Uint8Array, output: string | undefined): Promise<void> {
  return json instanceof Uint8Array ? write(json, output) : writeJson(json, output);
}

type Figures = Pick<Solution, "solved" | "steps" | "cost" | "optimal" | "expanded">;

/** The fields with which the JSON of every search begins. */
export function figuresOf({ solved, steps, cost, optimal, expanded }: Figures): Figures {
  return { solved, steps, cost, optimal, expanded };
}

type Findings = Figures & Pick<Solution, "algo" | "heuristic">;

/** Says how long the route is and how much work it took. `place` is what the search expands. */
export function summarise(findings: Findings, place: "tile" | "cell" | "state", hasCosts = false): string {
  const { solved, steps, cost, optimal, expanded } = findings;
  const work = `${counted(expanded, place)} expanded`;
  const obstacle = place === "state" ? "no moves win this level" : "walls cut the start off from the goal";
  if (!solved) return `No route: ${obstacle}. ${work}.`;
  const length = counted(steps, "step") + (cost === steps && !hasCosts ? "" : `, cost ${rounded(cost)}`);
  return `${length}, ${work}.${optimal ? "" : ` ${doubtAbout(findings, hasCosts)}`}`;
}

function rounded(cost: number): string {
  if (Number.isInteger(cost)) return String(cost);
  return cost < 1 ? cost.toPrecision(3) : cost.toFixed(2);
}

function doubtAbout({ algo, heuristic }: Findings, hasCosts: boolean): string {
  if (hasCosts && algo !== "astar")
    return `This may not be the cheapest: ${algo} ignores costs, so it is not optimal.`;
  const search = heuristic ? `${algo} with the ${heuristic} heuristic` : algo;
  return `This may not be the ${hasCosts ? "cheapest" : "shortest"}: ${search} cannot promise it here.`;
}
