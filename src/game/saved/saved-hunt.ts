import * as v from "valibot";
import { DescentGame } from "../hunt/descent/descent-game";
import { HuntGame } from "../hunt/hunt-game";
import { createHuntLevel } from "../hunt/level";
import type { SaveFormat } from "./save-format";
import { COUNT } from "./schemas";

const SETUP = v.object({ code: v.string() });

export const HUNT_FORMAT: SaveFormat<HuntGame> = {
  setupOf: (game) => ({ code: game.level.code }),
  restore: (setup, { moves }) => new HuntGame(createHuntLevel(v.parse(SETUP, setup)), moves),
};

const DESCENT_SETUP = v.object({ seed: COUNT });

export const DESCENT_FORMAT: SaveFormat<DescentGame> = {
  setupOf: (game) => ({ seed: game.descent.seed }),
  restore: (setup, { moves }) => new DescentGame(v.parse(DESCENT_SETUP, setup).seed, moves),
};
