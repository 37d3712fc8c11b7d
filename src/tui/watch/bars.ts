// The rows round the stage: the status line, the legend and the footer.
import { grouped } from "../../core/words";
import type { Playback } from "../../game/watch/playback";
import type { SearchRecording } from "../../game/watch/search-recording";
import type { Timeline } from "../../game/watch/timeline";
import { drawFooter, drawStatus, type Readout } from "../draw/bars";
import type { Theme } from "../look/theme";
import { type Canvas, type Span, widthOf } from "../terminal/canvas";
import { nameOfBrush } from "./brushes";
import { legendOf, titleOfPhase } from "./commentary";
import { cursorHints, playbackHints } from "./help";
import { currentScoresOf, costText } from "./numbers";
import type { EditTools } from "./edit-tools";

/** A narrower status line has no room for g, h and f, or for the maze's code. */
const ROOMY_WIDTH = 64;

export function drawWatchStatus(
  canvas: Canvas,
  theme: Theme,
  { timeline, speed, isPaused }: Playback,
  inFocus: SearchRecording,
  title = titleOfPhase(timeline),
): void {
  const { carvingInProgress, step, carvingLength, race } = timeline;
  const isRoomy = canvas.width >= ROOMY_WIDTH;
  const isAlone = race.searches.length === 1;
  const expanded = Math.max(...(isRoomy ? race.searches : [inFocus]).map((search) => search.expanded));
  const readouts: Readout[] = carvingInProgress
    ? [["Step", grouped(step) + (isRoomy ? `/${grouped(carvingLength)}` : "")]]
    : [
        [isAlone || !isRoomy ? "Expanded" : "Turn", grouped(expanded)],
        ...(isAlone && isRoomy ? currentScoresOf(inFocus) : []),
      ];
  readouts.push(
    isPaused ? ["", "paused"] : ["Speed", speed < 1 ? `1/${costText(1 / speed)}` : `x${costText(speed)}`],
  );
  drawStatus(canvas, theme, { title, readouts, code: isRoomy ? race.maze.code : undefined });
}

/** Draws as many entries of the legend as fit. */
export function drawLegend(canvas: Canvas, theme: Theme, row: number, timeline: Timeline): void {
  const entries = legendOf(timeline, theme).map(([look, meaning]): Span[] => [
    [" ", theme.page.faint],
    [look.pair, look.style],
    [` ${meaning} `, theme.page.faint],
  ]);
  while (widthOf(entries.flat()) > canvas.width) entries.pop();
  canvas.writeCentred(canvas, row, entries.flat());
}

export function drawWatchFooter(
  canvas: Canvas,
  theme: Theme,
  { timeline, isPaused }: Playback,
  tools: EditTools,
): void {
  const { arrows } = theme.symbols;
  if (tools.hasArrowKeys) return drawFooter(canvas, theme, cursorHints(arrows, whatSpaceEdits(tools)));
  const spaceDoes = timeline.isOver ? "again" : isPaused ? "go on" : "pause";
  const isCarving = timeline.carvingInProgress !== undefined;
  drawFooter(canvas, theme, playbackHints(arrows, spaceDoes, isCarving, timeline.race.searches.length > 1));
}

function whatSpaceEdits({ isCarryingEnd, editor, cursor = 0, brush }: EditTools): string {
  if (isCarryingEnd) return "put down";
  return editor.isEnd(cursor) ? "pick up" : nameOfBrush(editor.paintFor(cursor, brush));
}
