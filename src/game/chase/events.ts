import type { MonsterKind } from "./rounds";

/** Something that happened on `tile`. The score and the screen both follow from these. */
export type RoundEvent = { readonly tile: number } & (
  | { readonly kind: "gem"; readonly isDaring: boolean }
  | { readonly kind: "eat" | "capture"; readonly monster: MonsterKind }
  | { readonly kind: "power" | "wall" | "portal" | "key" | "door" | "exit" | "escape" }
);

/** An event with the points that it earned. */
export type ChaseEvent = (RoundEvent | { readonly kind: "life"; readonly tile: number }) & {
  readonly points: number;
};
