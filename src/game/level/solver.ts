import { MazeError } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import { grouped } from "../../core/words";
import { estimatorFor } from "./estimate";
import { allBitsOf, type Level, tilesHolding, type State } from "./level";
import { BRIDGE } from "./mechanics/bridges";
import { GEM } from "./mechanics/gems";
import { EVERY_KEY } from "./mechanics/keys";
import { isCaught, MINOTAUR } from "./mechanics/minotaur";
import { isWon, MOVES, startStateOf, step } from "./step";

export class TooManyStatesError extends MazeError {
  constructor() {
    super(
      `This level has too many states to search. The limit is ${grouped(LIMITS.levelStates)}. ` +
        "Each gem or bridge can double their number, and each Minotaur multiplies it, so take some out.",
      "TOO_LARGE",
    );
  }
}

interface Node {
  readonly state: State;
  readonly key: number;
  /** The moves from where the search began. */
  readonly g: number;
  readonly parent?: Node;
  /** The move that leads here from the parent. */
  readonly move?: number;
}

/**
 * A* over the states of one level. It is Adaptive A*: each search leaves better estimates for the states
 * that it reached, so a search from a nearby state, as for the next hint, has little left to do.
 */
export class LevelSolver {
  /** How many states all its searches have expanded. */
  expanded = 0;
  private readonly estimate: (state: State) => number;
  private readonly keyOf: (state: State) => number;
  /** By the key of a state, an estimate that is better than the heuristic's. */
  private readonly learned = new Map<number, number>();
  /** What the last search expanded, and how many moves its solution took. Only a later search needs it. */
  private lastSearch: { readonly closed: readonly Node[]; readonly total: number } | undefined;

  constructor(private readonly level: Level) {
    this.keyOf = numberingOf(level);
    this.estimate = estimatorFor(level);
  }

  /** The fewest moves that win; undefined if none do. Throws a TooManyStatesError past the limit. */
  solve(
    from: State = startStateOf(this.level),
    mostStates: number = LIMITS.levelStates,
  ): number[] | undefined {
    this.learnFromLastSearch();
    /** By the key of a state, the node that reaches it in the fewest moves so far. */
    const best = new Map<number, Node>();
    /** The open list. Moves all cost 1, so it is one stack of nodes for each value of f. */
    const open: (Node[] | undefined)[] = [];
    const add = (node: Node): void => {
      const h = this.learned.get(node.key) ?? this.estimate(node.state);
      if (h === Infinity || isCaught(node.state)) return;
      best.set(node.key, node);
      (open[node.g + h] ??= []).push(node);
    };

    add({ state: from, key: this.keyOf(from), g: 0 });
    const closed: Node[] = [];
    for (let f = 0; f < open.length; f++) {
      for (let node = open[f]?.pop(); node; node = open[f]!.pop()) {
        // A shorter way to this state was found after the node was added.
        if (best.get(node.key) !== node) continue;
        if (isWon(this.level, node.state)) {
          this.lastSearch = { closed, total: node.g };
          return movesLeadingTo(node);
        }
        if (best.size > mostStates) throw new TooManyStatesError();
        closed.push(node);
        this.expanded++;
        const g = node.g + 1;
        for (const move of MOVES) {
          const state = step(this.level, node.state, move)?.state;
          if (!state) continue;
          const key = this.keyOf(state);
          if (g < (best.get(key)?.g ?? Infinity)) add({ state, key, g, parent: node, move });
        }
      }
    }
    this.lastSearch = { closed, total: Infinity };
    return undefined;
  }

  /** If the best win takes `total` moves, a state that is g moves along is at least `total - g` from a win. */
  private learnFromLastSearch(): void {
    if (!this.lastSearch) return;
    const { closed, total } = this.lastSearch;
    this.lastSearch = undefined;
    for (const { key, g } of closed) this.learned.set(key, total - g);
  }
}

function movesLeadingTo(end: Node): number[] {
  const moves: number[] = [];
  for (let node = end; node.parent; node = node.parent) moves.push(node.move!);
  return moves.reverse();
}

/** Gives each state of a level a number of its own. The state's fields are its digits, in a mixed radix. */
export function numberingOf(level: Level): (state: State) => number {
  const tiles = level.tiles.length;
  const gemSets = 2 ** tilesHolding(level, GEM).length;
  const bridgeSets = allBitsOf(level, BRIDGE) + 1;
  const keySets = EVERY_KEY + 1;
  const count = gemSets * bridgeSets * keySets * tiles ** (1 + tilesHolding(level, MINOTAUR).length);
  if (count > Number.MAX_SAFE_INTEGER) throw new TooManyStatesError();
  return (state) => {
    let number = (state.fallenBridges * gemSets + Number(state.gems)) * keySets + state.keys;
    for (const minotaur of state.minotaurs) number = number * tiles + minotaur;
    return number * tiles + state.tile;
  };
}
