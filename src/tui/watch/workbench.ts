import { printable } from "../../core/errors";
import { tileAt } from "../../core/grid";
import type { Maze } from "../../core/maze";
import type { MapKeeper } from "../../game/saved/drawn-maps";
import { type RaceEntry, withNextSearch } from "../../game/watch/entries";
import { MapEditor } from "../../game/watch/map-editor";
import type { WatchOptions } from "../../game/watch/options";
import type { Playback } from "../../game/watch/playback";
import { Race } from "../../game/watch/race";
import { READY_SCENES, type ReadyScene } from "../../game/watch/ready-scenes";
import { saveMap } from "../../game/watch/save-map";
import type { SearchRecording } from "../../game/watch/search-recording";
import { Timeline } from "../../game/watch/timeline";
import { drawMessage } from "../draw/bars";
import type { Theme } from "../look/theme";
import type { Canvas, Span } from "../terminal/canvas";
import type { Click } from "../terminal/input";
import { drawLegend, drawWatchFooter, drawWatchStatus } from "./bars";
import { brushAt, drawBrushes } from "./brushes";
import { sentenceOn, sentenceOnTile } from "./commentary";
import { watchLayoutOf } from "./layout";
import { drawCarvingPanel, drawSearchPanel } from "./panel";
import { drawRaceTable } from "./race-table";
import { MazePanes } from "./maze-panes";
import { EditTools } from "./edit-tools";

/** One maze on the screen: its playback, the tools that edit it, and the drawing of it all. */
export class Workbench {
  readonly panes: MazePanes;
  readonly tools: EditTools;
  /** Whether a search has been seen to reach the exit, which counts as a hint if the user then plays the maze. */
  hasShownRoute = false;
  /** The timeline from before the map or the searches were changed. */
  private readonly original: Timeline;
  private savedMaze: Maze | undefined;
  /** Where the brushes were last drawn, for clicks. */
  private brushes: { readonly row: number; readonly windowWidth: number } | undefined;

  constructor(
    readonly options: WatchOptions,
    readonly playback: Playback,
    private readonly keeper: MapKeeper,
  ) {
    this.original = playback.timeline;
    const { maze, searches } = playback.timeline.race;
    this.panes = new MazePanes(maze, searches.length);
    this.tools = new EditTools(new MapEditor(maze));
  }

  get maze(): Maze {
    return this.tools.editor.maze;
  }

  get isEdited(): boolean {
    return this.maze !== this.original.race.maze;
  }

  /** Runs the race again if the map has changed, and shows its result. Edits between two frames share one run. */
  rerunIfEdited(): void {
    const { maze, entries } = this.playback.timeline.race;
    if (maze === this.maze) return;
    if (this.isEdited) this.keeper.keep(this.maze);
    else this.keeper.discard();
    const timeline = this.timelineOf(entries);
    timeline.seek(timeline.length);
    this.playback.timeline = timeline;
  }

  /** Puts another search in place of the one in focus, and plays the race from its start. */
  changeSearch(): void {
    const { playback, panes } = this;
    playback.timeline = this.timelineOf(withNextSearch(playback.timeline.race.entries, panes.focus));
    playback.playFrom(0);
  }

  /** Saves the edited map in the data folder. Returns a sentence that says where, unless the user has saved a copy. */
  keepEdits(): string | undefined {
    this.rerunIfEdited();
    const path = this.keeper.save();
    return path && this.maze !== this.savedMaze ? `Your map is kept as ${printable(path)}` : undefined;
  }

  /** Shows the cursor, or hides it. The carving is skipped, because there is nothing to inspect until it ends. */
  toggleCursor(): void {
    if (this.tools.hasArrowKeys) return this.tools.hideCursor();
    if (this.playback.timeline.carvingInProgress) this.playback.skipPhase();
    this.playback.isPaused ||= !this.playback.timeline.isOver;
    const { current, hasFinished } = this.inFocus;
    this.tools.takeArrowKeys(current && !hasFinished ? current : tileAt(this.maze, ...this.maze.start));
  }

  click(click: Click): void {
    const { brushes, playback } = this;
    if (playback.timeline.carvingInProgress) playback.skipPhase();
    this.tools.click(click, this.panes.focusAt(click));
    const brush = click.y === brushes?.row ? brushAt(brushes.windowWidth, click.x) : undefined;
    if (brush !== undefined) this.tools.chooseBrush(brush);
  }

  /** Saves the map in the current folder, and returns a sentence that says so. */
  save(): string {
    const name = saveMap(this.maze, ".");
    this.savedMaze = this.maze;
    return `The map is saved as ${name}. To open it, run: maze watch ${name}`;
  }

  /** `message` takes the place of the usual sentence. */
  draw(canvas: Canvas, theme: Theme, hasPanel: boolean, message?: string): void {
    const { playback, tools, panes } = this;
    const { timeline } = playback;
    const { race, carvingInProgress: carving } = timeline;
    this.hasShownRoute ||= race.searches.some(({ hasFinished, solution }) => hasFinished && solution.solved);
    const layout = watchLayoutOf(canvas, { entries: race.entries, mazeSize: race.maze, hasPanel });

    if (carving) {
      if (layout.mazeArea) panes.drawCarving(canvas, theme, layout.mazeArea, carving);
      if (layout.panel) drawCarvingPanel(canvas, theme, layout.panel, carving);
    } else {
      panes.drawRace(canvas, theme, layout.panes, race, tools.cursor);
      if (layout.table) drawRaceTable(canvas, theme, layout.table, race);
      if (layout.panel) drawSearchPanel(canvas, theme, layout.panel, race, this.inFocus);
    }

    const { legendRow, brushRow } = layout;
    const wantsBrushes = !carving && (brushRow !== legendRow || tools.hasArrowKeys || tools.hasChosenBrush);
    this.brushes = wantsBrushes && brushRow ? { row: brushRow, windowWidth: canvas.width } : undefined;
    if (this.brushes) drawBrushes(canvas, theme, this.brushes.row, tools.brush);
    if (legendRow && legendRow !== this.brushes?.row) drawLegend(canvas, theme, legendRow, timeline);

    drawWatchStatus(canvas, theme, playback, this.inFocus, this.readyScene?.title);
    if (message) drawMessage(canvas, [message, theme.page.accent]);
    else if (layout.mazeArea) drawMessage(canvas, this.sentence(theme));
    drawWatchFooter(canvas, theme, playback, tools);
  }

  private timelineOf(entries: readonly RaceEntry[]): Timeline {
    const { race } = this.original;
    const isOriginal = !this.isEdited && entries === race.entries;
    return isOriginal ? this.original : new Timeline(new Race(this.maze, entries, race.diagonal));
  }

  private get inFocus(): SearchRecording {
    return this.playback.timeline.race.searches[this.panes.focus];
  }

  /** Once its map or its searches have been changed, a ready scene may no longer make its point. */
  private get readyScene(): ReadyScene | undefined {
    const { readyScene } = this.options;
    return readyScene && this.playback.timeline === this.original ? READY_SCENES[readyScene] : undefined;
  }

  private sentence({ page }: Theme): Span {
    const { timeline } = this.playback;
    const { cursor } = this.tools;
    if (cursor !== undefined && !timeline.carvingInProgress) {
      return [sentenceOnTile(timeline.race, this.inFocus, cursor), page.strong];
    }
    return [this.readyScene?.point ?? sentenceOn(timeline), timeline.isOver ? page.strong : page.text];
  }
}
