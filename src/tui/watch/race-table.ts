import { grouped } from "../../core/words";
import { shortNameOf, titleOfSearch } from "../../game/watch/entries";
import type { Race } from "../../game/watch/race";
import type { SearchRecording } from "../../game/watch/search-recording";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";
import { costText } from "./numbers";

const PLACES = ["1st", "2nd", "3rd", "4th"];

interface Column {
  readonly heading: string;
  /** The cell of a search that has finished. */
  readonly cellOf: (search: SearchRecording) => string;
  /** The cell of a search that is still running. By default it is blank. */
  readonly cellSoFar?: (search: SearchRecording) => string;
  /** Names stand at the left of their column, and numbers at the right. */
  readonly isName?: boolean;
}

export function placeNameOf(race: Race, search: SearchRecording): string {
  return PLACES[race.placeOf(search) - 1];
}

/** What the best route is called. Where all ground costs the same, the cheapest is simply the shortest. */
export function wordForBest({ hasTerrain }: Race): string {
  return hasTerrain ? "cheapest" : "shortest";
}

/** The final standings as plain lines, with the winner first. */
export function standingsLines(race: Race): string[] {
  return linesOf(columnChoices(race)[0], inOrderOfPlace(race), () => true);
}

/** Draws the standings, which fill in as each search finishes. A narrow table has fewer columns. */
export function drawRaceTable(canvas: Canvas, { page }: Theme, area: Rect, race: Race): void {
  const searches = race.isOver ? inOrderOfPlace(race) : race.searches;
  const tables = columnChoices(race).map((choice) =>
    linesOf(choice, searches, ({ hasFinished }) => hasFinished),
  );
  const lines = tables.find((table) => table.every(({ length }) => length <= area.width)) ?? [];
  const left = area.x + ((area.width - (lines[0]?.length ?? 0)) >> 1);
  const styles = searches.map((search) => {
    if (!search.hasFinished) return page.text;
    return race.foundCheapest(search) ? page.good : page.bad;
  });
  lines.forEach((line, at) =>
    canvas.write(left, area.y + at, [[line, at === 0 ? page.faint : styles[at - 1]]]),
  );
}

function inOrderOfPlace(race: Race): SearchRecording[] {
  return race.searches.toSorted((one, other) => race.placeOf(one) - race.placeOf(other));
}

/** The sets of columns to try, from the widest to the narrowest. */
function columnChoices(race: Race): Column[][] {
  const ofRoute = (heading: string, cellOf: Column["cellOf"]): Column => ({
    heading,
    cellOf: (search) => (search.solution.solved ? cellOf(search) : "-"),
  });
  const place: Column = { heading: "", cellOf: (search) => placeNameOf(race, search) };
  const [title, name] = [titleOfSearch, shortNameOf].map((nameOf): Column => {
    const cellOf = ({ entry }: SearchRecording): string => nameOf(entry);
    return { heading: "Search", cellOf, cellSoFar: cellOf, isName: true };
  });
  const expanded: Column = {
    heading: "Expanded",
    cellOf: ({ solution }) => grouped(solution.expanded),
    cellSoFar: (search) => grouped(search.expanded),
  };
  const steps = ofRoute("Steps", ({ solution }) => grouped(solution.steps));
  const cost = ofRoute("Cost", ({ solution }) => costText(solution.cost));
  const best = ofRoute(race.hasTerrain ? "Cheapest" : "Shortest", (search) =>
    race.foundCheapest(search) ? "yes" : "no",
  );
  return [
    [place, title, expanded, steps, cost, best],
    [place, name, expanded, cost, best],
    [name, expanded, cost],
    [name, expanded],
  ];
}

/** Each column is as wide as its final cells, so the table keeps still while it fills. */
function linesOf(
  columns: readonly Column[],
  searches: readonly SearchRecording[],
  showsResult: (search: SearchRecording) => boolean,
): string[] {
  const padded = columns.map(({ heading, cellOf, cellSoFar, isName }) => {
    const width = Math.max(heading.length, ...searches.map((search) => cellOf(search).length));
    const cells = searches.map((search) =>
      showsResult(search) ? cellOf(search) : (cellSoFar?.(search) ?? ""),
    );
    return [heading, ...cells].map((cell) => (isName ? cell.padEnd(width) : cell.padStart(width)));
  });
  return padded[0].map((_, row) => padded.map((column) => column[row]).join("  "));
}
