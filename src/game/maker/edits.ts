import { DX, DY, SIDES } from "../../core/directions";
import type { Point } from "../../core/grid";
import type { Random } from "../../core/random";
import { MECHANICS, type RuleName } from "../level/mechanics";
import { BRIDGE } from "../level/mechanics/bridges";
import { MAP, OIL } from "../level/mechanics/dark";
import { GEM } from "../level/mechanics/gems";
import { ICE } from "../level/mechanics/ice";
import { DOORS, KEYS } from "../level/mechanics/keys";
import { MINOTAUR } from "../level/mechanics/minotaur";
import { ARROWS } from "../level/mechanics/one-way";
import { PORTALS } from "../level/mechanics/portals";
import { type LevelDraft, isBetweenCells } from "./draft";

/**
 * The things that each rule adds to a layout, in groups that go in together. The other rules shape the
 * layout itself.
 */
export const THINGS_BY_RULE: Partial<Record<RuleName, readonly (readonly string[])[]>> = {
  gems: [[GEM, GEM], [GEM], [GEM]],
  keys: KEYS.map((key, letter) => [DOORS[letter], key]),
  "one-way": Array.from({ length: 6 }, () => [ARROWS[0]]),
  portals: PORTALS.slice(0, 3).map((digit) => [digit, digit]),
  minotaur: [[MINOTAUR]],
  dark: [[OIL, OIL, MAP]],
};

const BARRIERS = [...DOORS, ...ARROWS, BRIDGE].join("");
const MOVABLE = ["SE", GEM, ...KEYS, ...PORTALS, MINOTAUR, BARRIERS].join("");

/** Puts a barrier in a doorway, on the `route` if it can, and any other thing usually in a dead end. */
export function placeThing(draft: LevelDraft, symbol: string, route: readonly Point[], random: Random): void {
  if (!BARRIERS.includes(symbol)) {
    const isGoodSpot = (spot: Point): boolean => symbol === MINOTAUR || draft.openSidesOf(spot) === 1;
    const spot = draft.freeSpot(random, random.below(4) === 0 ? () => true : isGoodSpot);
    if (spot) draft.put(spot, symbol);
    return;
  }
  const onRoute = route.filter((spot) => ` ${ICE}`.includes(draft.at(spot)) && draft.isDoorway(spot));
  const spot = random.pick(onRoute) ?? draft.freeSpot(random, (spot) => draft.isDoorway(spot));
  if (spot) draft.put(spot, ARROWS.includes(symbol) ? arrowFor(draft, spot, random) : symbol);
}

/** An arrow that leads from open ground to open ground. */
function arrowFor(draft: LevelDraft, [x, y]: Point, random: Random): string {
  const open = SIDES.filter((side) => !draft.isSolid([x + DX[side], y + DY[side]]));
  return ARROWS[random.pick(open) ?? 0];
}

/**
 * Makes one small change at random: a thing moves, or a wall comes or goes. If a rule is given, the thing
 * that moves is one of that rule's.
 */
export function tweak(draft: LevelDraft, route: readonly Point[], random: Random, rule?: RuleName): void {
  const symbols = [...MOVABLE].filter((symbol) => !rule || MECHANICS[rule].symbols.includes(symbol));
  const from = random.pick(draft.spotsOf(symbols.join("")));
  if (!from || (!rule && random.bit())) return toggleWall(draft, random);
  const symbol = draft.at(from);
  draft.put(from, groundAround(draft, from));
  placeThing(draft, symbol, route, random);
}

/** In corridors only the wall between two cells changes, so that the level still looks like a maze. */
function toggleWall(draft: LevelDraft, random: Random): void {
  const wall = draft.wallSymbol;
  const spots = draft.spotsOf(` ${ICE}${wall}`);
  const spot = random.pick(spots.filter((spot) => isBetweenCells(spot) || draft.openSidesOf(spot) >= 3));
  if (spot) draft.put(spot, draft.at(spot) === wall ? groundAround(draft, spot) : wall);
}

/** What an emptied spot becomes, which is ice if any lies beside it. */
function groundAround(draft: LevelDraft, [x, y]: Point): string {
  return SIDES.some((side) => draft.at([x + DX[side], y + DY[side]]) === ICE) ? ICE : " ";
}
