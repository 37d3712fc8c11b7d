import { columnOf, type Grid, rowOf, tileAt } from "../../core/grid";
import { generate } from "../../generate/generate";
import { distancesFrom } from "../../solve/distances";
import { Pixels } from "../draw/pixels";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { gradientAt, mix, WHITE } from "../terminal/colour";
import type { Rect } from "../terminal/rect";

/** A passage glows for this share of the whole carving after it is cut. */
const AFTERGLOW = 0.16;
/** From this many rows up, passages are two pixels wide. */
const TALL_ROWS = 40;

/** A maze that fills a window, and carves itself outwards from the middle. */
export class TitleMaze {
  private readonly maze: Grid;
  private readonly distances: Int32Array;
  private readonly furthest: number;
  private readonly scale: number;

  constructor(
    readonly area: Rect,
    readonly isPainted: boolean,
  ) {
    this.scale = area.height >= TALL_ROWS || !isPainted ? 2 : 1;
    const cellsFor = (pixels: number): number => Math.max(2, Math.floor((pixels / this.scale - 1) / 2));
    const [width, height] = [cellsFor(area.width + 2), cellsFor(2 * area.height + 2)];
    // Loops let the carving spread on many fronts at once.
    this.maze = generate({ width, height, algo: "backtracker", braid: 0.7 });
    this.distances = distancesFrom(this.maze, [tileAt(this.maze, width | 1, height | 1)]);
    this.furthest = this.distances.reduce((most, distance) => Math.max(most, distance));
  }

  /** Draws it as far as it has come, as `progress` goes from 0 to 1. */
  draw(canvas: Canvas, theme: Theme, progress: number): void {
    const { maze, area, scale } = this;
    const { background, walls, accent, frontier } = theme.palette;
    const pixels = new Pixels(area.width, 2 * area.height);
    pixels.colours.fill(background);
    const left = (pixels.width - maze.width * scale) >> 1;
    const top = ((pixels.height - maze.height * scale) >> 2) << 1;
    const colours = [frontier, ...walls];
    this.distances.forEach((distance, tile) => {
      const age = progress * (1 + AFTERGLOW) - distance / this.furthest;
      if (distance < 0 || age < 0) return;
      const [x, y] = [left + columnOf(maze, tile) * scale, top + rowOf(maze, tile) * scale];
      const glow = Math.max(0, 1 - age / AFTERGLOW);
      if (theme.isPainted) {
        const hue = gradientAt(colours, distance / this.furthest);
        const resting = theme.isTrueColour ? mix(background, hue, 0.36) : theme.palette.dimWall;
        pixels.fill(x, y, scale, scale, mix(resting, mix(hue, WHITE, 0.6 * glow ** 4), glow));
      } else {
        const text = (glow > 0.7 ? "o" : ":").repeat(scale);
        canvas.write(area.x + x, area.y + (y >> 1), [
          [text, glow > 0.7 ? theme.look("", accent, background).style : theme.looks.dimWall.style],
        ]);
      }
    });
    if (theme.isPainted) pixels.show(canvas, area.x, area.y);
  }
}
