import type { MonsterKind } from "./rounds";

/** Something that happened on `tile`. The score and the screen both follow from these. */
export type RoundEvent = { readonly tile: number } & (
  | { readonly type: "gem"; readonly isDaring: boolean }
  | { readonly type: "power" | "exit opened" | "wall dropped" | "escaped" }
  | { readonly type: "ate"; readonly monster: MonsterKind }
  | { readonly type: "caught"; readonly monster: MonsterKind }
);

/** An event with what it earned. */
export type ChaseEvent = (RoundEvent | { readonly type: "extra life"; readonly tile: number }) & {
  readonly points: number;
};
