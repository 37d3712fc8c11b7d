import { MazeError } from "../../../core/errors";
import { nextHint } from "../hint";
import { Hunt } from "../hunt";
import { type Kit, HUNT_LIVES, STARTING_KIT } from "../kit";
import type { HuntOutcome } from "../knowledge";
import { type HuntEvent, wasBlocked } from "../moves";
import { isCovered } from "../tile-kinds";
import { buildFloor, type DescentFloor } from "./build-floor";
import { LAST_FLOOR, type Stair, STAIRS, trapDamageOn } from "./floors";
import { type Landing, landingBelow, priceOf, type Ware } from "./landing";
import { type RelicName, RELICS } from "./relics";

/** What the player can choose on a landing: to buy a ware, to take a relic, or to go down a stair. */
export type Choice = Ware | RelicName | Stair;
/** A number is a move on the floor. */
export type Action = number | "hint" | Choice;

/** How one floor went. */
export interface FloorRecord {
  readonly stair: Stair;
  readonly hunt: Hunt;
  /** The tiles that hints have pointed to. Seeing one of those hints again is free. */
  readonly hintedTiles: Set<number>;
  readonly freeHints: number;
  /** What each relic paid at the stairs. */
  readonly payouts: Map<RelicName, number>;
}

export const MOST_LIVES = 5;

/** A run down through the floors. The seed and the list of actions decide everything in it. */
export class Descent {
  /** The actions that changed something. */
  readonly actions: Action[] = [];
  readonly floors: FloorRecord[] = [];
  readonly relics: RelicName[] = [];
  goldSpent = 0;
  /** While the player stands between two floors, what is on offer there. */
  landing: Landing | undefined;
  private bought: Ware[] = [];

  constructor(
    readonly seed: number,
    /** The floors that have been built so far. Runs with the same seed may share them. */
    private readonly built = new Map<string, DescentFloor>(),
  ) {
    this.enter("safe", STARTING_KIT);
  }

  /** Plays a saved list of actions again. Throws if one of them cannot be taken. */
  static replay(seed: number, actions: readonly Action[]): Descent {
    const descent = new Descent(seed);
    for (const [at, action] of actions.entries()) {
      if (typeof action === "number") descent.move(action);
      else if (action === "hint") descent.takeHint();
      else descent.choose(action);
      if (descent.actions.length <= at)
        throw new MazeError(`Action ${at + 1} of the saved descent cannot be taken.`);
    }
    return descent;
  }

  /** The floor that the player is on, or has just left. */
  get current(): FloorRecord {
    return this.floors.at(-1)!;
  }

  get hunt(): Hunt {
    return this.current.hunt;
  }

  get outcome(): HuntOutcome {
    return this.landing ? "playing" : this.hunt.outcome;
  }

  /** The gold in hand. */
  get gold(): number {
    const income = this.floors.flatMap(({ hunt, payouts }) => [hunt.gold, ...payouts.values()]);
    return income.reduce((sum, gold) => sum + gold, -this.goldSpent);
  }

  /** What the player carries now. */
  get carried(): Pick<Kit, "lives" | "probes" | "tools"> {
    const { lives, probes, tools } = this.hunt;
    const bought = (ware: Ware): number => this.bought.filter((one) => one === ware).length;
    return {
      lives: lives + bought("life"),
      probes: probes + bought("probe"),
      tools: {
        key: tools.key + bought("key"),
        sword: tools.sword + bought("sword"),
        pickaxe: tools.pickaxe + bought("pickaxe"),
      },
    };
  }

  /** The floor at the foot of a stair. */
  floorBelow(stair: Stair): DescentFloor {
    const floor = this.floors.length + 1;
    const name = `${floor} ${stair}`;
    if (!this.built.has(name)) this.built.set(name, buildFloor(this.seed, floor, stair));
    return this.built.get(name)!;
  }

  /** What the player would bring onto the next floor. A rest on the safe stair gives back a lost life. */
  kitBelow(stair: Stair): Kit {
    const { carried } = this;
    const lives = stair === "safe" && carried.lives < HUNT_LIVES ? carried.lives + 1 : carried.lives;
    const kit = { ...STARTING_KIT, ...carried, lives, trapDamage: trapDamageOn(this.floors.length + 1) };
    return this.relics.reduce((equipped, relic) => RELICS[relic].equip?.(equipped) ?? equipped, kit);
  }

  move(move: number): HuntEvent[] {
    const events = this.hunt.apply(move);
    if (wasBlocked(events)) return events;
    this.actions.push(move);
    if (this.hunt.outcome === "won") this.reachStairs();
    return events;
  }

  /**
   * Notes the hint that `nextHint` gives now. Returns whether it has to be paid for.
   * One that points to something in plain view gives nothing away, so it is free.
   */
  takeHint(): boolean {
    const { hintedTiles, freeHints } = this.current;
    const tile = nextHint(this.hunt.known)?.tile;
    if (tile === undefined || !isCovered(this.hunt.known.shown[tile]) || hintedTiles.has(tile)) return false;
    hintedTiles.add(tile);
    this.actions.push("hint");
    return hintedTiles.size > freeHints;
  }

  /** Says why a ware cannot be bought now, if it cannot. */
  whyNotBuy(ware: Ware): "sold out" | "too dear" | "full" | undefined {
    const offer = this.landing?.offers.find((one) => one.ware === ware);
    if (!offer || offer.stock === 0) return "sold out";
    if (ware === "life" && this.carried.lives >= MOST_LIVES) return "full";
    return priceOf(offer, this.relics) > this.gold ? "too dear" : undefined;
  }

  /** Returns false, and changes nothing, if the choice is not open. */
  choose(choice: Choice): boolean {
    const { landing } = this;
    if (!landing) return false;
    const offer = landing.offers.find(({ ware }) => ware === choice);
    const relic = landing.relics.find((name) => name === choice);
    const stair = STAIRS.find((name) => name === choice);
    if (offer && !this.whyNotBuy(offer.ware)) {
      offer.stock--;
      this.goldSpent += priceOf(offer, this.relics);
      this.bought.push(offer.ware);
    } else if (relic) {
      this.relics.push(relic);
      landing.relics = [];
    } else if (stair) this.enter(stair, this.kitBelow(stair));
    else return false;
    this.actions.push(choice);
    return true;
  }

  private enter(stair: Stair, kit: Kit): void {
    const hunt = new Hunt(this.floorBelow(stair), [], kit);
    // The first floor is there to teach, so all its hints are free.
    const freeHints =
      this.floors.length === 0
        ? Infinity
        : this.relics.reduce((sum, relic) => sum + (RELICS[relic].freeHints ?? 0), 0);
    this.floors.push({ stair, hunt, hintedTiles: new Set(), freeHints, payouts: new Map() });
    this.landing = undefined;
    this.bought = [];
  }

  private reachStairs(): void {
    const { hunt, payouts } = this.current;
    for (const relic of this.relics) {
      const payout = RELICS[relic].payout?.(hunt, this.gold);
      if (payout !== undefined) payouts.set(relic, Math.max(payout, -this.gold));
    }
    if (this.floors.length < LAST_FLOOR)
      this.landing = landingBelow(this.seed, this.floors.length, this.relics);
  }
}
