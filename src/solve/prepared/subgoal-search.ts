import { clamp } from "../../core/clamp";
import { type Grid, type Point, tileAt } from "../../core/grid";
import { BinaryHeap } from "../open-lists/binary-heap";
import { EMPTY } from "../open-lists/open-list";
import { DeadEnds } from "./dead-ends";
import { type Landmarks, placeLandmarks } from "./landmarks";
import { SubgoalGraph } from "./subgoal-graph";

/** Each landmark takes one search of the whole graph, so a graph with more edges gets fewer of them. */
const EDGES_FOR_LANDMARKS = 6_000_000;
/** Raising h by a hair breaks ties in favour of the node nearer the goal. */
const TIE_BREAK = 1 + 2 ** -40;
const SAMPLED_PAIRS = 64;
/** The parent of a node that the start sees directly. */
const START = -1;
const NOT_ESTIMATED = -1;
const NO_EDGE = -1;

/**
 * A* on the graph of subgoals, with landmarks for its estimate. It has a loop of its own, because a node here
 * can have any number of edges, and `bestFirstSearch` allows eight.
 */
export class SubgoalSearch {
  readonly graph: SubgoalGraph;
  /** How many nodes the last search expanded. */
  expanded = 0;
  private readonly landmarks: Landmarks;
  private readonly deadEnds: DeadEnds;
  private readonly goalToLandmarks: Float64Array;
  private readonly open = new BinaryHeap();
  private readonly visible: number[] = [];
  private readonly leastG: Float64Array;
  /** The h of each open node, which is slow to work out and so is kept. */
  private readonly estimates: Float64Array;
  private readonly parents: Int32Array;
  /** It is 1 for the entrances, which are the nodes that see the goal directly. */
  private readonly seesGoal: Uint8Array;
  /** The nodes whose g must be wiped before the next search. */
  private readonly opened: Int32Array;
  private openedCount = 0;
  private goalX = 0;
  private goalY = 0;

  constructor(
    private readonly grid: Grid,
    diagonal: boolean,
    regions: Int32Array,
  ) {
    const graph = (this.graph = new SubgoalGraph(grid, diagonal));
    const { tiles } = graph.subgoals;
    // They come in fours, which is how `estimate` takes them.
    const count = 4 * clamp(Math.floor(EDGES_FOR_LANDMARKS / graph.targets.length / 4), 1, 4);
    const regionsOfNodes = tiles.map((tile) => regions[tile]);
    this.landmarks = placeLandmarks(count, regionsOfNodes, (targets) => graph.distancesFrom(targets));
    this.deadEnds = new DeadEnds(graph);
    this.goalToLandmarks = new Float64Array(count);
    this.leastG = new Float64Array(tiles.length).fill(Infinity);
    this.estimates = new Float64Array(tiles.length);
    this.parents = new Int32Array(tiles.length);
    this.seesGoal = new Uint8Array(tiles.length);
    this.opened = new Int32Array(tiles.length);
  }

  /** The subgoals at which a shortest route bends, in order. The two points must be in the same region. */
  bendsBetween(start: Point, goal: Point): number[] {
    const { graph, visible } = this;
    const { subgoals } = graph;
    this.expanded = 0;
    if (subgoals.isDirect(start, goal)) return [];
    this.clear();
    const entrances = visible.slice(0, subgoals.listVisible(tileAt(this.grid, goal[0], goal[1]), visible));
    this.aimAt(goal, entrances);
    const firstBends = subgoals.listVisible(tileAt(this.grid, start[0], start[1]), visible);
    for (let at = firstBends - 1; at >= 0; at--) {
      this.relax(visible[at], graph.distance(visible[at], start[0], start[1]), START);
      this.openNode(visible[at]);
    }

    this.markEntrances(entrances, 1);
    const last = this.expandUntilGoal();
    this.markEntrances(entrances, 0);

    const bends = [];
    for (let node = last; node !== START; node = this.parents[node]) bends.push(node);
    return bends.reverse();
  }

  /** About how many times longer routes are than they would be with no walls, judged by a sample of pairs of nodes. */
  stretch(): number {
    const { xs, ys } = this.graph;
    let withWalls = 0;
    let without = 0;
    for (let pair = 0; pair < SAMPLED_PAIRS; pair++) {
      const node = Math.floor((xs.length * pair) / SAMPLED_PAIRS);
      const goal = xs.length - 1 - node;
      this.aimAt([xs[goal], ys[goal]], [goal]);
      withWalls += this.estimate(node);
      without += this.graph.distance(node, xs[goal], ys[goal]);
    }
    return withWalls / without;
  }

