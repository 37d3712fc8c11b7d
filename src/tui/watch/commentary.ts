import { costAt, pointOf, WALL } from "../../core/grid";
import type { Maze } from "../../core/maze";
import { counted } from "../../core/words";
import { shortNameOf, titleOfSearch } from "../../game/watch/entries";
import type { Race } from "../../game/watch/race";
import type { SearchRecording } from "../../game/watch/search-recording";
import type { Timeline } from "../../game/watch/timeline";
import { DESCRIPTIONS } from "../../generate/descriptions";
import { SOLVERS } from "../../solve/names";
import type { Look, Theme } from "../look/theme";
import { costText, usedScoresOf } from "./numbers";
import { wordForBest } from "./race-table";
import { setLook } from "./tile-looks";

type LegendEntry = readonly [look: Look, meaning: string];

/** The name of the generator or the search that is running, or "Race" for several searches. */
export function titleOfPhase({ carvingInProgress, race }: Timeline): string {
  return carvingInProgress?.algo ?? (race.entries.length > 1 ? "Race" : titleOfSearch(race.entries[0]));
}

/** A generated maze is named by its code, with which it can be made again. */
export function nameOfMaze({ code, width, height }: Maze, readyScene?: string): string {
  return readyScene ? `the ${readyScene} scene` : (code ?? `a map of ${width}x${height} tiles`);
}

/** What the colours mean, with the most needed first. */
export function legendOf({ carvingInProgress: carving, race }: Timeline, theme: Theme): LegendEntry[] {
  const { player, trail, frontier, closed, route, mud, start, exit } = theme.looks;
  const description = carving && DESCRIPTIONS[carving.algo];
  const entries: [Look, string | false | undefined][] = description
    ? [
        [player, "current"],
        [setLook(1, theme), carving.sets && "one set"],
        [setLook(2, theme), carving.sets && "another set"],
        [trail, description.active],
        [frontier, !carving.sets && description.frontier],
      ]
    : [
        [frontier, "open list"],
        [closed, "closed list"],
        [player, "current"],
        [route, "route"],
        [mud, race.hasTerrain && "mud"],
        [start, "start"],
        [exit, "exit"],
      ];
  return entries.flatMap(([look, meaning]) => (meaning ? [[look, meaning] as const] : []));
}

/** A sentence on what is going on, or on how it ended. */
export function sentenceOn({ carvingInProgress, race, isOver }: Timeline): string {
  if (carvingInProgress) return DESCRIPTIONS[carvingInProgress.algo].summary;
  const [first, second] = race.searches;
  if (isOver) return second ? verdictOnRace(race) : verdictOnSearch(race, first);
  return second
    ? "Each search expands one tile a turn. The first to reach the exit wins."
    : SOLVERS[first.entry.algo].summary;
}

const VISIT_WORDS = {
  unseen: "not reached",
  open: "on the open list",
  current: "the current tile",
  closed: "on the closed list",
};

/** What one search knows of a tile so far. */
export function sentenceOnTile(race: Race, search: SearchRecording, tile: number): string {
  const { maze } = race;
  const place = `Tile ${pointOf(maze, tile)}`;
  if (maze.tiles[tile] === WALL) return `${place} is wall.`;
  const opening = search.openingOf(tile);
  const scores = opening ? usedScoresOf(search, opening).map((score) => score.join(" ")) : [];
  const name = race.searches.length > 1 ? ` in ${shortNameOf(search.entry)}` : "";
  const state = VISIT_WORDS[search.visitOf(tile)] + name + (opening ? `: ${scores.join(", ")}` : "");
  return `${place} costs ${costText(costAt(maze, tile))} and is ${state}.`;
}

function verdictOnSearch(race: Race, search: SearchRecording): string {
  const { solved, cost, expanded } = search.solution;
  if (!solved) return "The open list is empty and the exit was not reached: there is no route.";
  const quality = `${race.foundCheapest(search) ? "" : "not "}the ${wordForBest(race)}`;
  return `The route costs ${costText(cost)} and is ${quality}. It took ${counted(expanded, "expansion")}.`;
}

function verdictOnRace(race: Race): string {
  const winners = race.searches.filter((search) => race.placeOf(search) === 1);
  const [winner] = winners;
  if (!winner.solution.solved) return verdictOnSearch(race, winner);
  if (winners.length > 1)
    return `First place is a tie, at ${counted(winner.solution.expanded, "tile")} expanded.`;
  const quality = race.foundCheapest(winner) ? "and its route is" : "but its route is not";
  return `${titleOfSearch(winner.entry)} wins, ${quality} the ${wordForBest(race)}.`;
}
