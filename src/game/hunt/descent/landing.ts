import { Random, seedOf } from "../../../core/random";
import { TOOLS } from "../tile-kinds";
import { RELIC_NAMES, type RelicName, RELICS } from "./relics";

export const WARES = ["life", "probe", ...TOOLS] as const;
export type Ware = (typeof WARES)[number];

/** A line in the shop. */
export interface Offer {
  readonly ware: Ware;
  /** The price before any relic lowers it. */
  readonly listPrice: number;
  stock: number;
}

/** What waits between two floors. */
export interface Landing {
  readonly offers: readonly Offer[];
  /** The player may take one of these, and then the list is empty. */
  relics: readonly RelicName[];
}

/** Relics wait below these floors. */
const RELIC_FLOORS = [1, 4, 7];
const RELICS_OFFERED = 3;

/** Stocks the landing below a floor. Prices change from one landing to the next, so it can pay to buy early. */
export function landingBelow(seed: number, floor: number, held: readonly RelicName[]): Landing {
  const random = new Random(seedOf(`${seed} landing ${floor}`));
  const priceBetween = (least: number, most: number): number =>
    least + 10 * random.below((most - least) / 10 + 1);
  const offers: Offer[] = [
    { ware: "life", listPrice: 20 * floor + priceBetween(80, 140), stock: 1 },
    { ware: "probe", listPrice: priceBetween(20, 40), stock: 3 },
    ...TOOLS.map((ware) => ({ ware, listPrice: priceBetween(40, 110), stock: 1 })),
  ];
  const unheld = random.shuffle([...RELIC_NAMES]).filter((relic) => !held.includes(relic));
  return { offers, relics: RELIC_FLOORS.includes(floor) ? unheld.slice(0, RELICS_OFFERED) : [] };
}

export function priceOf({ listPrice }: Offer, held: readonly RelicName[]): number {
  return held.reduce((price, relic) => price * (RELICS[relic].priceFactor ?? 1), listPrice);
}
