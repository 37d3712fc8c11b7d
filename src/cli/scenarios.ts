import { basename } from "node:path";
import { MazeError, printable } from "../core/errors";
import type { Grid } from "../core/grid";
import { counted, grouped } from "../core/words";
import { parse } from "../formats/parse";
import { ScenarioMap } from "../formats/scenario-map";
import { parseScenarios, type Scenario } from "../formats/scenarios";
import { MOVING_AI } from "../formats/text/reading/clean-files";
import { checkExtension, promisedKind } from "./extensions";
import { isCode, readMaze, type SourceFlags } from "./input";
import { readBytes, STANDARD_INPUT } from "./read-file";
import { type OutputFlags, write, writeJson } from "./output";
import { EXIT } from "./report";
import { progress } from "./activity";

type ScenarioFlags = SourceFlags & OutputFlags & { readonly algo?: string; readonly heuristic?: string };

type ScenarioLine = Pick<Scenario, "line" | "from" | "to">;

interface Tally {
  scenarios: number;
  matched: number;
  /** How many of those that match have no route, here or as published. */
  noRoute: number;
  queriesPerSecond: number;
  mismatches: (ScenarioLine & { published: number; cost: number | null })[];
  invalid: (ScenarioLine & { reason: string })[];
}

const LINES_SHOWN = 10;

/** `maze solve --scen` answers every query, and compares the answer with the published cost. */
export async function runScenarios(
  source = STANDARD_INPUT,
  file: string,
  flags: ScenarioFlags,
): Promise<void> {
  const json = flags.json || promisedKind(flags.output ?? "") === "json";
  checkExtension(flags.output, json ? "json" : "text", "Use .txt or .json.");
  const scenarios = parseScenarios(await readBytes(file));
  const { land, landAndWater } = await readLandAndWater(source, flags);
  const own = scenariosFor(scenarios, basename(source), land);
  const { algo, heuristic } = flags;
  const map = new ScenarioMap(land, landAndWater, own[0], { algo, heuristic });

  const tally = checkCosts(scenarios, new Set(own), map);
  if (tally.matched < tally.scenarios) process.exitCode = EXIT.mismatch;
  await (json ? writeJson(tally, flags.output) : write(describeTally(tally, algo), flags.output));
}

async function readLandAndWater(
  source: string,
  flags: SourceFlags,
): Promise<{ land: Grid; landAndWater: () => Grid }> {
  if (isCode(source)) {
    const land = await readMaze(source, flags);
    return { land, landAndWater: () => land };
  }
  const { wall, asMap, weighted, cost } = flags;
  const bytes = await readBytes(source);
  const land = parse(bytes, { wall, asMap, weighted, cost });
  const hasWater = land.readAs === MOVING_AI.name && wall === undefined && cost === undefined;
  return {
    land,
    landAndWater: () => (hasWater ? parse(bytes, { wall: MOVING_AI.walls.replace("W", "") }) : land),
  };
}

/**
 * The scenarios that are for this map, all of one size. The format has a map scaled to the size that they give,
 * but that is done only if they name its file, since a different size more often means the wrong map.
 */
function scenariosFor(scenarios: readonly Scenario[], name: string, grid: Grid): Scenario[] {
  const named = scenarios.filter(({ map }) => map === name);
  const { width, height } = named[0] ?? grid;
  const own = (named.length > 0 ? named : scenarios).filter(
    (one) => one.width === width && one.height === height,
  );
  if (own.length > 0) return own;
  const [first] = scenarios;
  throw new MazeError(
    `Line ${first.line} of the scenarios is for "${printable(first.map)}", a ${first.width}x${first.height} map, ` +
      `and this one is ${width}x${height}. Give the map that the scenario file names.`,
  );
}

function checkCosts(scenarios: readonly Scenario[], own: ReadonlySet<Scenario>, map: ScenarioMap): Tally {
  const tally: Tally = {
    scenarios: scenarios.length,
    matched: 0,
    noRoute: 0,
    queriesPerSecond: 0,
    mismatches: [],
    invalid: [],
  };
  const showProgress = progress("Solving");
  const began = performance.now();
  scenarios.forEach((scenario, done) => {
    showProgress(done, scenarios.length);
    const { line, from, to, cost: published, tolerance } = scenario;
    const answer = own.has(scenario) ? map.answer(from, to) : { reason: "it is for another map" };
    if ("reason" in answer) return void tally.invalid.push({ line, from, to, ...answer });
    // The published files give a pair with no route a cost of 0.
    const matches = answer.cost === null ? published === 0 : Math.abs(answer.cost - published) <= tolerance;
    if (!matches) return void tally.mismatches.push({ line, from, to, published, ...answer });
    tally.matched++;
    if (answer.cost === null) tally.noRoute++;
  });
  tally.queriesPerSecond = Math.round((1000 * scenarios.length) / (performance.now() - began));
  return tally;
}

function describeTally(tally: Tally, algo: string | undefined): string {
  const { scenarios, matched, noRoute, queriesPerSecond, mismatches, invalid } = tally;
  const about = ({ line, from, to }: ScenarioLine): string => `Line ${line}: ${from} to ${to}`;
  const lines = [
    ...mismatches.slice(0, LINES_SHOWN).map((miss) => {
      const found = miss.cost === null ? "has no route" : `costs ${Number(miss.cost.toFixed(8))}`;
      return `${about(miss)} ${found}, and the file says ${miss.published}.`;
    }),
    ...invalid.slice(0, LINES_SHOWN).map((query) => `${about(query)} is not a valid query: ${query.reason}.`),
    `${grouped(matched)} of ${counted(scenarios, "scenario")} match, ` +
      `at ${grouped(queriesPerSecond)} queries a second with ${algo ?? "a prepared map"}.`,
  ];
  if (noRoute > 0)
    lines.push(`That includes ${counted(noRoute, "pair")} with no route, published with a cost of 0.`);
  if (mismatches.length > 0) {
    const cheaper = mismatches.filter(
      ({ published, cost }) => published > 0 && published < (cost ?? Infinity),
    ).length;
    lines.push(`${counted(mismatches.length, "cost differs", "costs differ")}.`);
    if (cheaper > 0) {
      lines.push(
        `For ${grouped(cheaper)} the file gives less than the route found here. ` +
          "Its author's search may have crossed tiles or corners that this map blocks.",
      );
    }
  }
  if (invalid.length > 0) lines.push(`${counted(invalid.length, "query is", "queries are")} not valid.`);
  return `${lines.join("\n")}\n`;
}
