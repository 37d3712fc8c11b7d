import type { Hunt } from "../hunt";
import type { Kit } from "../kit";
import { TileKind } from "../tile-kinds";

/** A relic changes one or two rules for the rest of the run. None hides a clue or takes a tool away. */
export interface Relic {
  readonly title: string;
  readonly effect: string;
  /** Changes what the player brings onto each floor. */
  readonly equip?: (kit: Kit) => Kit;
  /** The gold that it pays at the stairs. The purse already holds what was found on the floor. */
  readonly payout?: (hunt: Hunt, purse: number) => number;
  /** How many hints cost nothing on each floor. */
  readonly freeHints?: number;
  /** What the shop's prices are multiplied by. */
  readonly priceFactor?: number;
}

const TABLE = {
  shield: {
    title: "Shield",
    effect: "The first trap on each floor does no harm, but a third of the gold that you find is lost.",
    equip: (kit) => ({ ...kit, shields: 1 }),
    payout: ({ gold }) => -Math.round(gold / 3),
  },
  crown: {
    title: "Cursed crown",
    effect: "The gold that you find pays a third more, but each trap takes one more life.",
    equip: (kit) => ({ ...kit, trapDamage: kit.trapDamage + 1 }),
    payout: ({ gold }) => Math.round(gold / 3),
  },
  rod: {
    title: "Dowsing rod",
    effect: "You start each floor with at least 2 probes.",
    equip: (kit) => ({ ...kit, probes: Math.max(kit.probes, 2) }),
  },
  owl: {
    title: "Owl",
    effect: "The first 2 hints on each floor are free.",
    freeHints: 2,
  },
  hammer: {
    title: "Smith's hammer",
    effect: "The first tool that you use on each floor is not used up.",
    equip: (kit) => ({ ...kit, repairs: 1 }),
  },
  ledger: {
    title: "Trapper's ledger",
    effect: "At the stairs, each flag on a trap pays 4 gold, and each wrong flag costs 20.",
    payout: ({ level, known }) =>
      level.contents.reduce((sum, content, tile) => {
        if (known.shown[tile] !== TileKind.Flag) return sum;
        return sum + (content === TileKind.Trap ? 4 : -20);
      }, 0),
  },
  boots: {
    title: "Winged boots",
    effect: "The stairs pay 300 gold, less 1 for each step that you took on the floor.",
    payout: ({ steps }) => Math.max(0, 300 - steps),
  },
  seal: {
    title: "Merchant's seal",
    effect: "Everything in the shop is half price.",
    priceFactor: 1 / 2,
  },
  purse: {
    title: "Miser's purse",
    effect: "At the stairs, the gold that you hold grows by a twentieth.",
    payout: (_, purse) => Math.round(purse / 20),
  },
} satisfies Record<string, Relic>;

export type RelicName = keyof typeof TABLE;
export const RELICS: Readonly<Record<RelicName, Relic>> = TABLE;
export const RELIC_NAMES = Object.keys(RELICS) as RelicName[];
