import { buildLevel, rowsOfLevel } from "../../../src/game/level/build";
import { numberingOf } from "../../../src/game/level/solver";
import { isWon, step } from "../../../src/game/level/step";
import { Visibility } from "../../../src/game/play/field-of-view";

/**
 * Plays a dark level to the end with no more than the screen shows. It takes each unseen tile for open
 * ground, and heads for the nearest thing worth having or, if it knows of none, the nearest unseen tile.
 */
export function explore(game) {
  const { level } = game;
  const ground = level.tilesBySymbol.has("_") ? "_" : " ";
  while (!game.isOver && game.steps < 10 * game.guide.par) {
    const { sight, found } = game.fieldOfView;
    const isUnseen = (tile) => sight[tile] === Visibility.UNSEEN;
    const rows = rowsOfLevel(level).map((row, y) =>
      [...row].map((symbol, x) =>
        isUnseen((y + 1) * level.stride + x + 1) && !"SE|".includes(symbol) ? ground : symbol,
      ),
    );
    const believed = buildLevel(rows);
    const isPrize = ({ state, events }) =>
      isWon(level, state) ||
      events.some(({ kind }) => kind === "gem" || kind === "key") ||
      ("im".includes(believed.symbols[state.tile]) && !found.has(state.tile));
    const isNews = ({ state }) => isUnseen(state.tile);
    game.move(
      firstMoveTo(believed, game.walk.state, isPrize) ?? firstMoveTo(believed, game.walk.state, isNews),
    );
  }
}

function firstMoveTo(level, start, isGoal) {
  const numberOf = numberingOf(level);
  const seen = new Set([numberOf(start)]);
  const queue = [{ state: start, first: undefined }];
  for (const { state, first } of queue) {
    for (const move of [0, 1, 2, 3]) {
      const outcome = step(level, state, move);
      if (!outcome || seen.has(numberOf(outcome.state))) continue;
      if (isGoal(outcome)) return first ?? move;
      seen.add(numberOf(outcome.state));
      queue.push({ state: outcome.state, first: first ?? move });
    }
  }
  return undefined;
}
