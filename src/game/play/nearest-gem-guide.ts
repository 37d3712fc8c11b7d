import { sideStepsOf } from "../../core/directions";
import { FLOOR } from "../../core/grid";
import { type Level, tilesHolding, type State } from "../level/level";
import { GEM, isGem } from "../level/mechanics/gems";
import { startStateOf } from "../level/step";
import type { Guide, Hint } from "./guide";
import { hintOf } from "./level-guide";

/**
 * The guide for a level that has gems and no other rule, but too many gems to find their best order, which is
 * the travelling salesman's problem. It always heads for the nearest one. Every move in such a level can be
 * walked back, so this wins if anything does, though seldom in the fewest moves.
 */
export class NearestGemGuide implements Guide {
  readonly par: number;
  readonly isParProven = false;
  readonly shortestRoute: number[];
  private readonly sideSteps: readonly number[];
  private latest: { readonly state: State; readonly hint: Hint } | undefined;

  constructor(private readonly level: Level) {
    this.sideSteps = Array.from(sideStepsOf(level));
    this.shortestRoute = this.tourFrom(startStateOf(level));
    this.par = this.shortestRoute.length > 0 ? this.shortestRoute.length - 1 : Infinity;
  }

  movesLeft(): undefined {
    return undefined;
  }

  /** The arrows lead to the next gem only, and the rest of the tour is worked out if it is asked for. */
  hintFrom(state: State): Hint {
    if (state === this.latest?.state) return this.latest.hint;
    const firstLeg = this.nextLeg(state.tile, this.gemsLeftIn(state))!;
    const arrows = hintOf(this.level, state, this.movesAlong([state.tile, ...firstLeg]));
    this.latest = { state, hint: { ...arrows, moves: () => this.movesAlong(this.tourFrom(state)) } };
    return this.latest.hint;
  }

  /** The tiles from the player's through every gem to an exit; none if there is no way. */
  private tourFrom(state: State): number[] {
    const gems = this.gemsLeftIn(state);
    const tour = [state.tile];
    while (!this.level.exits.has(tour.at(-1)!)) {
      const leg = this.nextLeg(tour.at(-1)!, gems);
      if (!leg) return [];
      for (const tile of leg) tour.push(tile);
      gems.delete(tour.at(-1)!);
    }
    return tour;
  }

  /** The tiles that lead to the nearest of `gems` or, if there are none, to an exit: a breadth-first search. */
  private nextLeg(from: number, gems: ReadonlySet<number>): number[] | undefined {
    const { tiles, exits } = this.level;
    const targets = gems.size > 0 ? gems : exits;
    const parents = new Map([[from, from]]);
    for (const tile of parents.keys()) {
      if (targets.has(tile)) {
        const leg: number[] = [];
        for (let back = tile; back !== from; back = parents.get(back)!) leg.push(back);
        return leg.reverse();
      }
      // An exit is a wall while any gem is left.
      if (exits.has(tile)) continue;
      for (const step of this.sideSteps) {
        if (tiles[tile + step] === FLOOR && !parents.has(tile + step)) parents.set(tile + step, tile);
      }
    }
    return undefined;
  }

  private gemsLeftIn(state: State): Set<number> {
    return new Set(tilesHolding(this.level, GEM).filter((tile) => isGem(this.level, state, tile)));
  }

  private movesAlong(route: readonly number[]): number[] {
    return route.slice(1).map((tile, at) => this.sideSteps.indexOf(tile - route[at]));
  }
}
