import { DX, DY } from "../../core/directions";
import { MazeError } from "../../core/errors";
import { tileAt } from "../../core/grid";
import { Game } from "../../game/play/game";
import { Playback } from "../../game/watch/playback";
import { forRacing, type Programme, variationOf } from "../../game/watch/programme";
import { Show } from "../../game/watch/show";
import type { Tape } from "../../game/watch/tape";
import type { Scene } from "../app";
import { drawFooter, drawMessage, drawStatus, legendEntries, type Reading } from "../draw/bars";
import { Camera, type TileLooks, zoomAfter, zoomToFit } from "../draw/camera";
import { type Zoom, zoomsOf } from "../draw/tiles";
import { headingOf } from "../keys";
import type { Theme } from "../look/theme";
import { helpPanel } from "../menu/help";
import type { Arcade } from "../arcade";
import { sizedTo } from "../sizes";
import { type Canvas, centred, type Rect, widthOf } from "../terminal/canvas";
import { commentaryOn, nameOf, raceTable } from "./commentary";
import { WATCH_HELP, watchKeys } from "./help";
import { cellsForPanes, panesOf, stageOf, tableTop } from "./layout";
import { carvingLooks, searchLooks } from "./picture";

const FRAME_MS = 25;
/** How long `--loop` shows a result. */
const CURTAIN_MS = 3000;

/** Watching a maze being carved and searched. */
export class WatchScene implements Scene {
  private playback!: Playback;
  private cameras: Camera[] = [];
  private chosenZoom: Zoom | undefined;
  private tickedAt = performance.now();
  private curtainLeft = CURTAIN_MS;

  constructor(
    private readonly arcade: Arcade,
    private readonly programme: Programme,
  ) {
    this.begin(programme);
  }

  press(key: string): void {
    const { playback, arcade } = this;
    const heading = headingOf(key);
    this.tick();
    this.chosenZoom = zoomAfter(key, this.cameras[0].zoom, zoomsOf(arcade.app.theme)) ?? this.chosenZoom;
    if (heading && DY[heading.direction]) playback.changeSpeed(2 ** -DY[heading.direction]);
    else if (heading?.isShifted) playback.skip(DX[heading.direction]);
    else if (heading) playback.step(DX[heading.direction]);
    else if (key === "space") playback.isPaused = !playback.isPaused;
    else if (key === "r") playback.replay();
    else if (key === "n") this.begin(variationOf(this.programme));
    else if (key === "enter") arcade.play(new Game({ maze: playback.show.maze, fog: false }));
    else if (key === "?") arcade.app.open(helpPanel(arcade.app, WATCH_HELP));
    else if (key === "escape") arcade.openMenu();
  }

  tick(): number {
    const { playback } = this;
    const elapsed = performance.now() - this.tickedAt;
    this.tickedAt += elapsed;
    if (playback.isPaused) return Infinity;
    this.curtainLeft = playback.show.isOver ? this.curtainLeft - elapsed : CURTAIN_MS;
    playback.advance(elapsed);
    if (!playback.show.isOver) return FRAME_MS;
    if (!this.programme.loop) return Infinity;
    if (this.curtainLeft > 0) return this.curtainLeft;
    try {
      this.begin(variationOf(this.programme));
    } catch (error) {
      // The next seed may miss the difficulty or overrun the tape. A screensaver must go on all the same.
      if (!(error instanceof MazeError)) throw error;
      playback.replay();
    }
    return FRAME_MS;
  }

  resume(): void {
    this.tickedAt = performance.now();
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { show, speed, isPaused } = this.playback;
    const stage = stageOf(canvas);
    if (show.carving && show.isCarving) {
      this.drawPane(canvas, theme, 0, stage, show.carving.tape, carvingLooks(show.carving.tape, theme));
    } else this.drawSearches(canvas, theme, stage);

    const { title, readings, legend, sentence } = commentaryOn(show);
    const pace: Reading = isPaused ? ["", "paused"] : ["Speed", speed < 1 ? `1/${1 / speed}` : `x${speed}`];
    drawStatus(canvas, theme, { title, readings: [...readings, pace], code: show.maze.code });
    canvas.writeCentred(
      canvas,
      stage.y + stage.height,
      legendEntries(legend, theme, theme.page.faint).flat(),
    );
    drawMessage(canvas, [sentence, show.isOver ? theme.page.good : theme.page.text]);
    drawFooter(canvas, theme, watchKeys(theme.symbols.arrows, isPaused));
  }

  private begin({ maze, options = {}, entries = [{ algo: "astar" }], diagonal = false }: Programme): void {
    const { window, theme } = this.arcade.app;
    const sized = sizedTo(
      cellsForPanes(window, entries.length, theme),
      entries.length > 1 ? forRacing(options) : options,
    );
    const show = maze ? new Show(maze, entries, diagonal) : Show.ofNewMaze(sized, entries, diagonal);
    this.playback = Object.assign(new Playback(show), { speed: this.playback?.speed ?? 1 });
    this.cameras = entries.map(() => new Camera(show.maze));
    this.resume();
  }

  private drawSearches(canvas: Canvas, theme: Theme, stage: Rect): void {
    const { show } = this.playback;
    const { racers, maze } = show;
    const panes = panesOf(stage, racers.length, maze);
    if (panes.length === 0)
      canvas.writeCentred(stage, stage.y, [["Too small for the mazes.", theme.page.faint]]);
    panes.forEach((pane, at) => {
      const { y } = this.drawPane(
        canvas,
        theme,
        at,
        pane,
        racers[at].tape,
        searchLooks(show, racers[at], theme),
      );
      if (racers.length > 1) canvas.writeCentred(pane, y - 1, [[nameOf(racers[at]), theme.page.strong]]);
    });
    if (racers.length === 1) return;
    const table = raceTable(show, theme, stage.width);
    const left = Math.max(0, centred(stage, widthOf(table[0]), 0).x);
    table.forEach((row, at) => canvas.write(left, tableTop(stage, racers.length) + at, row));
  }

  private drawPane(
    canvas: Canvas,
    theme: Theme,
    index: number,
    pane: Rect,
    tape: Tape,
    looks: TileLooks,
  ): Rect {
    const { maze } = this.playback.show;
    const zooms = zoomsOf(theme);
    const zoom =
      zooms.find((known) => known === this.chosenZoom) ?? zoomToFit(maze, zooms, pane, zooms.at(-1));
    const camera = this.cameras[index].aim(pane, zoom, tape.head ?? tileAt(maze, ...maze.start));
    camera.draw(canvas, theme, looks);
    return camera.rect;
  }
}
