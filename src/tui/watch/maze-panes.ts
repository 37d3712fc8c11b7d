import { tileAt } from "../../core/grid";
import type { Maze } from "../../core/maze";
import type { CarvingRecording } from "../../game/watch/carving-recording";
import { shortNameOf, titleOfSearch } from "../../game/watch/entries";
import type { Race } from "../../game/watch/race";
import type { SearchRecording } from "../../game/watch/search-recording";
import { Camera } from "../draw/camera";
import { LARGE, ZoomControl, zoomToFit } from "../draw/zoom";
import type { Theme } from "../look/theme";
import { type Canvas, type Span, widthOf } from "../terminal/canvas";
import type { Click } from "../terminal/input";
import { isInside, type Rect } from "../terminal/rect";
import { watchZoomsOf } from "./layout";
import { currentScoresOf } from "./numbers";
import { carvingLooks, RaceLooks, withCursor } from "./tile-looks";

/** The part of the window where the mazes are drawn, with a camera for each search. */
export class MazePanes {
  /** The index of the search that the panel and the cursor describe. */
  focus = 0;
  private readonly cameras: Camera[];
  /**
   * The tile that each camera keeps in view. It stays put once the search is over, so a map holds still for
   * drawing.
   */
  private readonly subjects: number[];
  /** The indices of the searches in the last frame. */
  private shown: number[] = [];
  private readonly zoom = new ZoomControl();
  private looks: RaceLooks | undefined;

  constructor(
    private readonly maze: Maze,
    searchCount: number,
  ) {
    this.cameras = Array.from({ length: searchCount }, () => new Camera(maze));
    this.subjects = this.cameras.map(() => tileAt(maze, ...maze.start));
  }

  /** Returns whether the key was one that zooms or moves the focus. */
  press(key: string): boolean {
    const count = this.cameras.length;
    if (key === "tab") this.focus = (this.focus + 1) % count;
    else if (key === "S-tab") this.focus = (this.focus + count - 1) % count;
    else return this.zoom.press(key);
    return true;
  }

  /** Gives the focus to the search under the mouse, and returns its camera. */
  focusAt({ x, y }: Click): Camera | undefined {
    const index = this.shown.find((index) => isInside(this.cameras[index].rect, x, y));
    if (index === undefined) return undefined;
    this.focus = index;
    return this.cameras[index];
  }

  drawCarving(canvas: Canvas, theme: Theme, area: Rect, carving: CarvingRecording): void {
    this.shown = [];
    const subject = carving.tape.latest?.tile ?? this.subjects[this.focus];
    this.aim(this.focus, area, theme, subject).draw(canvas, theme, carvingLooks(carving, theme));
  }

  /** With a single pane, only the search in focus is drawn. */
  drawRace(canvas: Canvas, theme: Theme, panes: readonly Rect[], race: Race, cursor?: number): void {
    if (this.looks?.race !== race || this.looks.theme !== theme) this.looks = new RaceLooks(race, theme);
    const { looks } = this;
    this.shown = panes.length === 1 ? [this.focus] : [...panes.keys()];
    this.shown.forEach((index, at) => {
      const search = race.searches[index];
      this.subjects[index] =
        cursor ?? (search.hasFinished ? undefined : search.current) ?? this.subjects[index];
      const camera = this.aim(index, panes[at], theme, this.subjects[index]);
      camera.draw(canvas, theme, (tile) => {
        const look = camera.zoom === LARGE ? looks.largeLookOf(search, tile) : looks.lookOf(search, tile);
        return tile === cursor ? withCursor(look, theme) : look;
      });
      if (race.searches.length > 1)
        drawCaption(canvas, theme, panes[at], camera.rect, search, index === this.focus);
    });
  }

  private aim(index: number, area: Rect, theme: Theme, subject: number): Camera {
    const zooms = watchZoomsOf(theme);
    const zoom = this.zoom.pick(zooms, zoomToFit(this.maze, zooms, area, zooms.at(-1)));
    return this.cameras[index].aim(area, zoom, subject);
  }
}

/** Names a search above its maze, with the g, h and f of its current tile if there is room. */
function drawCaption(
  canvas: Canvas,
  { page }: Theme,
  pane: Rect,
  maze: Rect,
  search: SearchRecording,
  hasFocus: boolean,
): void {
  const title = titleOfSearch(search.entry);
  const name: Span = [
    title.length <= pane.width ? title : shortNameOf(search.entry),
    hasFocus ? page.accent : page.strong,
  ];
  const scores: Span = [
    currentScoresOf(search)
      .map(([score, value]) => `  ${score} ${value}`)
      .join(""),
    page.faint,
  ];
  const right = pane.x + pane.width;
  const left = Math.min(maze.x, right - widthOf([name]));
  canvas.write(left, maze.y - 1, left + widthOf([name, scores]) <= right ? [name, scores] : [name]);
}
