import { columnOf, type Grid, rowOf } from "../../core/grid";
import { doubled } from "../doubled";
import { DIAGONAL_LENGTH } from "../terrain";
import { BinaryHeap } from "../open-lists/binary-heap";
import { EMPTY } from "../open-lists/open-list";
import { Subgoals } from "./subgoals";

/**
 * The subgoals of a map as nodes, with an edge wherever one reaches another directly. One graph serves four
 * directions and eight: the way round the walls is the same, and a diagonal step just counts as two straight ones.
 */
export class SubgoalGraph {
  readonly subgoals: Subgoals;
  readonly xs: Int32Array;
  readonly ys: Int32Array;
  /** The edges of a node run from its place here to the next node's. */
  readonly firstEdges: Int32Array;
  readonly targets: Int32Array;
  readonly lengths: Float64Array;
  private readonly diagonalSaving: number;

  constructor(grid: Grid, diagonal: boolean) {
    this.subgoals = new Subgoals(grid);
    const { tiles } = this.subgoals;
    this.xs = tiles.map((tile) => columnOf(grid, tile));
    this.ys = tiles.map((tile) => rowOf(grid, tile));
    this.diagonalSaving = diagonal ? 2 - DIAGONAL_LENGTH : 0;
    this.firstEdges = new Int32Array(tiles.length + 1);
    this.targets = this.findEdges();
    this.lengths = this.measureEdges();
  }

  /** The length of the way from a node to a point, if no wall is in between. */
  distance(node: number, x: number, y: number): number {
    const across = Math.abs(this.xs[node] - x);
    const down = Math.abs(this.ys[node] - y);
    return across + down - this.diagonalSaving * (across < down ? across : down);
  }

  /** Dijkstra's search: the length of the shortest way between every node and the nearest of `sources`. */
  distancesFrom(sources: readonly number[]): Float64Array {
    const { firstEdges, targets, lengths } = this;
    const distances = new Float64Array(this.xs.length).fill(Infinity);
    const open = new BinaryHeap();
    for (const source of sources) {
      distances[source] = 0;
      open.push(source, 0, 0);
    }
    for (let node = open.pop(); node !== EMPTY; node = open.pop()) {
      const distance = open.f;
      if (distance > distances[node]) continue;
      for (let edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
        const neighbour = targets[edge];
        const g = distance + lengths[edge];
        if (g >= distances[neighbour]) continue;
        distances[neighbour] = g;
        open.push(neighbour, g, g);
      }
    }
    return distances;
  }

  private findEdges(): Int32Array {
    const { subgoals, firstEdges } = this;
    const visible: number[] = [];
    let targets = new Int32Array(4 * firstEdges.length);
    let edges = 0;
    for (let node = 0; node < subgoals.tiles.length; node++) {
      const count = subgoals.listVisible(subgoals.tiles[node], visible);
      while (edges + count > targets.length) targets = doubled(targets);
      for (let at = 0; at < count; at++) targets[edges++] = visible[at];
      firstEdges[node + 1] = edges;
    }
    return targets.slice(0, edges);
  }

  private measureEdges(): Float64Array {
    const { xs, ys, firstEdges, targets } = this;
    const lengths = new Float64Array(targets.length);
    for (let node = 0; node < xs.length; node++) {
      for (let edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
        lengths[edge] = this.distance(targets[edge], xs[node], ys[node]);
      }
    }
    return lengths;
  }
}
