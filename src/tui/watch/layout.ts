import { type RaceEntry, shortNameOf } from "../../game/watch/entries";
import type { Size } from "../../generate/size";
import { LARGE, SQUARE, type Zoom, zoomsOf } from "../draw/zoom";
import type { Theme } from "../look/theme";
import { cellsThatFit } from "../sizes";
import type { Rect } from "../terminal/rect";

export const PANEL_WIDTH = 30;

/** What has to be fitted into the window. */
export interface LayoutNeeds {
  readonly entries: readonly RaceEntry[];
  /** The maze's size in tiles, if it is known yet. */
  readonly mazeSize?: Size;
  readonly hasPanel: boolean;
}

/** Where each part goes. A part for which the window has no room is left out. */
export interface WatchLayout {
  /** All the room for mazes. The carving takes the whole of it. */
  readonly mazeArea?: Rect;
  /** Each search has a pane, or the one in focus has the only pane. In a race, the row above a pane holds its caption. */
  readonly panes: readonly Rect[];
  readonly table?: Rect;
  readonly panel?: Rect;
  /** In a short window, the brushes take the legend's row while they are in use. */
  readonly legendRow?: number;
  readonly brushRow?: number;
}

const USUAL_PROPORTIONS = { width: 3, height: 2 };
const SMALLEST_PANE = { width: 12, height: 4 };
/** The least rows and columns that a window needs for each of these parts. */
const LEAST_HEIGHT_FOR = { legend: 15, brushes: 28 };
const LEAST_WIDTH_FOR = { panelBesideMaze: 60, panelOfSearch: 76, panelOfRace: 112 };
/** With fewer cells than this, a maze in square tiles is too small to show a race. */
const LEAST_CELLS_TO_RACE = 50;

export function hasRoomForPanel(window: Rect, searchCount: number): boolean {
  const width = searchCount > 1 ? LEAST_WIDTH_FOR.panelOfRace : LEAST_WIDTH_FOR.panelOfSearch;
  return window.width >= width && window.height >= LEAST_HEIGHT_FOR.legend;
}

/** The status line is the top row. From the bottom up come the footer, the commentary, the legend and the brushes. */
export function watchLayoutOf({ width, height }: Rect, needs: LayoutNeeds): WatchLayout {
  const { entries, hasPanel } = needs;
  if (hasPanel && (width < LEAST_WIDTH_FOR.panelBesideMaze || height < LEAST_HEIGHT_FOR.legend)) {
    return { panes: [], panel: { x: 0, y: 1, width, height: height - 2 } };
  }
  let bottom = height - 1 - sentenceRowsAt(width);
  const legendRow = height >= LEAST_HEIGHT_FOR.legend ? --bottom : undefined;
  const brushRow = height >= LEAST_HEIGHT_FOR.brushes ? --bottom : legendRow;

  const panelWidth = hasPanel ? PANEL_WIDTH + 2 : 0;
  const mazeArea = { x: 0, y: 1, width: width - panelWidth, height: bottom - 1 };
  const panel = hasPanel ? { ...mazeArea, x: mazeArea.width, width: panelWidth } : undefined;
  const common = { mazeArea, panel, legendRow, brushRow };
  if (entries.length === 1) return { ...common, panes: [mazeArea] };

  const tableHeight = entries.length + 1;
  const hasTable = mazeArea.height - tableHeight > SMALLEST_PANE.height;
  const table = hasTable ? { ...mazeArea, y: bottom - tableHeight, height: tableHeight } : undefined;
  const room = { ...mazeArea, height: mazeArea.height - (table?.height ?? 0) };
  return { ...common, table, panes: panesIn(room, needs) };
}

/** The commentary gets the same number of rows whatever it says, so that the map never moves under the mouse. */
function sentenceRowsAt(width: number): number {
  return width >= 78 ? 1 : width >= 46 ? 2 : 3;
}

/** Tries each number of columns, and keeps the one that shows the maze largest. */
function panesIn(room: Rect, { entries, mazeSize = USUAL_PROPORTIONS }: LayoutNeeds): Rect[] {
  const leastWidth = Math.max(SMALLEST_PANE.width, ...entries.map((entry) => shortNameOf(entry).length));
  // A character is about twice as high as it is wide.
  const scaleOf = ([pane]: Rect[]): number =>
    Math.min(pane.width / mazeSize.width, (2 * pane.height) / mazeSize.height);
  const choices = entries
    .map((_, at) => gridOfPanes(room, entries.length, entries.length - at))
    .filter(([pane]) => pane.width >= leastWidth && pane.height >= SMALLEST_PANE.height);
  return choices.toSorted((one, other) => scaleOf(other) - scaleOf(one))[0] ?? gridOfPanes(room, 1, 1);
}

function gridOfPanes(room: Rect, count: number, columns: number): Rect[] {
  const width = Math.floor((room.width + 1) / columns);
  const height = Math.floor(room.height / Math.ceil(count / columns));
  return Array.from({ length: count }, (_, at) => ({
    x: (at % columns) * width,
    y: room.y + Math.floor(at / columns) * height + 1,
    width: width - 1,
    height: height - 1,
  }));
}

/** Large tiles are offered even without colours, because they show numbers here. */
export function watchZoomsOf(theme: Theme): Zoom[] {
  return [...new Set([LARGE, ...zoomsOf(theme)])];
}

/** The size of a maze that fills each pane. */
export function cellsForPanes(window: Rect, needs: LayoutNeeds, theme: Theme): Size {
  const [pane = window] = watchLayoutOf(window, needs).panes;
  const inSquareTiles = cellsThatFit(pane, SQUARE);
  const isEnough =
    needs.entries.length === 1 || inSquareTiles.width * inSquareTiles.height >= LEAST_CELLS_TO_RACE;
  return isEnough ? inSquareTiles : cellsThatFit(pane, zoomsOf(theme).at(-1)!);
}
