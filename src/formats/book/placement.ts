// Fits a maze, with an icon at each of its ends, into an area of the page.
import type { Point } from "../../core/grid";
import { CORRIDOR } from "../../core/shapes/tiling";
import type { VectorDrawing, End } from "../pictures/drawing/drawing";
import type { PageArea } from "./page-layout";

/** An icon's side, as a share of the shorter side of the area. */
const ICON_SHARE = 0.135;
/** Beside a fine maze, an icon leaves it more room: it is this many corridors wide, but no fewer points than this. */
const SMALL_ICON = { corridors: 1.5, points: 32 };
/** The room for the arrow between an icon and its door, as a share of the icon's side. */
export const ARROW_SHARE = 0.3;
const WIDEST_CORRIDOR_POINTS = 110;

/** How far an icon stands from its usual place, outwards and to the side, as shares of its own side. */
type Shift = readonly [out: number, aside: number];

/** The shifts to try, the smallest first. */
const SHIFTS: readonly Shift[] = [0, 0.2, 0.4, 0.6, 0.9, 1.2]
  .flatMap((out) => [0, 0.2, -0.2, 0.4, -0.4, 0.6, -0.6].map((aside): Shift => [out, aside]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/** Where a drawing lands on the page. */
export interface Placement {
  /** Points for each of the drawing's units. */
  readonly scale: number;
  readonly origin: Point;
  /** The icons of the start and the goal, relative to the origin. */
  readonly icons: readonly PageArea[];
}

/** About the room that a maze has in `area`, once its icons have theirs. */
export function roomForMaze({ width, height }: PageArea): { width: number; height: number } {
  const icon = (1 + ARROW_SHARE) * ICON_SHARE * Math.min(width, height);
  // Icons stand above and below a maze more often than beside it.
  return { width: width - icon, height: height - 1.7 * icon };
}

/** Makes the drawing as large as it can be with its icons still in `area`, and centres it there. */
export function placeDrawing(drawing: VectorDrawing, area: PageArea): Placement {
  const side = iconSide(drawing, area);
  const ends = [drawing.start, drawing.goal];
  const { scale } = fit(drawing, area, (scale) => ends.map((end) => iconArea(end, scale, side)));
  // A door in a bend of an outline has walls beside it, so its icon steps clear of them.
  const shifts = ends.map((end) => clearShift(drawing, end, scale, side));
  return fit(drawing, area, (scale) => ends.map((end, at) => iconArea(end, scale, side, shifts[at])));
}

function iconSide(drawing: VectorDrawing, { width, height }: PageArea): number {
  const corridor = CORRIDOR * Math.min(width / drawing.width, height / drawing.height);
  const small = Math.max(SMALL_ICON.corridors * corridor, SMALL_ICON.points);
  return Math.min(small, ICON_SHARE * Math.min(width, height));
}

/** The icons keep their size as the maze grows, so the largest scale is found by bisection. */
function fit(drawing: VectorDrawing, area: PageArea, iconsAt: (scale: number) => PageArea[]): Placement {
  const boundsAt = (scale: number): PageArea => boundsOf([wallsArea(drawing, scale), ...iconsAt(scale)]);
  let [scale, tooLarge] = [0, WIDEST_CORRIDOR_POINTS / CORRIDOR];
  while (tooLarge - scale > 0.001) {
    const middle = (scale + tooLarge) / 2;
    const { width, height } = boundsAt(middle);
    if (width <= area.width && height <= area.height) scale = middle;
    else tooLarge = middle;
  }
  const { x, y, width, height } = boundsAt(scale);
  const origin: Point = [area.x - x + (area.width - width) / 2, area.y - y + (area.height - height) / 2];
  return { scale, origin, icons: iconsAt(scale) };
}

/** An icon stands beyond its door. At an end with no door, it shrinks to fit within the walls. */
function iconArea({ at, room, door }: End, scale: number, side: number, [out, aside] = SHIFTS[0]): PageArea {
  if (!door) return squareAt(at[0] * scale, at[1] * scale, Math.min(side, 1.6 * room * scale));
  const [outX, outY] = door.outward;
  const away = 0.5 + ARROW_SHARE + out;
  const x = door.at[0] * scale + side * (away * outX - aside * outY);
  return squareAt(x, door.at[1] * scale + side * (away * outY + aside * outX), side);
}

function clearShift(drawing: VectorDrawing, end: End, scale: number, side: number): Shift {
  const reach = boundsOf(SHIFTS.map((shift) => iconArea(end, scale, side, shift)));
  const nearWalls: PageArea[] = [];
  drawing.drawWalls({
    line(fromX, fromY, toX, toY) {
      const [x, y] = [Math.min(fromX, toX) * scale, Math.min(fromY, toY) * scale];
      const wall = { x, y, width: Math.abs(toX - fromX) * scale, height: Math.abs(toY - fromY) * scale };
      if (overlap(wall, reach)) nearWalls.push(wall);
    },
    // Only round mazes have large arcs, and their rims bend away from a door.
    arc() {},
  });
  const isClear = (icon: PageArea): boolean => !nearWalls.some((wall) => overlap(wall, icon));
  return SHIFTS.find((shift) => isClear(iconArea(end, scale, side, shift))) ?? SHIFTS[0];
}

function wallsArea({ style, width, height }: VectorDrawing, scale: number): PageArea {
  // Half a wall's thickness lies outside the drawing's own size.
  const edge = scale * (style === "blocks" ? 0.5 : 0.25);
  return { x: -edge, y: -edge, width: width * scale + 2 * edge, height: height * scale + 2 * edge };
}

function squareAt(centreX: number, centreY: number, side: number): PageArea {
  return { x: centreX - side / 2, y: centreY - side / 2, width: side, height: side };
}

function overlap(a: PageArea, b: PageArea): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

function boundsOf(areas: readonly PageArea[]): PageArea {
  const [x, y] = [Math.min(...areas.map((area) => area.x)), Math.min(...areas.map((area) => area.y))];
  const right = Math.max(...areas.map((area) => area.x + area.width));
  const bottom = Math.max(...areas.map((area) => area.y + area.height));
  return { x, y, width: right - x, height: bottom - y };
}
