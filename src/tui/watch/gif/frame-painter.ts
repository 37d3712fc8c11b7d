import { MazeError } from "../../../core/errors";
import { type Point, pointOf, tileAt } from "../../../core/grid";
import { LIMITS } from "../../../core/limits";
import { goalsOf, type Maze } from "../../../core/maze";
import { grouped } from "../../../core/words";
import type { CarvingRecording } from "../../../game/watch/carving-recording";
import { titleOf } from "../../../game/watch/entries";
import type { SearchRecording } from "../../../game/watch/search-recording";
import type { Timeline } from "../../../game/watch/timeline";
import { wrap } from "../../draw/bars";
import { Pixels } from "../../draw/pixels";
import { Weight } from "../../look/sprites";
import type { Theme } from "../../look/theme";
import type { Rect } from "../../terminal/canvas";
import { type Colour, mix } from "../../terminal/colour";
import { legendOf, sentenceOn } from "../commentary";
import { rounded } from "../numbers";
import { placeNameOf, wordForBest } from "../race-table";
import { carvingLooks, type LookOfTile, RaceLooks } from "../tile-looks";
import type { Lettering } from "./lettering";

/** These are all in pixels. A caption has a name and a line of figures, and the footer a legend and a sentence. */
const MARGIN = 20;
const LINE_HEIGHT = 22;
const CAPTION_HEIGHT = 2 * LINE_HEIGHT + 6;
const LEAST_SLOT_WIDTH = 396;
const USUAL_STAGE = { width: 2 * LEAST_SLOT_WIDTH + MARGIN, height: 600 };
const SWATCH = 14;
/** Smaller tiles have no room for a line between them. */
const LEAST_TILE_WITH_GRID = 8;
/** As a share of a tile. */
const ROUTE_THICKNESS = 0.45;
const SENTENCE_CHARACTERS = 90;

/** The place of one maze in the picture. */
interface Board extends Rect {
  readonly tileSize: number;
}

/** Paints the current step of a timeline as a labelled picture. */
export class FramePainter {
  readonly pixels: Pixels;
  private readonly maze: Maze;
  private readonly looks: RaceLooks;
  /** Each search has a slot, which holds its caption and its board. */
  private readonly slots: Rect[];
  private readonly stage: Rect;

  /** `point` is a sentence to show throughout, in place of the running commentary. */
  constructor(
    private readonly timeline: Timeline,
    private readonly theme: Theme,
    private readonly type: { readonly large: Lettering; readonly small: Lettering },
    private readonly point?: string,
  ) {
    const { race } = timeline;
    this.maze = race.maze;
    this.looks = new RaceLooks(race, theme);
    this.slots = slotsFor(race.maze, race.searches.length);
    const [right, bottom] = [
      Math.max(...this.slots.map(({ x, width }) => x + width)),
      Math.max(...this.slots.map(({ y, height }) => y + height)),
    ];
    this.stage = { x: MARGIN, y: MARGIN, width: right - MARGIN, height: bottom - MARGIN };
    const footerLines = 1 + (point ? wrap(point, SENTENCE_CHARACTERS).length : 1);
    const [width, height] = [right + MARGIN, bottom + 2 * MARGIN + footerLines * LINE_HEIGHT];
    if (Math.max(width, height) > LIMITS.gifSide) {
      throw new MazeError(
        `This GIF would be ${width}x${height} pixels, and the limit is ${grouped(LIMITS.gifSide)} a side. Choose a smaller maze.`,
        "TOO_LARGE",
      );
    }
    this.pixels = new Pixels(width, height);
  }

  paint(): void {
    const { carvingInProgress, race } = this.timeline;
    this.pixels.colours.fill(this.theme.palette.ground);
    if (carvingInProgress) this.paintCarving(carvingInProgress);
    else race.searches.forEach((search, at) => this.paintSearch(search, this.slots[at]));
    this.paintFooter();
  }

  private paintCarving(carving: CarvingRecording): void {
    const { tape, algo } = carving;
    const board = this.boardIn(this.stage);
    const progress = `Step ${grouped(tape.step)} of ${grouped(tape.length)}`;
    this.paintCaption(this.stage, `Carving with ${algo}`, progress, this.theme.palette.faint);
    this.paintTiles(board, carvingLooks(carving, this.theme));
  }

  private paintSearch(search: SearchRecording, slot: Rect): void {
    const { race } = this.timeline;
    const { palette, looks } = this.theme;
    const { solved, cost, route } = search.solution;
    const isBest = race.foundCheapest(search);
    const expanded = `${grouped(search.expanded)} expanded`;
    const result = solved
      ? `cost ${rounded(cost)}, ${isBest ? "" : "not "}the ${wordForBest(race)}`
      : "no route";
    const place = search.hasFinished && race.searches.length > 1 ? `  (${placeNameOf(race, search)})` : "";
    const name = titleOf(search.entry) + place;
    if (search.hasFinished)
      this.paintCaption(slot, name, `${expanded}, ${result}`, isBest ? palette.good : palette.bad);
    else this.paintCaption(slot, name, expanded, palette.faint);

    const board = this.boardIn(slot);
    this.paintTiles(board, (tile) => this.looks.groundOf(search, tile));
    if (search.hasFinished) this.paintRoute(board, route);
    this.paintSquare(board, this.maze.start, 1, looks.start.pixel);
    for (const goal of goalsOf(this.maze)) this.paintSquare(board, goal, 1, looks.exit.pixel);
  }

