import type { Point } from "../../core/grid";
import type { Board, Entity } from "./board";

const STEP_MS = 100;
/** A slide is faster than a step, and however long it is, it is over in this time. */
const SLIDE_MS_PER_TILE = 35;
const LONGEST_MS = 280;

/** A journey along a line of points, at a steady speed. */
interface Glide {
  readonly points: readonly Point[];
  readonly began: number;
  readonly duration: number;
}

/** Shows entities on their way to where the rules have already put them. The rules never wait for it. */
export class Glides {
  private readonly glides = new Map<string, Glide>();
  private grid: Board["grid"] | undefined;

  isMoving(now: number): boolean {
    return [...this.glides.values()].some(({ began, duration }) => now < began + duration);
  }

  /** Starts a glide for each entity that has moved since the last call. */
  follow({ grid, player, entities }: Board, now: number): void {
    if (grid !== this.grid) this.glides.clear();
    this.grid = grid;
    for (const entity of [player, ...entities]) {
      if (entity.id) this.glides.set(entity.id, continued(this.glides.get(entity.id), entity, now));
    }
  }

  /** The board with each gliding entity where it is to be seen now. */
  applyTo(board: Board, now: number): Board {
    const place = (entity: Entity): Entity => {
      const glide = entity.id && this.glides.get(entity.id);
      if (!glide) return entity;
      const [[x, y]] = remainderOf(glide, now);
      return { ...entity, x, y };
    };
    return { ...board, player: place(board.player), entities: board.entities.map(place) };
  }
}

/** A new move is added to what is left of the last one, so an entity never cuts a corner and never falls behind. */
function continued(glide: Glide | undefined, { x, y, path }: Entity, now: number): Glide {
  const standing: Glide = { points: [[x, y]], began: now, duration: 0 };
  if (!glide) return standing;
  const end = glide.points.at(-1)!;
  if (distanceBetween(end, [x, y]) === 0) return glide;
  const isConnected = (way: readonly Point[]): boolean =>
    way.every((point, at) => distanceBetween(way[at - 1] ?? end, point) <= 1);
  const way = [[...(path ?? []), [x, y] as const], standing.points].find(isConnected);
  if (!way) return standing;
  const duration = Math.min(LONGEST_MS, STEP_MS + SLIDE_MS_PER_TILE * (lengthOf([end, ...way]) - 1));
  return { points: [...remainderOf(glide, now), ...way], began: now, duration };
}

/** The point that a glide has reached, followed by those still to come. */
function remainderOf({ points, began, duration }: Glide, now: number): Point[] {
  let covered = now < began + duration ? (lengthOf(points) * (now - began)) / duration : Infinity;
  for (let at = 1; at < points.length; at++) {
    const [from, to] = [points[at - 1], points[at]];
    const length = distanceBetween(from, to);
    if (covered < length) {
      const along = (axis: number): number => from[axis] + ((to[axis] - from[axis]) * covered) / length;
      return [[along(0), along(1)], ...points.slice(at)];
    }
    covered -= length;
  }
  return points.slice(-1);
}

function lengthOf(points: readonly Point[]): number {
  return points.reduce((sum, point, at) => sum + distanceBetween(points[at - 1] ?? point, point), 0);
}

function distanceBetween([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.abs(x2 - x1) + Math.abs(y2 - y1);
}
