import { PROBE_MOVE } from "../moves";
import type { Action } from "./descent";

/** A save holds each of these actions as its index in this list, so add new ones at the end. */
// prettier-ignore
const LISTED_ACTIONS: readonly Action[] = [
  PROBE_MOVE, "hint", "safe", "rich",
  "life", "probe", "key", "sword", "pickaxe",
  "shield", "crown", "rod", "owl", "hammer", "ledger", "boots", "seal", "purse",
];

/** A step or a flag is saved as its move plus this number, which leaves room for the list to grow. */
const FIRST_MOVE = 50;

export function numberOfAction(action: Action): number {
  return LISTED_ACTIONS.includes(action) ? LISTED_ACTIONS.indexOf(action) : FIRST_MOVE + Number(action);
}

export function actionNumbered(number: number): Action {
  return LISTED_ACTIONS[number] ?? number - FIRST_MOVE;
}
