import { type Point, pointOf, tileAt } from "../../../core/grid";
import { goalsOf, type Maze } from "../../../core/maze";
import { grouped } from "../../../core/words";
import type { CarvingRecording } from "../../../game/watch/carving-recording";
import { titleOfSearch } from "../../../game/watch/entries";
import type { SearchRecording } from "../../../game/watch/search-recording";
import type { Timeline } from "../../../game/watch/timeline";
import { Pixels } from "../../draw/pixels";
import { Priority } from "../../look/sprites";
import type { Theme } from "../../look/theme";
import { type Colour, mix } from "../../terminal/colour";
import type { Rect } from "../../terminal/rect";
import { legendOf, sentenceOn } from "../commentary";
import { costText } from "../numbers";
import { placeNameOf, wordForBest } from "../race-table";
import { carvingLooks, type LookOfTile, RaceLooks } from "../tile-looks";
import type { BitmapFont } from "./bitmap-font";
import { frameLayoutOf, LINE_HEIGHT, MARGIN, type MazeRect, mazeRectIn } from "./frame-layout";

const SWATCH_SIDE = 14;
/** Smaller tiles have no room for a line between them. */
const LEAST_TILE_WITH_GRID = 8;
/** These two are shares of a tile's side. */
const MUD_SIZE = 0.55;
const ROUTE_THICKNESS = 0.45;

/** Paints the current step of a timeline as a labelled picture. */
export class FramePainter {
  readonly pixels: Pixels;
  private readonly maze: Maze;
  private readonly looks: RaceLooks;
  private readonly slots: readonly Rect[];
  private readonly mazeArea: Rect;

  /** `fixedSentence` is a sentence to show throughout, in place of the running commentary. */
  constructor(
    private readonly timeline: Timeline,
    private readonly theme: Theme,
    private readonly fonts: { readonly large: BitmapFont; readonly small: BitmapFont },
    private readonly fixedSentence?: string,
  ) {
    const { race } = timeline;
    this.maze = race.maze;
    this.looks = new RaceLooks(race, theme);
    const { width, height, mazeArea, slots } = frameLayoutOf(race.maze, race.searches.length);
    this.mazeArea = mazeArea;
    this.slots = slots;
    this.pixels = new Pixels(width, height);
  }

  paint(): void {
    const { carvingInProgress, race } = this.timeline;
    this.pixels.colours.fill(this.theme.palette.background);
    if (carvingInProgress) this.paintCarving(carvingInProgress);
    else race.searches.forEach((search, at) => this.paintSearch(search, this.slots[at]));
    this.paintFooter();
  }

  private paintCarving(carving: CarvingRecording): void {
    const { tape, algo } = carving;
    const rect = mazeRectIn(this.mazeArea, this.maze);
    const progress = `Step ${grouped(tape.step)} of ${grouped(tape.length)}`;
    this.paintCaption(this.mazeArea, `Carving with ${algo}`, progress, this.theme.palette.faint);
    this.paintTiles(rect, carvingLooks(carving, this.theme));
  }

  private paintSearch(search: SearchRecording, slot: Rect): void {
    const { race } = this.timeline;
    const { palette, looks } = this.theme;
    const { solved, cost, route } = search.solution;
    const isBest = race.foundCheapest(search);
    const expanded = `${grouped(search.expanded)} expanded`;
    const result = solved
      ? `cost ${costText(cost)}, ${isBest ? "" : "not "}the ${wordForBest(race)}`
      : "no route";
    const place = search.hasFinished && race.searches.length > 1 ? `  (${placeNameOf(race, search)})` : "";
    const name = titleOfSearch(search.entry) + place;
    if (search.hasFinished)
      this.paintCaption(slot, name, `${expanded}, ${result}`, isBest ? palette.good : palette.bad);
    else this.paintCaption(slot, name, expanded, palette.faint);

    const rect = mazeRectIn(slot, this.maze);
    this.paintTiles(rect, (tile) => this.looks.wallOrFloorOf(search, tile));
    this.paintMud(rect);
    if (search.hasFinished) this.paintRoute(rect, route);
    this.paintSquare(rect, this.maze.start, 1, looks.start.pixel);
    for (const goal of goalsOf(this.maze)) this.paintSquare(rect, goal, 1, looks.exit.pixel);
  }

  private paintCaption({ x, y }: Rect, name: string, figures: string, colour: Colour): void {
    this.fonts.large.write(this.pixels, x, y - 4, name, this.theme.palette.text);
    this.fonts.small.write(this.pixels, x, y + LINE_HEIGHT + 2, figures, colour);
  }

  private paintTiles(rect: MazeRect, lookOf: LookOfTile): void {
    const { maze, pixels } = this;
    const { tileSize } = rect;
    for (let y = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) {
        const { pixel, priority } = lookOf(tileAt(maze, x, y));
        const [left, top] = [rect.x + x * tileSize, rect.y + y * tileSize];
        const hasGrid = tileSize >= LEAST_TILE_WITH_GRID && priority !== Priority.WALL;
        pixels.fill(
          left,
          top,
          tileSize,
          tileSize,
          hasGrid ? mix(pixel, this.theme.palette.background, 0.4) : pixel,
        );
        if (hasGrid) pixels.fill(left, top, tileSize - 1, tileSize - 1, pixel);
      }
    }
  }

  /** The middle of a muddy tile keeps its colour, whatever list the tile is on. */
  private paintMud(rect: MazeRect): void {
    if (rect.tileSize < LEAST_TILE_WITH_GRID) return;
    this.maze.tiles.forEach((_, tile) => {
      const colour = this.looks.mudAt(tile);
      if (colour !== undefined) this.paintSquare(rect, pointOf(this.maze, tile), MUD_SIZE, colour);
    });
  }

  /** The route is a line through the middles of its tiles, so that their colour still shows beside it. */
  private paintRoute(rect: MazeRect, route: Int32Array): void {
    const points = Array.from(route, (tile) => pointOf(this.maze, tile));
    points.slice(1).forEach(([toX, toY], at) => {
      const [x, y] = points[at];
      for (let share = 0; share < 1; share += 1 / rect.tileSize) {
        this.paintSquare(
          rect,
          [x + (toX - x) * share, y + (toY - y) * share],
          ROUTE_THICKNESS,
          this.theme.palette.route,
        );
      }
    });
  }

  /** Paints a square of `share` of a tile's side, in the middle of a place that may lie between tiles. */
  private paintSquare(
    { x, y, tileSize }: MazeRect,
    [column, row]: Point,
    share: number,
    colour: Colour,
  ): void {
    const side = Math.ceil(tileSize * share);
    const [left, top] = [column, row].map((place) => Math.round(place * tileSize) + ((tileSize - side) >> 1));
    this.pixels.fill(x + left, y + top, side, side, colour);
  }

  private paintFooter(): void {
    const { pixels, theme, timeline, mazeArea } = this;
    const { small } = this.fonts;
    const y = mazeArea.y + mazeArea.height + MARGIN - 4;
    let { x } = mazeArea;
    for (const [look, meaning] of legendOf(timeline, theme)) {
      pixels.fill(x, y + 2, SWATCH_SIDE, SWATCH_SIDE, look.pixel);
      small.write(pixels, x + SWATCH_SIDE + 5, y, meaning, theme.palette.faint);
      x += SWATCH_SIDE + small.widthOf(meaning) + MARGIN + 5;
    }
    small.write(
      pixels,
      mazeArea.x,
      y + LINE_HEIGHT + 4,
      this.fixedSentence ?? sentenceOn(timeline),
      theme.palette.text,
    );
  }
}
