// Bidirectional A* (Ikeda and others), for a long way in four directions on even ground.
//
// Among scattered obstacles a huge number of routes tie. If the goal lies in a pocket that takes a step backwards to
// enter, A* tries every one of them before it takes that step. A search from the goal is out of the pocket at once.
//
// Both halves order their tiles by *detour*. A step adds 1 to it unless it nears the far end, and 1 more if it nears
// the half's own end. A whole route's detour is then its length less the Manhattan distance between its ends. Steps
// that add nothing are called free, and each half takes all that it can before it looks at any other.
import { DOWN, DX, DY, LEFT, RIGHT, SIDES, UP } from "../core/directions";
import { type Point, pointOf, tileAt, WALL } from "../core/grid";
import { manhattan } from "./heuristics";
import type { Marks } from "./marks";
import { entryOf, headingOf, tileOf } from "./open-lists/open-list";
import type { Outcome } from "./search";
import type { Terrain } from "./terrain";
import { favouriteMove } from "./tie-break";

/** Between ends that are nearer than this, plain A* has too few tiles to lose its way in. */
const LEAST_DISTANCE = 128;
/** Past these limits the map is more like a maze, where plain A* is faster. */
const MOST_DETOUR = 24;
const MOST_TURNS = 16;
/** In its turn a half closes this many tiles for each step of the distance, which takes it about half way. */
const TURN_LENGTH = 0.7;
const NOT_MET = -1;

/** A shortest route between two floor tiles, or undefined if the way does not suit this search. */
export function searchFromBothEnds(
  terrain: Terrain,
  marks: Marks,
  start: Point,
  goal: Point,
): Outcome | undefined {
  const distance = manhattan(goal[0] - start[0], goal[1] - start[1]);
  if (distance < LEAST_DISTANCE) return undefined;
  marks.clear();
  const forward = new Half(terrain, marks, start, goal, false);
  const backward = new Half(terrain, marks, goal, start, true);

  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const half = turn % 2 === 0 ? forward : backward;
    const mostClosed = half.closed.length + Math.ceil(TURN_LENGTH * distance);
    let meeting = half.takeFreeSteps(mostClosed);
    while (meeting === NOT_MET && half.closed.length < mostClosed) {
      if (!half.raiseDetour()) return undefined;
      meeting = half.takeFreeSteps(mostClosed);
    }
    if (meeting === NOT_MET) continue;

    // A route that has yet to be found has at least the detours of both halves, and this one has no more.
    const theirs = tileOf(meeting);
    const ours = theirs - terrain.steps[headingOf(meeting)];
    const first = forward.routeTo(half === forward ? ours : theirs);
    const second = backward.routeTo(half === forward ? theirs : ours).reverse();
    const route = new Int32Array(first.length + second.length);
    route.set(first);
    route.set(second, first.length);
    return { route, expanded: forward.closed.length + backward.closed.length };
  }
  return undefined;
}

/** The search from one end. The backward half marks its tiles as goals, since each of them leads to the goal. */
class Half {
  /** Every tile that this half has closed. Those from `firstAtDetour` on have the present detour. */
  readonly closed: number[] = [];
  private firstAtDetour = 0;
  private detour = 0;
  /** The open list, as a stack of entries for each detour. */
  private readonly stacks: number[][];

  constructor(
    private readonly terrain: Terrain,
    private readonly marks: Marks,
    private readonly from: Point,
    private readonly to: Point,
    private readonly isBackward: boolean,
  ) {
    this.stacks = [[entryOf(tileAt(terrain.grid, from[0], from[1]), 0)], []];
  }

  /**
   * Goes depth first while it can. If it steps onto a tile of the other half, it returns that entry. The loop is
   * kept lean, as V8 would otherwise stop to optimise it, which takes longer than the whole of a first search.
   */
  takeFreeSteps(mostClosed: number): number {
    const { terrain, marks, from, to, closed, isBackward } = this;
    const { stride, tiles } = terrain.grid;
    const open = this.stacks[this.detour];
    const width = to[0] - from[0];
    const height = to[1] - from[1];
    const sideways = width < 0 ? LEFT : RIGHT;
    const upright = height < 0 ? UP : DOWN;
    const sideStep = terrain.steps[sideways];
    const uprightStep = terrain.steps[upright];
    const bothMoves = (1 << sideways) | (1 << upright);
    const lastColumn = to[0] + 1;
    const lastRow = to[1] + 1;

    while (open.length > 0 && closed.length < mostClosed) {
      const entry = open.pop()!;
      const tile = entry >> 3;
      if (!marks.close(tile, entry & 7)) {
        if (this.isTheirs(tile)) return entry;
        continue;
      }
      if (isBackward) marks.markGoal(tile);
      closed.push(tile);

      // A step along an axis is free if the tile lies between the two ends on that axis.
      const across = lastColumn - (tile % stride);
      const down = lastRow - ((tile / stride) | 0);
      const goesSideways = tiles[tile + sideStep] && across && across * (width - across) >= 0;
      if (!(tiles[tile + uprightStep] && down && down * (height - down) >= 0)) {
        if (goesSideways) open.push(((tile + sideStep) << 3) | sideways);
      } else if (!goesSideways) {
        open.push(((tile + uprightStep) << 3) | upright);
      } else {
        const favourite = favouriteMove(terrain, tile, entry & 7, bothMoves, across, down);
        this.openBoth(open, tile, bothMoves ^ favourite, favourite);
      }
    }
    return NOT_MET;
  }

  /** The move that is opened last comes out first. */
  private openBoth(open: number[], tile: number, move: number, lastMove: number): void {
    const { steps } = this.terrain;
    const first = 31 - Math.clz32(move);
    const last = 31 - Math.clz32(lastMove);
    open.push(((tile + steps[first]) << 3) | first, ((tile + steps[last]) << 3) | last);
  }

  private isTheirs(closedTile: number): boolean {
    return this.marks.isGoal(closedTile) !== this.isBackward;
  }

  /**
   * Opens the steps that are not free, and goes on to the next detour. It returns false past the limit, and also if
   * such a step touches the other half, as the first meeting might then not be the best.
   */
  raiseDetour(): boolean {
    const { terrain, marks, stacks, from, to } = this;
    stacks.push([]);
    // The steps nearest this end are opened last and so taken first, where the other half is heading.
    for (const tile of this.closed.slice(this.firstAtDetour).reverse()) {
      const [x, y] = pointOf(terrain.grid, tile);
      for (const direction of SIDES) {
        const neighbour = tile + terrain.steps[direction];
        if (terrain.grid.tiles[neighbour] === WALL) continue;
        if (!marks.isClosed(neighbour)) {
          const rise = +!nears(x, y, direction, to) + +nears(x, y, direction, from);
          stacks[this.detour + rise].push(entryOf(neighbour, direction));
        } else if (this.isTheirs(neighbour)) return false;
      }
    }
    this.firstAtDetour = this.closed.length;
    return ++this.detour <= MOST_DETOUR;
  }

  routeTo(tile: number): Int32Array {
    return this.marks.routeTo(
      tile,
      tileAt(this.terrain.grid, this.from[0], this.from[1]),
      this.terrain.steps,
    );
  }
}

function nears(x: number, y: number, direction: number, end: Point): boolean {
  return (end[0] - x) * DX[direction] + (end[1] - y) * DY[direction] > 0;
}
