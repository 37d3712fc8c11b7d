import * as v from "valibot";
import { Clock } from "../clock";
import { HuntGame } from "../hunt-game";
import { createLevel } from "../hunt/level";
import { PROGRESS } from "./saved-game";

const SAVED_HUNT = v.object({ code: v.string(), ...PROGRESS });

export function encodeHunt({ hunt, clock, hints, isAssisted }: HuntGame): v.InferOutput<typeof SAVED_HUNT> {
  return { code: hunt.level.code, moves: hunt.moves, milliseconds: clock.milliseconds, hints, isAssisted };
}

export function decodeHunt(json: unknown): HuntGame {
  const { code, moves, milliseconds, hints, isAssisted } = v.parse(SAVED_HUNT, json);
  const game = new HuntGame(createLevel({ code }), moves);
  if (game.hunt.outcome !== "playing") throw new Error("The hunt is over.");
  return Object.assign(game, { clock: new Clock(milliseconds), hints, isAssisted });
}
