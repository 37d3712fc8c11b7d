import { printable } from "../../core/errors";
import type { Point } from "../../core/grid";
import { type AnyMaze, isShaped } from "../../core/shapes/shaped-maze";
import { shadesOf } from "../shades";
import type { DrawOptions } from "../types";
import { COLOURS, hexOf, SHADING_COLOUR, TERRAIN_COLOURS } from "./colours";
import { vectorDrawingOf } from "./drawing/draw";
import { type Pen, SHADING_WIDTH } from "./drawing/drawing";
import { frameOfLayout, frameOfShape } from "./frame";
import { layoutOf } from "./layout";
import { strokeRows } from "./strokes";

/** Viewers refuse very long attributes, so a large maze is many paths. */
const STROKES_IN_A_PATH = 2000;
const SQUARE_ENDS = 'stroke-linecap="square" shape-rendering="crispEdges"';
const ROUND_ENDS = 'stroke-linecap="round" stroke-linejoin="round"';

/** A maze as SVG. Coordinates are whole numbers: of tiles, or for other shapes of hundredths of a tile. */
export function writeSvg(maze: AnyMaze, options: DrawOptions = {}): Uint8Array {
  const drawing = vectorDrawingOf(maze);
  const frame = isShaped(maze)
    ? frameOfShape(drawing, options)
    : frameOfLayout(layoutOf(maze, drawing.style === "lines", options));
  const svg = new SvgText(isShaped(maze) ? 100 : 1, options.onProgress);
  const { width, height, origin } = frame;
  const scale = frame.unit / svg.stepsInAUnit;
  const inSteps = (pixels: number): number => +(pixels / scale).toFixed(4);
  const stroke = (colour: number, pixels: number, ends: string, draw: () => void): void => {
    svg.add(`<g stroke="${hexOf(colour)}" stroke-width="${inSteps(pixels)}" ${ends}>`);
    draw();
    svg.add("</g>");
  };
  const ends = isShaped(maze) ? ROUND_ENDS : SQUARE_ENDS;
  const { explored, route } = options;

  svg.add(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
  );
  svg.add(`<title>${escaped(`Maze ${maze.code ?? ""}`.trim())}</title>`);
  svg.add(`<rect width="${width}" height="${height}" fill="${hexOf(COLOURS.paper)}"/>`);
  svg.add(`<g transform="translate(${origin} ${origin}) scale(${scale})" fill="none">`);
  if (drawing.drawShading)
    stroke(SHADING_COLOUR, SHADING_WIDTH * frame.unit, ends, () => drawing.drawShading!(svg));
  const shades = isShaped(maze) ? undefined : shadesOf(maze)?.ofTile;
  for (let shade = 2; shades && shade <= TERRAIN_COLOURS.length; shade++) {
    const tiles = shades.map((own) => +(own === shade));
    stroke(TERRAIN_COLOURS[shade - 1], frame.unit, ends, () => shadePlaces(svg, maze, tiles));
  }
  if (explored) {
    const pixels = isShaped(maze) ? frame.unit : Math.max(frame.wallWidth, 2 * frame.unit - frame.wallWidth);
    stroke(COLOURS.explored, pixels, ends, () => shadePlaces(svg, maze, explored));
  }
  stroke(COLOURS.wall, frame.wallWidth, ends, () => drawing.drawWalls(svg));
  if (route) {
    stroke(COLOURS.route, frame.routeWidth, ROUND_ENDS, () =>
      drawing.linesOf(route).forEach((line) => svg.through(line)),
    );
  }

  const half = inSteps(frame.markRadius(drawing.goal));
  for (const goal of [drawing.goal.at, ...((!isShaped(maze) && maze.otherGoals) || [])]) {
    const [x, y] = svg.inSteps(goal);
    const corner = `x="${x}" y="${y}" transform="translate(-${half} -${half})"`;
    svg.add(`<rect ${corner} width="${2 * half}" height="${2 * half}" fill="${hexOf(COLOURS.goal)}"/>`);
  }
  const [x, y] = svg.inSteps(drawing.start.at);
  const radius = inSteps(frame.markRadius(drawing.start));
  svg.add(`<circle cx="${x}" cy="${y}" r="${radius}" fill="${hexOf(COLOURS.start)}"/>`);
  svg.add("</g>\n</svg>");
  return Buffer.concat(svg.lines);
}

/** Tiles are shaded a run at a time, and the cells of other shapes get a dot each. */
function shadePlaces(pen: Pen, maze: AnyMaze, chosen: Uint8Array): void {
  if (!isShaped(maze)) return strokeRows(maze, chosen, (x, y, right) => pen.line(x, y, x + right, y));
  for (let cell = 0; cell < chosen.length; cell++) {
    if (chosen[cell]) pen.line(...maze.tiling.centreOf(cell), ...maze.tiling.centreOf(cell));
  }
}

/** The lines of an SVG file. As a pen, it gathers strokes into paths, in whole steps of the drawing's unit. */
class SvgText implements Pen {
  readonly lines: Buffer[] = [];
  private path = "";
  private strokes = 0;

  constructor(
    readonly stepsInAUnit: number,
    readonly onProgress?: Pen["onProgress"],
  ) {}

  add(text: string): void {
    this.endPath();
    this.lines.push(Buffer.from(`${text}\n`));
  }

  inSteps([x, y]: Point): Point {
    return [this.whole(x), this.whole(y)];
  }

  line(fromX: number, fromY: number, toX: number, toY: number): void {
    const x = this.whole(fromX);
    const y = this.whole(fromY);
    const right = this.whole(toX) - x;
    const down = this.whole(toY) - y;
    const move = down === 0 ? `h${right}` : right === 0 ? `v${down}` : `l${right} ${down}`;
    this.addStroke(`M${x} ${y}${move}`);
  }

  arc(centreX: number, centreY: number, radius: number, from: number, to: number): void {
    const x = this.whole(centreX + radius * Math.cos(from));
    const y = this.whole(centreY + radius * Math.sin(from));
    const right = this.whole(centreX + radius * Math.cos(to)) - x;
    const down = this.whole(centreY + radius * Math.sin(to)) - y;
    const size = this.whole(radius);
    this.addStroke(`M${x} ${y}a${size} ${size} 0 0 1 ${right} ${down}`);
  }

  through(points: readonly Point[]): void {
    for (let at = 0; at < points.length - 1; at += STROKES_IN_A_PATH) {
      const piece = points
        .slice(at, at + STROKES_IN_A_PATH + 1)
        .map(([x, y]) => `${this.whole(x)},${this.whole(y)}`);
      this.add(`<polyline points="${piece.join(" ")}"/>`);
    }
  }

  private whole(units: number): number {
    return Math.round(units * this.stepsInAUnit) | 0;
  }

  private addStroke(data: string): void {
    this.path += data;
    if (++this.strokes === STROKES_IN_A_PATH) this.endPath();
  }

  private endPath(): void {
    if (this.path) this.lines.push(Buffer.from(`<path d="${this.path}"/>\n`));
    this.path = "";
    this.strokes = 0;
  }
}

function escaped(text: string): string {
  return printable(text).replace(/[<>&]/g, (character) => `&#${character.charCodeAt(0)};`);
}
