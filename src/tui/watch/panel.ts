import { pointOf } from "../../core/grid";
import { counted } from "../../core/words";
import type { CarvingRecording } from "../../game/watch/carving-recording";
import { titleOfSearch } from "../../game/watch/entries";
import type { Race } from "../../game/watch/race";
import type { SearchRecording } from "../../game/watch/search-recording";
import type { Theme } from "../look/theme";
import { type Canvas, type TextRow, widthOf } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";
import { PANEL_WIDTH } from "./layout";
import { scoresOf } from "./numbers";
import { type Pseudocode, pseudocodeOfCarving, pseudocodeOfSearch } from "./pseudocode";

const MOST_LISTED = 12;
const SCORE_WIDTH = 7;
/** A short panel leaves out its titles and blank rows, to keep the code and the head of the list. */
const ROOMY_HEIGHT = 14;

export function drawCarvingPanel(canvas: Canvas, theme: Theme, area: Rect, carving: CarvingRecording): void {
  const code = codeRows(pseudocodeOfCarving(carving), theme);
  drawRows(canvas, theme, area, [[[` ${carving.algo}`, theme.bar.accent]], ...code]);
}

/** Draws a search's pseudocode, and as much of the head of its open list as there is room for. */
export function drawSearchPanel(
  canvas: Canvas,
  theme: Theme,
  area: Rect,
  race: Race,
  search: SearchRecording,
): void {
  const { bar } = theme;
  const open = search.openList(MOST_LISTED);
  const code = codeRows(pseudocodeOfSearch(search), theme);
  const title: TextRow = [[` ${titleOfSearch(search.entry)}`, bar.accent]];
  const listTitle: TextRow = [
    [" Open list", bar.accent],
    [`, ${counted(open.size, "tile")}`, bar.faint],
  ];
  const isRoomy = area.height >= ROOMY_HEIGHT;
  const rows = isRoomy ? [title, ...code, [], listTitle] : code;
  rows.push([[listRow(isRoomy ? "tile" : "open", ["g", "h", "f"]), bar.faint]]);
  open.head.forEach((opening, place) => {
    const scores = scoresOf(search, opening).map(([, value]) => value);
    rows.push([
      [listRow(String(pointOf(race.maze, opening.tile)), scores), place === 0 ? bar.strong : bar.text],
    ]);
  });
  drawRows(canvas, theme, area, rows);
}

function listRow(tile: string, scores: readonly string[]): string {
  return ` ${tile.padEnd(7)}${scores.map((score) => score.padStart(SCORE_WIDTH)).join("")}`;
}

function codeRows({ lines, current }: Pseudocode, { bar, selected, symbols }: Theme): TextRow[] {
  return lines.map((line, at) =>
    at === current
      ? [[`${symbols.pointers[1]} ${line}`.padEnd(PANEL_WIDTH), selected]]
      : [[`  ${line}`, bar.text]],
  );
}

function drawRows(canvas: Canvas, { bar }: Theme, area: Rect, rows: readonly TextRow[]): void {
  canvas.fill(area, bar.text);
  const top = area.y + (area.height > Math.max(rows.length, ROOMY_HEIGHT) ? 1 : 0);
  const left = area.x + (Math.max(0, area.width - Math.max(PANEL_WIDTH, ...rows.map(widthOf))) >> 1);
  rows.slice(0, area.height).forEach((row, at) => canvas.write(left, top + at, row));
}
