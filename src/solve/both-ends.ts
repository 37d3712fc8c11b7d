// Bidirectional A* (Ikeda and others), for a long way in four directions on even ground.
//
// Among scattered obstacles a huge number of routes tie. If the goal lies in a pocket that takes a step backwards to
// enter, A* tries every one of them before it takes that step. A search from the goal is out of the pocket at once.
//
// Both halves take as their f the *detour*. A step adds 1 to it unless it nears the far end, and 1 more if it nears
// the half's own end. A whole route's detour is then its length less the Manhattan distance between its ends. Steps
// that add nothing are called free, and each half takes all that it can before it looks at any other.
import { DOWN, DX, DY, LEFT, RIGHT, SIDES, UP } from "../core/directions";
import { type Point, pointOf, tileAt, WALL } from "../core/grid";
import { manhattan } from "./heuristics";
import type { Marks } from "./marks";
import { entryOf, headingOf, nodeOf } from "./open-lists/open-list";
import type { Outcome } from "./search";
import type { Terrain } from "./terrain";
import { favouriteDirection } from "./tie-break";

/** In its turn a half closes this many tiles for each step of the distance, which takes it about half way. */
const TURN_LENGTH = 0.7;
/** Past these limits the obstacles are too dense for this search, and plain A* is faster. */
const MOST_DETOUR = 24;
const MOST_TURNS = 8;
const LEAST_SHARE_OF_WAY = 0.1;
const NOT_MET = -1;

/** A shortest route between two floor tiles, or undefined if the way does not suit this search. */
export function searchFromBothEnds(
  terrain: Terrain,
  marks: Marks,
  start: Point,
  goal: Point,
): Outcome | undefined {
  const distance = manhattan(goal[0] - start[0], goal[1] - start[1]);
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
    if (meeting === NOT_MET) {
      if (half.distanceCome() < LEAST_SHARE_OF_WAY * distance) return undefined;
      continue;
    }

    // A route that has yet to be found has at least the detours of both halves, and this one has no more.
    const theirs = nodeOf(meeting);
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
  private readonly origin: number;

  constructor(
    private readonly terrain: Terrain,
    private readonly marks: Marks,
    private readonly ownEnd: Point,
    private readonly farEnd: Point,
    private readonly isBackward: boolean,
  ) {
    this.origin = tileAt(terrain.grid, ownEnd[0], ownEnd[1]);
    this.stacks = [[entryOf(this.origin, 0)], []];
  }

  /**
   * Goes depth first while it can. If it steps onto a tile of the other half, it returns that entry. The loop is not
   * split up, because V8 would optimise the smaller parts, which takes longer than the whole of a first search.
   */
  takeFreeSteps(mostClosed: number): number {
    const { terrain, marks, ownEnd, farEnd, closed, isBackward } = this;
    const { stride, tiles } = terrain.grid;
    const { steps } = terrain;
    const open = this.stacks[this.detour];
    const width = farEnd[0] - ownEnd[0];
    const height = farEnd[1] - ownEnd[1];
    const sideways = width < 0 ? LEFT : RIGHT;
    const upright = height < 0 ? UP : DOWN;
    const sideStep = steps[sideways];
    const uprightStep = steps[upright];
    const farColumn = farEnd[0] + 1;
    const farRow = farEnd[1] + 1;

    while (open.length > 0 && closed.length < mostClosed) {
      const entry = open.pop()!;
      const tile = nodeOf(entry);
      const heading = headingOf(entry);
      if (!marks.close(tile, heading)) {
        if (this.isTheirs(tile)) return entry;
        continue;
      }
      if (isBackward) marks.markGoal(tile);
      closed.push(tile);

      // A step along an axis is free if the tile lies between the two ends on that axis.
      const across = farColumn - (tile % stride);
      const down = farRow - ((tile / stride) | 0);
      const canGoSideways = tiles[tile + sideStep] && across && across * (width - across) >= 0;
      const canGoUpright = tiles[tile + uprightStep] && down && down * (height - down) >= 0;
      if (canGoSideways && canGoUpright) {
        // The step that is opened last comes out first.
        const favourite = favouriteDirection(terrain, tile, heading, across, down);
        const other = favourite === sideways ? upright : sideways;
        open.push(entryOf(tile + steps[other], other), entryOf(tile + steps[favourite], favourite));
      } else if (canGoSideways) open.push(entryOf(tile + sideStep, sideways));
      else if (canGoUpright) open.push(entryOf(tile + uprightStep, upright));
    }
    return NOT_MET;
  }

  /**
   * Opens the steps that are not free, and goes on to the next detour. It returns false past the limit, and also if
   * such a step touches the other half, as the first meeting might then not be the best.
   */
  raiseDetour(): boolean {
    const { terrain, marks, stacks, ownEnd, farEnd } = this;
    stacks.push([]);
    // The steps nearest this end are opened last and so taken first, where the other half is heading.
    for (const tile of this.closed.slice(this.firstAtDetour).reverse()) {
      const [x, y] = pointOf(terrain.grid, tile);
      for (const direction of SIDES) {
        const neighbour = tile + terrain.steps[direction];
        if (terrain.grid.tiles[neighbour] === WALL) continue;
        if (!marks.isClosed(neighbour)) {
          const rise = (nears(x, y, direction, farEnd) ? 0 : 1) + (nears(x, y, direction, ownEnd) ? 1 : 0);
          stacks[this.detour + rise].push(entryOf(neighbour, direction));
        } else if (this.isTheirs(neighbour)) return false;
      }
    }
    this.firstAtDetour = this.closed.length;
    return ++this.detour <= MOST_DETOUR;
  }

  /** How far from its own end this half has got to. */
  distanceCome(): number {
    const [x, y] = pointOf(this.terrain.grid, this.closed.at(-1)!);
    return manhattan(x - this.ownEnd[0], y - this.ownEnd[1]);
  }

  routeTo(tile: number): Int32Array {
    return this.marks.routeTo(tile, this.origin, this.terrain.steps);
  }

  private isTheirs(closedTile: number): boolean {
    return this.marks.isGoal(closedTile) !== this.isBackward;
  }
}

function nears(x: number, y: number, direction: number, end: Point): boolean {
  return (end[0] - x) * DX[direction] + (end[1] - y) * DY[direction] > 0;
}
