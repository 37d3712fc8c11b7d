import { counted } from "../../../core/words";
import type { Choice, Descent } from "../../../game/hunt/descent/descent";
import { MOST_LIVES } from "../../../game/hunt/descent/descent";
import { noveltyOf, type Stair, STAIRS } from "../../../game/hunt/descent/floors";
import { type Offer, priceOf, type Ware } from "../../../game/hunt/descent/landing";
import { RELICS } from "../../../game/hunt/descent/relics";
import { BARRIERS, type Tool } from "../../../game/hunt/tile-kinds";
import type { SpriteName } from "../../look/sprites";
import { TOOL_USES } from "../words";
import { FLOOR_LESSONS } from "./lessons";

/** A line that the player can select on the landing. */
export interface LandingLine {
  /** The heading that it stands under. */
  readonly section: string;
  readonly sprite: SpriteName;
  readonly label: string;
  readonly note: string;
  /** What is said about it while it is selected. */
  readonly details: string;
  /** What Enter chooses. The report on the last floor has none, and nor has a ware that cannot be bought. */
  readonly choice?: Choice;
}

export function landingLines(descent: Descent): LandingLine[] {
  const { relics, offers } = descent.landing!;
  const relicLines = relics.map((relic): LandingLine => ({
    section: "Take one relic",
    sprite: "relic",
    label: RELICS[relic].title,
    note: "free",
    details: RELICS[relic].effect,
    choice: relic,
  }));
  return [
    reportLine(descent),
    ...relicLines,
    ...offers.map((offer) => wareLine(descent, offer)),
    ...STAIRS.map((stair) => stairLine(descent, stair)),
  ];
}

function reportLine({ floors, relics, current: { hunt, payouts } }: Descent): LandingLine {
  const paid = [...payouts].map(([relic, gold]) => `${RELICS[relic].title} ${gold < 0 ? gold : `+${gold}`}.`);
  const novelty = noveltyOf(floors.length + 1);
  const details = [
    `You found ${hunt.gold} of ${hunt.totalGold} gold.`,
    ...paid,
    relics.length > 0 && `You hold: ${relics.map((relic) => RELICS[relic].title).join(", ")}.`,
    novelty && `New below: ${FLOOR_LESSONS[novelty].title.toLowerCase()}.`,
  ];
  const total = [...payouts.values()].reduce((sum, gold) => sum + gold, hunt.gold);
  return {
    section: "",
    sprite: "gold",
    label: `Floor ${floors.length} cleared`,
    note: total < 0 ? String(total) : `+${total}`,
    details: details.filter(Boolean).join(" "),
  };
}

const REFUSALS = {
  "sold out": "You have bought the last one.",
  "too dear": "You have too little gold.",
  full: `You can hold only ${MOST_LIVES}.`,
};

function wareLine(descent: Descent, offer: Offer): LandingLine {
  const { ware, stock } = offer;
  const refusal = descent.whyNotBuy(ware);
  return {
    section: "Shop",
    sprite: ware,
    label: ware[0].toUpperCase() + ware.slice(1) + (stock > 1 ? ` (${stock} left)` : ""),
    note: stock === 0 ? "bought" : `$${priceOf(offer, descent.relics)}`,
    details: `${useOf(descent, ware)} ${refusal ? REFUSALS[refusal] : ""}`.trim(),
    choice: refusal ? undefined : ware,
  };
}

function useOf(descent: Descent, ware: Ware): string {
  if (ware === "life") return "One more life. Gold that you spend no longer counts towards your score.";
  if (ware === "probe") return "Shows what lies under the 8 tiles round you, once. Press p to use it.";
  return `It ${TOOL_USES[ware]}. ${vaultsOpenedBy(descent, ware)}`;
}

function vaultsOpenedBy(descent: Descent, tool: Tool): string {
  const prizes = STAIRS.flatMap((stair) =>
    descent
      .floorBelow(stair)
      .vaults.filter(({ barrier }) => BARRIERS[barrier].tool === tool)
      .map(({ gold }) => `${gold} gold down the ${stair} stair`),
  );
  return prizes.length > 0
    ? `That wins ${prizes.join(", or ")}.`
    : "No vault on the next floor needs it, but it keeps.";
}

function stairLine(descent: Descent, stair: Stair): LandingLine {
  const { vaults, gold, traps } = descent.floorBelow(stair);
  const { lives, trapDamage } = descent.kitBelow(stair);
  const heals = lives > descent.carried.lives;
  const danger = trapDamage > 1 ? ` A trap takes ${trapDamage} lives.` : "";
  const extra =
    stair === "rich" ? "Harder rooms." : heals ? "A spare tool, and a life back." : "A spare tool.";
  const locked = vaults.map((vault) => `${vault.gold} with a ${BARRIERS[vault.barrier].tool}`).join(" and ");
  return {
    section: "Go down",
    sprite: "stairsDown",
    label: stair === "safe" ? "Safe stair" : "Rich stair",
    note: counted(traps, "trap"),
    details: `${extra} ${gold} gold lies about${locked && `, and vaults give ${locked}`}.${danger}`,
    choice: stair,
  };
}
