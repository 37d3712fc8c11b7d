import { sideStepsOf } from "../../core/directions";
import { floodFill, type Neighbours, STOP } from "../../core/flood-fill";
import { type Level, tilesHolding, type State } from "../level/level";
import { GEM, isGem } from "../level/mechanics/gems";
import { startStateOf } from "../level/step";
import { directionsOf, routeFromParents } from "../routes";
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
  private latest: { readonly state: State; readonly hint: Hint } | undefined;

  constructor(private readonly level: Level) {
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
    const arrows = hintOf(this.level, state, directionsOf(this.level, firstLeg));
    this.latest = { state, hint: { ...arrows, moves: () => directionsOf(this.level, this.tourFrom(state)) } };
    return this.latest.hint;
  }

  /** The tiles from the player's through every gem to an exit; none if there is no way. */
  private tourFrom(state: State): number[] {
    const gems = this.gemsLeftIn(state);
    const tour = [state.tile];
    while (!this.level.exits.has(tour.at(-1)!)) {
      const leg = this.nextLeg(tour.at(-1)!, gems);
      if (!leg) return [];
      for (const tile of leg.slice(1)) tour.push(tile);
      gems.delete(tour.at(-1)!);
    }
    return tour;
  }

  /** The route from a tile to the nearest of `gems` or, if there are none, to an exit. */
  private nextLeg(from: number, gems: ReadonlySet<number>): number[] | undefined {
    const { tiles, exits } = this.level;
    const targets = gems.size > 0 ? gems : exits;
    const sideSteps = sideStepsOf(this.level);
    const parents = new Map<number, number>();
    const walkOn: Neighbours = (tile, frontier) => {
      // An exit is a wall while any gem is left.
      if (exits.has(tile)) return;
      for (const step of sideSteps) if (frontier.reach(tile + step)) parents.set(tile + step, tile);
    };
    let leg: number[] | undefined;
    floodFill(tiles.slice(), walkOn, [from], (tile) => {
      if (targets.has(tile)) leg = routeFromParents(parents, tile);
      return leg && STOP;
    });
    return leg;
  }

  private gemsLeftIn(state: State): Set<number> {
    return new Set(tilesHolding(this.level, GEM).filter((tile) => isGem(this.level, state, tile)));
  }
}
