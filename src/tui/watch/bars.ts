// The rows above and below the mazes: the status line, the legend and the footer.
import { grouped } from "../../core/words";
import type { Playback } from "../../game/watch/playback";
import type { SearchRecording } from "../../game/watch/search-recording";
import type { Timeline } from "../../game/watch/timeline";
import { drawFooter, HELP_HINT, QUIT_HINT } from "../draw/bars";
import { legendEntry } from "../draw/legend";
import { drawStatus, type Readout } from "../draw/status-line";
import type { Theme } from "../look/theme";
import { type Canvas, widthOf } from "../terminal/canvas";
import { legendOf, titleOfPhase } from "./commentary";
import type { EditTools } from "./edit-tools";
import { cursorHints, playbackHints } from "./help";
import { costText, currentScoresOf } from "./numbers";

/** A narrower status line has no room for g, h and f. */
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
  // The status never wraps here, because the map must not move under the mouse.
  drawStatus(canvas, theme, { title, readouts, code: race.maze.code }, 1);
}

/** Draws as many entries of the legend as fit. */
export function drawLegend(canvas: Canvas, theme: Theme, row: number, timeline: Timeline): void {
  const entries = legendOf(timeline, theme).map(([look, meaning]) =>
    legendEntry(look, meaning, theme.page.faint),
  );
  while (widthOf(entries.flat()) > canvas.width) entries.pop();
  canvas.writeCentred(canvas, row, entries.flat());
}

export function drawWatchFooter(canvas: Canvas, theme: Theme, playback: Playback, tools: EditTools): void {
  // While there is a cursor, Esc puts it away and opens no menu.
  if (tools.hasArrowKeys) drawFooter(canvas, theme, cursorHints(theme, tools), [HELP_HINT, QUIT_HINT]);
  else drawFooter(canvas, theme, playbackHints(theme, playback));
}
