import { DX, DY } from "../../core/directions";
import { MazeError } from "../../core/errors";
import { MazeGame } from "../../game/play/maze-game";
import { entriesOf, optionsForNext, type WatchOptions } from "../../game/watch/options";
import { Playback } from "../../game/watch/playback";
import { recordTimeline } from "../../game/watch/timeline";
import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { movementOf } from "../keys";
import type { Theme } from "../look/theme";
import { sizedTo } from "../sizes";
import type { Canvas } from "../terminal/canvas";
import type { Click } from "../terminal/input";
import { nameOfMaze } from "./commentary";
import { WATCH_HELP } from "./help";
import { cellsForPanes, hasRoomForPanel } from "./layout";
import { standingsLines } from "./race-table";
import { Workbench } from "./workbench";

const WATCH_FRAME_MS = 25;
/** How long `--loop` shows a result. */
const RESULT_MS = 3000;
const HOW_TO_CONTINUE = "Go on with it: maze watch --continue";

/** The screen of `maze watch`, which shows mazes being carved and searched, one after another. */
export class WatchScene implements Scene {
  private workbench: Workbench;
  /** It is undefined until the user presses `p`. Until then, the panel shows if there is room for it. */
  private wantsPanel: boolean | undefined;
  /** This takes the place of the commentary until the next key. */
  private message: string | undefined;
  private tickedAt = performance.now();
  private resultTimeLeft = RESULT_MS;

  constructor(
    private readonly arcade: Arcade,
    private readonly options: WatchOptions,
  ) {
    this.workbench = this.workbenchFor(options, options.speed);
  }

  press(key: string): void {
    const { workbench, arcade } = this;
    const { tools } = workbench;
    this.message = undefined;
    this.advance();
    if (tools.press(key) || workbench.panes.press(key)) return;
    workbench.rerunIfEdited();
    if (key === "e" || key === "i") workbench.toggleCursor();
    else if (key === "p") this.wantsPanel = !this.hasPanel;
    else if (key === "f") arcade.app.partingLines.push((this.message = workbench.save()));
    else if (key === "t") workbench.changeSearch();
    else if (key === "n") this.showNextMaze();
    else if (key === "enter") this.play();
    else if (key === "?") arcade.openHelp(WATCH_HELP);
    else if (key === "escape" && tools.cursor !== undefined) tools.hideCursor();
    else if (key === "escape") arcade.openMenu();
    else controlPlayback(workbench.playback, key);
  }

  click(click: Click): void {
    this.message = undefined;
    this.workbench.click(click);
  }

  drag(click: Click): void {
    this.workbench.tools.drag(click);
  }

  tick(): number {
    const { playback, isEdited, tools } = this.workbench;
    this.workbench.rerunIfEdited();
    this.advance();
    if (playback.isPaused) return Infinity;
    if (!playback.timeline.isOver) return WATCH_FRAME_MS;
    if (!this.options.loop || isEdited || tools.cursor !== undefined) return Infinity;
    if (this.resultTimeLeft > 0) return this.resultTimeLeft;
    try {
      this.showNextMaze();
    } catch (error) {
      // The next seed may miss the difficulty or be too long to record. A screensaver must go on all the same.
      if (!(error instanceof MazeError)) throw error;
      playback.playFrom(0);
    }
    return WATCH_FRAME_MS;
  }

  resume(): void {
    this.tickedAt = performance.now();
  }

  leave(): void {
    const kept = this.workbench.keepEdits();
    this.keepResult();
    if (kept) this.arcade.app.partingLines.push(kept, HOW_TO_CONTINUE);
  }

  draw(canvas: Canvas, theme: Theme): void {
    this.workbench.draw(canvas, theme, this.hasPanel, this.message);
  }

  private get hasPanel(): boolean {
    const { options, arcade } = this;
    return (
      this.wantsPanel ?? (!options.loop && hasRoomForPanel(arcade.app.window, entriesOf(options).length))
    );
  }

  /** Moves the playback on by the time that has passed since the last call. */
  private advance(): void {
    const { playback } = this.workbench;
    const elapsed = performance.now() - this.tickedAt;
    this.tickedAt += elapsed;
    this.resultTimeLeft = playback.timeline.isOver ? this.resultTimeLeft - elapsed : RESULT_MS;
    playback.advance(elapsed);
  }

  private workbenchFor(options: WatchOptions, speed?: number): Workbench {
    const { window, theme } = this.arcade.app;
    const cells = cellsForPanes(window, { entries: entriesOf(options), hasPanel: this.hasPanel }, theme);
    const timeline = recordTimeline(options, (mazeOptions) => sizedTo(cells, mazeOptions));
    const keeper = this.arcade.saved.keepMap(() => this.arcade.currentGame.reportProblems());
    return new Workbench(options, new Playback(timeline, speed, options.paused), keeper);
  }

  private showNextMaze(): void {
    const { options, playback } = this.workbench;
    const next = this.workbenchFor(
      optionsForNext({ ...this.options, readyScene: options.readyScene }),
      playback.speed,
    );
    const kept = this.workbench.keepEdits();
    if (playback.timeline.isOver && !options.loop) this.keepResult();
    if (kept) {
      this.arcade.app.partingLines.push(kept);
      this.message = `Your map is kept. ${HOW_TO_CONTINUE}`;
    }
    this.workbench = next;
    this.resume();
  }

  /** The game counts steps, so it is given the walls without the costs. */
  private play(): void {
    const { costs, ...maze } = this.workbench.maze;
    const greeting = costs && "Mud does not slow you down: in the game, every step counts the same.";
    const game = new MazeGame({ maze, fog: false });
    if (this.workbench.hasShownRoute) game.countHint();
    this.arcade.play(game, greeting);
  }

  /** Leaves the table of a race in the terminal's scrollback, for when the screen has closed. */
  private keepResult(): void {
    const { playback, isEdited, options } = this.workbench;
    const { race } = playback.timeline;
    if (race.searches.length === 1) return;
    const { partingLines } = this.arcade.app;
    if (partingLines.length > 0) partingLines.push("");
    partingLines.push(
      `Race on ${nameOfMaze(race.maze, isEdited ? undefined : options.readyScene)}`,
      ...standingsLines(race),
    );
  }
}

function controlPlayback(playback: Playback, key: string): void {
  const { timeline } = playback;
  const movement = movementOf(key);
  if (key === "space" && timeline.isOver) playback.playFrom(timeline.carvingLength);
  else if (key === "space") playback.isPaused = !playback.isPaused;
  else if (key === "r") playback.playFrom(0);
  else if (key === "c") playback.skipPhase();
  else if (key === "," || key === ".") playback.stepBy(key === "," ? -1 : 1);
  else if (movement && DY[movement.direction]) playback.changeSpeed(2 ** -DY[movement.direction]);
  else if (movement?.isShifted) playback.stepBySeconds(DX[movement.direction]);
  else if (movement) playback.stepBy(DX[movement.direction]);
}
