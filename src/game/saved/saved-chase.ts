import * as v from "valibot";
import { ChaseGame } from "../chase/chase-game";
import type { SaveFormat } from "./save-format";
import { COUNT } from "./schemas";

const SETUP = v.object({ seed: COUNT });
const PROGRESS = v.object({ ticks: COUNT });

export const CHASE_FORMAT: SaveFormat<ChaseGame> = {
  setupOf: ({ chase }) => ({ seed: chase.seed }),
  progressOf: ({ chase }) => ({ ticks: chase.ticks }),
  restore: (setup, { moves, progress }) =>
    ChaseGame.replay(v.parse(SETUP, setup).seed, moves, v.parse(PROGRESS, progress).ticks),
};
