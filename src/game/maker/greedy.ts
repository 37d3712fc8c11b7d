import { SIDES } from "../../core/directions";
import { WALL } from "../../core/grid";
import { distancesFrom } from "../../solve/distances";
import type { Level, State } from "../level/level";
import { isWon, type StepResult, startStateOf, step } from "../level/step";
import { type Thing, thingAt } from "../level/things";

type Things = ReadonlySet<Thing | undefined>;
const WANTED: Things = new Set(["gem", "exit", "keyA", "keyB", "keyC"] as const);
const SHUT: Things = new Set(["water", "lockedExit", "doorA", "doorB", "doorC"] as const);
const WAYS_OUT: Things = new Set(["stairsUp", "stairsDown", "hole", "portal"] as const);

/**
 * The obvious way to play: head for the nearest gem, key or open exit as if all the ground were bare floor,
 * and failing those, for the nearest stairs or portal that has not been tried. A good puzzle defeats it.
 */
export class GreedyPlayer {
  state: State;
  private readonly tried = new Set<number>();
  private distances: Int32Array;

  constructor(private readonly level: Level) {
    this.state = startStateOf(level);
    this.distances = this.distancesToTargets();
  }

  /** The move that looks best; undefined if none can be made. */
  choose(): StepResult | undefined {
    let best: StepResult | undefined;
    for (const side of SIDES) {
      const outcome = step(this.level, this.state, side);
      if (outcome && (!best || this.distanceAfter(outcome) < this.distanceAfter(best))) best = outcome;
    }
    return best;
  }

  /**
   * How far from its target a move seems to end. A move that reaches the target and is carried on counts as
   * 0.
   */
  distanceAfter({ state, events }: StepResult): number {
    if (events.some(({ kind, tile }) => kind !== "minotaur" && this.distances[tile] === 0)) return 0;
    return this.distances[state.tile] < 0 ? Infinity : this.distances[state.tile];
  }

  follow({ state, events }: StepResult): void {
    this.state = state;
    if (events.every(({ kind }) => kind === "walk" || kind === "slide" || kind === "minotaur")) return;
    for (const { tile } of events) this.tried.add(tile);
    this.distances = this.distancesToTargets();
  }

  /** For each tile, this counts the steps to the nearest thing worth heading for. */
  private distancesToTargets(): Int32Array {
    const { level, state } = this;
    const { width, height, stride } = level;
    const ground = { width, height, stride, tiles: level.tiles.slice() };
    const wanted: number[] = [];
    const waysOut: number[] = [];
    for (const tiles of level.tilesBySymbol.values()) {
      for (const tile of tiles) {
        const thing = thingAt(level, state, tile);
        if (SHUT.has(thing)) ground.tiles[tile] = WALL;
        else if (WANTED.has(thing)) wanted.push(tile);
        else if (WAYS_OUT.has(thing) && !this.tried.has(tile)) waysOut.push(tile);
      }
    }
    const distances = distancesFrom(ground, wanted);
    return distances[state.tile] >= 0 ? distances : distancesFrom(ground, waysOut);
  }
}

/** The moves that the greedy player takes to win; Infinity if they have not won after `most`. */
export function greedyMoveCount(level: Level, most: number): number {
  const player = new GreedyPlayer(level);
  for (let moves = 1; moves <= most; moves++) {
    const outcome = player.choose();
    if (!outcome) break;
    if (isWon(level, outcome.state)) return moves;
    player.follow(outcome);
  }
  return Infinity;
}

/** Counts the surprises in a solution, which are the times that it turns away from the move that looks best. */
export function surprisesIn(level: Level, solution: readonly StepResult[]): number {
  const player = new GreedyPlayer(level);
  let surprises = 0;
  let wasObvious = true;
  for (const outcome of solution) {
    const obvious = player.choose();
    const isObvious = !obvious || player.distanceAfter(outcome) <= player.distanceAfter(obvious);
    if (wasObvious && !isObvious) surprises++;
    wasObvious = isObvious;
    player.follow(outcome);
  }
  return surprises;
}
