import type { SubgoalGraph } from "./subgoal-graph";

const NO_EXIT = -1;

/** The branches of a graph that can be left only the way they were entered. A maze with no loops is nothing else. */
export class DeadEnds {
  /** For a node in a dead end, the neighbour by which it is left. */
  private readonly exits: Int32Array;
  private readonly leadsToGoal: Uint8Array;

  /** Prunes the graph leaf by leaf, until only loops and the ways between them remain. */
  constructor({ xs, firstEdges, targets }: SubgoalGraph) {
    const exits = (this.exits = xs.map(() => NO_EXIT));
    const degrees = xs.map((_, node) => firstEdges[node + 1] - firstEdges[node]);
    for (let first = 0; first < xs.length; first++) {
      for (let leaf = first; degrees[leaf] === 1; leaf = exits[leaf]) {
        let edge = firstEdges[leaf];
        while (degrees[targets[edge]] === 0) edge++;
        exits[leaf] = targets[edge];
        degrees[leaf] = 0;
        degrees[exits[leaf]]--;
      }
    }
    this.leadsToGoal = new Uint8Array(xs.length);
  }

  has(node: number): boolean {
    return this.exits[node] !== NO_EXIT;
  }

  /** Whether the edge from `node` to `target` goes deeper into a dead end that does not hold the goal. */
  isFutile(node: number, target: number): boolean {
    return this.exits[target] === node && this.leadsToGoal[target] === 0;
  }

  /** Sets a mark of 1 or 0 on the way in to each of the goal's nodes. */
  markWaysTo(nodes: readonly number[], mark: number): void {
    const { exits, leadsToGoal } = this;
    for (let node of nodes) {
      for (; node !== NO_EXIT && leadsToGoal[node] !== mark; node = exits[node]) leadsToGoal[node] = mark;
    }
  }
}
