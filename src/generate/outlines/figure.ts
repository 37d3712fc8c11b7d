import type { Point } from "../../core/grid";

/** A polygon that is painted onto a figure, or cut out of what has been painted so far. */
export interface Polygon {
  readonly corners: readonly Point[];
  readonly isCut?: boolean;
}

/** A silhouette. Codes depend on the cells that it covers, so a figure must never change. */
export type Figure = readonly Polygon[];

const CORNERS_OF_ELLIPSE = 48;

/** Points written as "0,0 4,0 2,3". */
export function parsePoints(text: string): Point[] {
  return text.split(" ").map((pair) => pair.split(",").map(Number) as [number, number]);
}

export function polygon(text: string): Polygon {
  return { corners: parsePoints(text) };
}

export function ellipse(x: number, y: number, across: number, down = across): Polygon {
  // Rounding hides the last bits of a sine, which may differ between machines.
  const rounded = (value: number): number => Math.round(value * 4096) / 4096;
  const corners = Array.from({ length: CORNERS_OF_ELLIPSE }, (_, at): Point => {
    const angle = (2 * Math.PI * at) / CORNERS_OF_ELLIPSE;
    return [x + across * rounded(Math.cos(angle)), y + down * rounded(Math.sin(angle))];
  });
  return { corners };
}

/** The mark of a round pen that is drawn through some points. */
export function stroke(path: readonly Point[], thickness: number): Polygon[] {
  const radius = thickness / 2;
  return path.flatMap(([x, y], at) => {
    const dot = ellipse(x, y, radius);
    if (at === 0) return [dot];
    const [fromX, fromY] = path[at - 1];
    const length = Math.sqrt((x - fromX) * (x - fromX) + (y - fromY) * (y - fromY));
    const [sideX, sideY] = [(radius * (y - fromY)) / length, (radius * (fromX - x)) / length];
    const corners: Point[] = [
      [fromX + sideX, fromY + sideY],
      [x + sideX, y + sideY],
      [x - sideX, y - sideY],
      [fromX - sideX, fromY - sideY],
    ];
    return [dot, { corners }];
  });
}

export function cutOut(part: Polygon): Polygon {
  return { ...part, isCut: true };
}

/** The parts, each with its reflection in the line x = 0. */
export function mirrored(...parts: Polygon[]): Polygon[] {
  return parts.flatMap((part) => [part, { ...part, corners: part.corners.map(([x, y]): Point => [-x, y]) }]);
}

export function boundsOf(figure: Figure): { left: number; top: number; width: number; height: number } {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const [x, y] of figure.flatMap((part) => (part.isCut ? [] : part.corners))) {
    [left, right] = [Math.min(left, x), Math.max(right, x)];
    [top, bottom] = [Math.min(top, y), Math.max(bottom, y)];
  }
  return { left, top, width: right - left, height: bottom - top };
}

/** Where a horizontal line crosses a polygon, from left to right. The line is inside between each pair. */
export function crossings({ corners }: Polygon, y: number): number[] {
  const found: number[] = [];
  for (let at = 0; at < corners.length; at++) {
    const from = corners[at];
    const to = corners[(at + 1) % corners.length];
    const [startsAbove, endsAbove] = [from[1] <= y, to[1] <= y];
    if (startsAbove === endsAbove) continue;
    found.push(from[0] + ((y - from[1]) * (to[0] - from[0])) / (to[1] - from[1]));
  }
  return found.sort((one, other) => one - other);
}
