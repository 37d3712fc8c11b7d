import { counted, grouped } from "../../core/words";
import type { Racer } from "../../game/watch/racer";
import type { Show } from "../../game/watch/show";
import { DESCRIPTIONS } from "../../generate/descriptions";
import { SOLVERS } from "../../solve/names";
import type { Legend, Reading } from "../draw/bars";
import type { Row } from "../draw/panel";
import type { Theme } from "../look/theme";

/** The words that go with the picture at one moment of a show. */
export interface Commentary {
  readonly title: string;
  readonly readings: Reading[];
  readonly legend: Legend;
  readonly sentence: string;
}

const ROOMY_TABLE = 60;
const PLACES = ["1st", "2nd", "3rd", "4th"];

const SEARCH_LEGEND = [
  ["player", "current"],
  ["frontier", "open list"],
  ["closed", "closed list"],
  ["route", "route"],
  ["start", "start"],
  ["exit", "exit"],
] as const;

export function commentaryOn(show: Show): Commentary {
  const { carving, racers, position, carvingLength } = show;
  if (carving && show.isCarving) {
    const { summary, active, frontier } = DESCRIPTIONS[carving.algo];
    return {
      title: carving.algo,
      readings: [["Step", `${grouped(position)}/${grouped(carvingLength)}`]],
      legend: [
        ["player", "current"],
        ["trail", active],
        ["frontier", frontier],
      ],
      sentence: summary,
    };
  }
  if (racers.length > 1) {
    const sentence = show.isOver
      ? raceVerdict(show)
      : "Each search expands one tile a tick. The first to reach the exit wins.";
    return {
      title: "Race",
      readings: [["Tick", grouped(position - carvingLength)]],
      legend: SEARCH_LEGEND,
      sentence,
    };
  }
  const [racer] = racers;
  return {
    title: nameOf(racer),
    readings: [["Expanded", grouped(racer.tape.step)], ...(show.isOver ? [] : costsOf(racer))],
    legend: SEARCH_LEGEND,
    sentence: show.isOver ? verdict(show, racer) : SOLVERS[racer.entry.algo].summary,
  };
}

export function nameOf({ entry: { algo, heuristic } }: Racer): string {
  return SOLVERS[algo].title + (heuristic ? `, ${heuristic}` : "");
}

/** The standings, which fill in as each search finishes and end in order of place. */
export function raceTable(show: Show, { page }: Theme, width: number): Row[] {
  const isNarrow = width < ROOMY_TABLE;
  const numberWidth = isNarrow ? 7 : 10;
  const longest = Math.max(...show.racers.map((racer) => nameOf(racer).length));
  const nameWidth = Math.min(longest, width - 2 * numberWidth - 9);
  const lead = (place: string, name: string, expanded: string): string =>
    place.padEnd(4) + name.slice(0, nameWidth).padEnd(nameWidth) + expanded.padStart(numberWidth);
  const result = (cost: string, shortest: string): string =>
    `${cost.padStart(numberWidth)} ${shortest.padEnd(isNarrow ? 0 : 16)}`;

  const racers = show.isOver
    ? show.racers.toSorted((a, b) => show.placeOf(a) - show.placeOf(b))
    : show.racers;
  const rows = racers.map((racer): Row => {
    const { solved, cost } = racer.solution;
    const hasFinished = show.hasFinished(racer);
    const start = lead(
      hasFinished ? PLACES[show.placeOf(racer) - 1] : "",
      nameOf(racer),
      grouped(racer.tape.step),
    );
    if (!hasFinished)
      return [
        [start, page.text],
        [`    ${costsOf(racer).flat().join(" ")}`, page.faint],
      ];
    const isShortest = show.foundShortest(racer);
    const outcome = solved ? result(rounded(cost), isShortest ? "yes" : "no") : result("none", "");
    return [
      [start, page.strong],
      [outcome, isShortest ? page.good : page.bad],
    ];
  });
  const heading =
    lead("", "Search", isNarrow ? "Tiles" : "Expanded") + result("Cost", isNarrow ? "Best" : "Shortest");
  return [[[heading, page.faint]], ...rows];
}

function costsOf({ current: { g, h } }: Racer): Reading[] {
  return Object.entries({ g, h, f: g + h }).map(([name, cost]) => [name, rounded(cost)]);
}

function rounded(cost: number): string {
  return String(Math.round(cost * 100) / 100);
}

function verdict(show: Show, racer: Racer): string {
  const { solved, cost, expanded } = racer.solution;
  if (!solved) return "The open list is empty and the exit was not reached: there is no route.";
  const quality = show.foundShortest(racer) ? "the shortest" : "not the shortest";
  return `A route of cost ${rounded(cost)}, ${quality}, with ${counted(expanded, "tile")} expanded.`;
}

function raceVerdict(show: Show): string {
  const winners = show.racers.filter((racer) => show.placeOf(racer) === 1);
  const [winner] = winners;
  if (!winner.solution.solved) return verdict(show, winner);
  if (winners.length > 1) return `A tie, at ${counted(winner.solution.expanded, "tile")} expanded.`;
  return `${nameOf(winner)} wins, ${show.foundShortest(winner) ? "and with a shortest route" : "but its route is not the shortest"}.`;
}
