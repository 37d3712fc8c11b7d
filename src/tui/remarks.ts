import { counted } from "../core/words";
import type { Attempt } from "../game/attempt";

export const NO_RECORD = "The computer sets no record.";

/** What another try at a hunt or a daily maze will cost, in a sentence; empty if it is free. */
export function costOfAnotherTry({ hasSecret, hintsForAnotherTry: hints }: Attempt): string {
  return hasSecret && hints > 0 ? `Another try costs ${counted(hints, "hint")}.` : "";
}