  private markEntrances(entrances: readonly number[], mark: number): void {
    for (const node of entrances) this.seesGoal[node] = mark;
    this.deadEnds.markWaysTo(entrances, mark);
  }

  /** Returns the last subgoal of the route. For a node that sees the goal h is exact, so the first one popped is best. */
  private expandUntilGoal(): number {
    const { open, leastG, seesGoal } = this;
    const { firstEdges, targets, lengths } = this.graph;
    for (let node = open.pop(); node !== EMPTY; node = open.pop()) {
      const parentG = open.g;
      if (parentG > leastG[node]) continue;
      if (seesGoal[node]) return node;
      this.expanded++;
      for (let edge = firstEdges[node], end = firstEdges[node + 1]; edge < end; edge++) {
        const g = parentG + lengths[edge];
        const target = targets[edge];
        if (g >= leastG[target] || this.deadEnds.isFutile(node, target)) continue;
        this.relax(target, g, node);
        const isNarrow = firstEdges[target + 1] - firstEdges[target] <= 2;
        this.openNode(isNarrow || this.deadEnds.has(target) ? this.endOfCorridor(target) : target);
      }
    }
    throw new Error("The graph of subgoals does not join two tiles of one region.");
  }

  /** Runs on through nodes that have just one way on, as most in a maze do, and returns the last that it reached. */
  private endOfCorridor(node: number): number {
    const { targets, lengths } = this.graph;
    for (let edge = this.onlyWayOn(node); edge !== NO_EDGE; edge = this.onlyWayOn(node)) {
      const g = this.leastG[node] + lengths[edge];
      if (g >= this.leastG[targets[edge]]) break;
      this.relax(targets[edge], g, node);
      node = targets[edge];
    }
    return node;
  }

  private onlyWayOn(node: number): number {
    const { firstEdges, targets } = this.graph;
    if (this.seesGoal[node]) return NO_EDGE;
    let way = NO_EDGE;
    for (let edge = firstEdges[node]; edge < firstEdges[node + 1]; edge++) {
      if (targets[edge] === this.parents[node] || this.deadEnds.isFutile(node, targets[edge])) continue;
      if (way !== NO_EDGE) return NO_EDGE;
      way = edge;
    }
    return way;
  }

  private openNode(node: number): void {
    const g = this.leastG[node];
    if (this.estimates[node] === NOT_ESTIMATED) this.estimates[node] = this.estimate(node) * TIE_BREAK;
    const h = this.estimates[node];
    const f = g + h;
    this.open.push(node, f, g);
  }

  /** Notes a cheaper way to a node. */
  private relax(node: number, g: number, parent: number): void {
    if (this.leastG[node] === Infinity) {
      this.opened[this.openedCount++] = node;
      this.estimates[node] = NOT_ESTIMATED;
    }
    this.leastG[node] = g;
    this.parents[node] = parent;
  }

  /** The best of the bounds that the landmarks give. Taking four at a time lets the processor overlap them. */
  private estimate(node: number): number {
    const { count, costs } = this.landmarks;
    const { goalToLandmarks } = this;
    let h = this.graph.distance(node, this.goalX, this.goalY);
    for (let landmark = 0, at = node * count; landmark < count; landmark += 4, at += 4) {
      const first = Math.abs(costs[at] - goalToLandmarks[landmark]);
      const second = Math.abs(costs[at + 1] - goalToLandmarks[landmark + 1]);
      const third = Math.abs(costs[at + 2] - goalToLandmarks[landmark + 2]);
      const fourth = Math.abs(costs[at + 3] - goalToLandmarks[landmark + 3]);
      h = greater(h, greater(greater(first, second), greater(third, fourth)));
    }
    return h;
  }

  /** The goal's way to each landmark leads through one of the subgoals that it sees. */
  private aimAt(goal: Point, entrances: readonly number[]): void {
    const { count, costs } = this.landmarks;
    const { goalToLandmarks } = this;
    this.goalX = goal[0];
    this.goalY = goal[1];
    for (let landmark = 0; landmark < count; landmark++) goalToLandmarks[landmark] = Infinity;
    for (const node of entrances) {
      const toNode = this.graph.distance(node, goal[0], goal[1]);
      for (let landmark = 0; landmark < count; landmark++) {
        goalToLandmarks[landmark] = Math.min(
          goalToLandmarks[landmark],
          toNode + costs[node * count + landmark],
        );
      }
    }
  }

  private clear(): void {
    for (let at = 0; at < this.openedCount; at++) this.leastG[this.opened[at]] = Infinity;
    this.openedCount = 0;
    this.open.clear();
  }
}

/** `Math.max` with no branch for the processor to guess wrong. */
function greater(one: number, other: number): number {
  return (one + other + Math.abs(one - other)) / 2;
}
