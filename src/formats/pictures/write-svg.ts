import { printable } from "../../core/errors";
import { goalsOf, type Maze } from "../../core/maze";
import type { DrawOptions } from "../types";
import { COLOURS } from "./colours";
import { centreOf, layoutOf, pensOf, sizeOf } from "./layout";
import { cornersOf, isLattice, type Stroke, strokeRows, strokeWalls } from "./strokes";

/** Viewers refuse very long attributes, so a large maze is many paths. */
const STROKES_A_PATH = 2000;

/** A maze as SVG. The drawing's unit is the tile, so that every coordinate is a small whole number. */
export function writeSvg(maze: Maze, options: DrawOptions = {}): Uint8Array {
  const thin = isLattice(maze);
  const layout = layoutOf(maze, thin, options);
  const { width, height } = sizeOf(layout);
  const { markRadius, routeWidth } = pensOf(layout);
  const origin = centreOf(layout, 0);
  const inTiles = (pixels: number): number => +((2 * pixels) / layout.scale).toFixed(4);

  const parts: Buffer[] = [];
  const line = (text: string): void => void parts.push(Buffer.from(`${text}\n`));
  const group = (colour: number, pixels: number, style: string, draw: () => void): void => {
    line(`<g stroke="${hex(colour)}" stroke-width="${inTiles(pixels)}" ${style}>`);
    draw();
    line("</g>");
  };
  const square = 'stroke-linecap="square" shape-rendering="crispEdges"';
  const round = 'stroke-linecap="round" stroke-linejoin="round"';
  const { explored, route } = options;

  line(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
  );
  line(`<title>${escaped(`Maze ${maze.code ?? ""}`.trim())}</title>`);
  line(`<rect width="${width}" height="${height}" fill="${hex(COLOURS.paper)}"/>`);
  line(`<g transform="translate(${origin} ${origin}) scale(${layout.scale / 2})" fill="none">`);
  if (explored) {
    group(COLOURS.explored, Math.max(layout.wall, layout.scale - layout.wall), square, () =>
      writePaths(line, (stroke) => strokeRows(maze, explored, stroke)),
    );
  }
  group(COLOURS.wall, layout.wall, square, () =>
    writePaths(line, (stroke) => strokeWalls(maze, thin, stroke)),
  );
  if (route) {
    group(COLOURS.route, routeWidth, round, () => {
      const corners = cornersOf(maze, route);
      for (let at = 0; at < corners.length - 1; at += STROKES_A_PATH) {
        line(`<polyline points="${corners.slice(at, at + STROKES_A_PATH + 1).join(" ")}"/>`);
      }
    });
  }
  const radius = inTiles(markRadius);
  for (const [x, y] of goalsOf(maze)) {
    const corner = `x="${x}" y="${y}" transform="translate(-${radius} -${radius})"`;
    line(`<rect ${corner} width="${2 * radius}" height="${2 * radius}" fill="${hex(COLOURS.goal)}"/>`);
  }
  line(`<circle cx="${maze.start[0]}" cy="${maze.start[1]}" r="${radius}" fill="${hex(COLOURS.start)}"/>`);
  line("</g>\n</svg>");
  return Buffer.concat(parts);
}

function writePaths(line: (text: string) => void, draw: (stroke: Stroke) => void): void {
  let data = "";
  let count = 0;
  const flush = (): void => {
    if (data) line(`<path d="${data}"/>`);
    data = "";
  };
  draw((x, y, right, down) => {
    data += down > 0 ? `M${x} ${y}v${down}` : `M${x} ${y}h${right}`;
    if (++count % STROKES_A_PATH === 0) flush();
  });
  flush();
}

function hex(colour: number): string {
  return `#${colour.toString(16).padStart(6, "0")}`;
}

function escaped(text: string): string {
  return printable(text).replace(/[<>&]/g, (char) => `&#${char.charCodeAt(0)};`);
}
