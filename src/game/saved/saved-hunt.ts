import * as v from "valibot";
import { DescentGame } from "../hunt/descent/descent-game";
import { HuntGame } from "../hunt/hunt-game";
import { createHuntLevel } from "../hunt/level";
import type { SaveFormat } from "./save-format";
import { COUNT, COUNTS } from "./schemas";

const HUNT_SETUP = v.object({ code: v.string() });
const HUNT_PROGRESS = v.optional(v.object({ hintedTiles: v.optional(COUNTS, []) }), {});

export const HUNT_FORMAT: SaveFormat<HuntGame> = {
  setupOf: (game) => ({ code: game.level.code }),
  progressOf: ({ hintedTiles }) => ({ hintedTiles: [...hintedTiles] }),
  restore(setup, { moves, progress }) {
    const game = new HuntGame(createHuntLevel(v.parse(HUNT_SETUP, setup)), moves);
    game.hintedTiles = new Set(v.parse(HUNT_PROGRESS, progress).hintedTiles);
    return game;
  },
};

const DESCENT_SETUP = v.object({ seed: COUNT });

export const DESCENT_FORMAT: SaveFormat<DescentGame> = {
  setupOf: (game) => ({ seed: game.descent.seed }),
  restore: (setup, { moves }) => new DescentGame(v.parse(DESCENT_SETUP, setup).seed, moves),
};
