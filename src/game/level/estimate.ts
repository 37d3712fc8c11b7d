import { SIDES, sideStepsOf } from "../../core/directions";
import { floodFill, type Neighbours } from "../../core/flood-fill";
import { WALL } from "../../core/grid";
import { allBitsOf, type Level, tilesHolding, startTileOf, type State } from "./level";
import { BRIDGE } from "./mechanics/bridges";
import { allGemsOf, GEM } from "./mechanics/gems";
import { EVERY_KEY } from "./mechanics/keys";
import { step } from "./step";

/** Finding the best order of gems doubles in cost with each one, so any further gems are left out. */
const MOST_GEMS_IN_TOUR = 16;
const NO_MINOTAURS: readonly number[] = [];

/**
 * Returns the heuristic for A*. It counts the moves that would win an easier level, which has no Minotaur
 * and in which each door, exit and bridge is open or shut as suits the player. So it never overestimates.
 */
export function estimatorFor(level: Level): (state: State) => number {
  const sources = sourcesOfMoves(level);
  const toExit = distancesTo([...level.exits], sources);
  const gems = tilesHolding(level, GEM).slice(0, MOST_GEMS_IN_TOUR);
  const toGem = gems.map((gem) => distancesTo([gem], sources));
  const everyGem = (1 << gems.length) - 1;
  // This is the Held-Karp table, with a slot for each next gem and each set of gems taken before it.
  const knownTours = new Float32Array(gems.length << gems.length).fill(-1);

  /** The fewest moves from `tile` through each gem that is not yet taken to the exit. */
  function tour(tile: number, taken: number): number {
    if (taken === everyGem) return toExit[tile];
    let fewest = Infinity;
    for (let gem = 0; gem < gems.length; gem++) {
      if (taken & (1 << gem)) continue;
      const slot = (gem << gems.length) | taken;
      if (knownTours[slot] < 0) knownTours[slot] = tour(gems[gem], taken | (1 << gem));
      fewest = Math.min(fewest, toGem[gem][tile] + knownTours[slot]);
    }
    return fewest;
  }

  return (state) => tour(state.tile, Number(state.gems) & everyGem);
}

/** By tile, the tiles from which one move of the easier level leads to it. */
function sourcesOfMoves(level: Level): (number[] | undefined)[] {
  // A move meets at most one thing that can change, so these two states give all the ways that it can end.
  const untouched = { gems: 0n, keys: 0, fallenBridges: 0 };
  const finished = { gems: allGemsOf(level), keys: EVERY_KEY, fallenBridges: allBitsOf(level, BRIDGE) };
  const extremes = [untouched, finished];
  const sources = new Array<number[] | undefined>(level.tiles.length);
  const sideSteps = sideStepsOf(level);
  const followMoves: Neighbours = (tile, frontier) => {
    for (const side of SIDES) {
      if (level.tiles[tile + sideSteps[side]] === WALL) continue;
      for (const { gems, keys, fallenBridges } of extremes) {
        const end = step(level, { tile, gems, keys, fallenBridges, minotaurs: NO_MINOTAURS }, side)?.state
          .tile;
        if (end === undefined) continue;
        frontier.reach(end);
        (sources[end] ??= []).push(tile);
        // A move that ends on bare floor has met nothing that can change.
        if (level.symbols[end] === " ") break;
      }
    }
  };
  floodFill(level.tiles.slice(), followMoves, [startTileOf(level)]);
  return sources;
}

/** By tile, the fewest moves to any of `targets`. It follows the moves backwards from them. */
function distancesTo(targets: readonly number[], sources: readonly (number[] | undefined)[]): Float32Array {
  const moves = new Float32Array(sources.length).fill(Infinity);
  floodFill(
    new Uint8Array(sources.length).fill(1),
    (tile, frontier) => sources[tile]?.forEach((source) => frontier.reach(source)),
    targets,
    (tile, distance) => (moves[tile] = distance),
  );
  return moves;
}
