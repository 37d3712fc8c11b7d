import * as v from "valibot";
import { HuntGame } from "../hunt-game";
import { createLevel } from "../hunt/level";
import type { SaveFormat } from "./save-format";

const SETUP = v.object({ code: v.string() });

export const HUNT_FORMAT: SaveFormat<HuntGame> = {
  setupOf: (game) => ({ code: game.hunt.level.code }),
  restore: (setup, { moves }) => new HuntGame(createLevel(v.parse(SETUP, setup)), moves),
};
