import { DX, DY, SIDES } from "../../../core/directions";
import { isFloor, type Point } from "../../../core/grid";
import type { Maze } from "../../../core/maze";
import { channelsOf, COLOURS } from "../colours";
import { cornersOf, isLattice, strokeWalls } from "../strokes";
import type { Area } from "./sheet";

/** In points: the room for the marks outside a maze, and the least and most from one tile to the next. */
export const SURROUND = 20;
export const LEAST_TILE = 0.7;
const MOST_TILE = 40;

const ARROW: Point[] = [
  [1, 0],
  [0, 0.85],
  [0, 0.33],
  [-1, 0.33],
  [-1, -0.33],
  [0, -0.33],
  [0, -0.85],
];

/** Where a maze lands in an area: as large as fits, in the middle. */
export function placed(maze: Maze, area: Area): Area & { tile: number } {
  const columns = Math.max(1, maze.width - 1);
  const rows = Math.max(1, maze.height - 1);
  const tile = Math.min(
    (area.width - 2 * SURROUND) / columns,
    (area.height - 2 * SURROUND) / rows,
    MOST_TILE,
  );
  const width = columns * tile;
  const height = rows * tile;
  return {
    x: area.x + (area.width - width) / 2,
    y: area.y + (area.height - height) / 2,
    width,
    height,
    tile,
  };
}

/** The PDF operators that draw a maze. They count in tiles, downwards, as the maze does. */
export function plot(maze: Maze, area: Area, route?: Int32Array): string {
  const { x, y, height, tile } = placed(maze, area);
  const thin = isLattice(maze);
  const wall = thin ? Math.min(0.15 + 0.55 / tile, 0.5) : 1;
  const lines = [`q ${numbers(tile, 0, 0, -tile, x, y + height)} cm 1 j 1 J`];
  if (route) {
    const width = Math.min(0.3 + 1.5 / tile, 0.9);
    lines.push(`${paint(COLOURS.route)} RG ${numbers(width)} w ${through(cornersOf(maze, route))} S`);
  }
  lines.push(`${paint(COLOURS.wall)} RG ${numbers(wall)} w ${thin ? 1 : 2} J`);
  strokeWalls(maze, thin, (fromX, fromY, right, down) =>
    lines.push(`${fromX} ${fromY} m ${fromX + right} ${fromY + down} l`),
  );
  lines.push("S", mark(maze, maze.start, tile, false), mark(maze, maze.goal, tile, true), "Q");
  return lines.join("\n");
}

/** An arrow that points in at the start, or a star at the goal. By a door, it stands just outside. */
function mark(maze: Maze, [x, y]: Point, tile: number, isGoal: boolean): string {
  const inward = SIDES.find((side) => isFloor(maze, x + DX[side], y + DY[side])) ?? 0;
  const [dx, dy] = [DX[inward], DY[inward]];
  const isDoor = (x + y) % 2 === 1 && !isFloor(maze, x - dx, y - dy);
  const radius = isDoor ? Math.min(Math.max(0.95, 4.5 / tile), (0.42 * SURROUND) / tile) : 0.7;
  const away = isDoor ? 1.25 * radius : 0;
  const outline = isGoal ? star() : ARROW.map(([u, v]): Point => [u * dx - v * dy, u * dy + v * dx]);
  const points = outline.map(([u, v]): Point => [x - dx * away + u * radius, y - dy * away + v * radius]);
  return `${paint(isGoal ? COLOURS.goal : COLOURS.start)} rg ${through(points)} f`;
}

function star(): Point[] {
  return Array.from({ length: 10 }, (_, at) => {
    const reach = at % 2 === 0 ? 1.1 : 0.5;
    return [reach * Math.sin((at * Math.PI) / 5), 0.1 - reach * Math.cos((at * Math.PI) / 5)];
  });
}

function through(points: Point[]): string {
  return points.map((point, at) => `${numbers(...point)} ${at === 0 ? "m" : "l"}`).join("\n");
}

export function paint(colour: number): string {
  return numbers(...channelsOf(colour).map((channel) => channel / 255));
}

export function numbers(...values: number[]): string {
  return values.map((value) => Math.round(value * 1e4) / 1e4).join(" ");
}