  private paintCaption({ x, y }: Rect, name: string, figures: string, colour: Colour): void {
    this.type.large.write(this.pixels, x, y - 4, name, this.theme.palette.text);
    this.type.small.write(this.pixels, x, y + LINE_HEIGHT + 2, figures, colour);
  }

  private paintTiles(board: Board, lookOf: LookOfTile): void {
    const { maze, pixels } = this;
    const { tileSize } = board;
    for (let y = 0; y < maze.height; y++) {
      for (let x = 0; x < maze.width; x++) {
        const { pixel, weight } = lookOf(tileAt(maze, x, y));
        const [left, top] = [board.x + x * tileSize, board.y + y * tileSize];
        const hasGrid = tileSize >= LEAST_TILE_WITH_GRID && weight !== Weight.WALL;
        pixels.fill(
          left,
          top,
          tileSize,
          tileSize,
          hasGrid ? mix(pixel, this.theme.palette.ground, 0.4) : pixel,
        );
        if (hasGrid) pixels.fill(left, top, tileSize - 1, tileSize - 1, pixel);
      }
    }
  }

  /** The route is a line through the middles of its tiles, so that the ground still shows beside it. */
  private paintRoute(board: Board, route: Int32Array): void {
    const points = Array.from(route, (tile) => pointOf(this.maze, tile));
    points.slice(1).forEach(([toX, toY], at) => {
      const [x, y] = points[at];
      for (let share = 0; share < 1; share += 1 / board.tileSize) {
        this.paintSquare(
          board,
          [x + (toX - x) * share, y + (toY - y) * share],
          ROUTE_THICKNESS,
          this.theme.palette.route,
        );
      }
    });
  }

  /** Paints a square of `share` of a tile's side, in the middle of a place that may lie between tiles. */
  private paintSquare({ x, y, tileSize }: Board, [column, row]: Point, share: number, colour: Colour): void {
    const side = Math.ceil(tileSize * share);
    const [left, top] = [column, row].map((place) => Math.round(place * tileSize) + ((tileSize - side) >> 1));
    this.pixels.fill(x + left, y + top, side, side, colour);
  }

  private paintFooter(): void {
    const { pixels, theme, timeline, stage } = this;
    const { small } = this.type;
    let [x, y] = [stage.x, stage.y + stage.height + MARGIN - 4];
    for (const [look, meaning] of legendOf(timeline, theme)) {
      pixels.fill(x, y + 2, SWATCH, SWATCH, look.pixel);
      small.write(pixels, x + SWATCH + 5, y, meaning, theme.palette.faint);
      x += SWATCH + small.widthOf(meaning) + MARGIN + 5;
    }
    y += 4;
    for (const line of wrap(this.point ?? sentenceOn(timeline), SENTENCE_CHARACTERS)) {
      small.write(pixels, stage.x, (y += LINE_HEIGHT), line, theme.palette.text);
    }
  }

  private boardIn(slot: Rect): Board {
    const tileSize = tileSizeIn(slot, this.maze);
    const [width, height] = [this.maze.width * tileSize, this.maze.height * tileSize];
    return { x: slot.x + ((slot.width - width) >> 1), y: slot.y + CAPTION_HEIGHT, width, height, tileSize };
  }
}

function tileSizeIn(slot: Pick<Rect, "width" | "height">, maze: Maze): number {
  return Math.max(
    1,
    Math.floor(Math.min(slot.width / maze.width, (slot.height - CAPTION_HEIGHT) / maze.height)),
  );
}

/** Searches stand in rows of two. The picture grows where a maze has more tiles than its slot has pixels. */
function slotsFor(maze: Maze, count: number): Rect[] {
  const columns = Math.min(count, 2);
  const room = {
    width: columns === 1 ? USUAL_STAGE.width : LEAST_SLOT_WIDTH,
    height: USUAL_STAGE.height / Math.ceil(count / columns),
  };
  const tileSize = tileSizeIn(room, maze);
  const width = Math.max(room.width, maze.width * tileSize);
  const height = CAPTION_HEIGHT + maze.height * tileSize;
  return Array.from({ length: count }, (_, at) => ({
    x: MARGIN + (at % columns) * (width + MARGIN),
    y: MARGIN + Math.floor(at / columns) * (height + MARGIN),
    width,
    height,
  }));
}
