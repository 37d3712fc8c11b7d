import { neighbourOf, SIDES } from "../../core/directions";
import { FLOOR } from "../../core/grid";
import {
  putPlayer,
  type Level,
  type LevelEvent,
  tilesHolding,
  startTileOf,
  type State,
  type Turn,
  WAIT,
} from "./level";
import { isCaught, MINOTAUR, moveMinotaurs } from "./mechanics/minotaur";

/** What a move leads to. */
export interface StepResult {
  readonly state: State;
  /** What happened, in order. */
  readonly events: readonly LevelEvent[];
}

export const MOVES: readonly number[] = [...SIDES, WAIT];
const TRAVELS = new Set<LevelEvent["kind"]>(["walk", "slide", "portal", "stairs", "fall"]);
const MOVE_LETTERS = "URDL.";

export function startStateOf(level: Level): State {
  return {
    tile: startTileOf(level),
    gems: 0n,
    keys: 0,
    fallenBridges: 0,
    minotaurs: tilesHolding(level, MINOTAUR),
  };
}

export function isWon(level: Level, state: State): boolean {
  return level.exits.has(state.tile);
}

/** The rules of every maze and level. Returns undefined for a move that would change nothing. */
export function step(level: Level, state: State, move: number): StepResult | undefined {
  if (isCaught(state)) return undefined;
  if (move !== WAIT && !canEnter(level, state, neighbourOf(level, state.tile, move))) return undefined;

  const { tile, gems, keys, fallenBridges, minotaurs } = state;
  const turn: Turn = { state: { tile, gems, keys, fallenBridges, minotaurs }, events: [], slides: false };
  if (move !== WAIT) travel(level, turn, move);
  if (state.minotaurs.length > 0 && !isWon(level, turn.state)) moveMinotaurs(level, turn);
  return turn.events.length > 0 ? turn : undefined;
}

/** Whether the player may go from their tile to its neighbour `to`. */
export function canEnter(level: Level, state: State, to: number): boolean {
  if (level.tiles[to] !== FLOOR) return false;
  const { mechanicAt } = level;
  return !mechanicAt[state.tile]?.blocks?.(level, state, to) && !mechanicAt[to]?.blocks?.(level, state, to);
}

/** Takes the player one tile on, and further for as long as they slide. */
function travel(level: Level, turn: Turn, direction: number): void {
  const { state } = turn;
  do enter(level, turn, neighbourOf(level, state.tile, direction));
  while (
    turn.slides &&
    !isCaught(state) &&
    canEnter(level, state, neighbourOf(level, state.tile, direction))
  );
}

/** Takes the player onto a neighbouring tile that `canEnter` allows, and lets the mechanics act. */
export function enter(level: Level, turn: Turn, to: number): void {
  level.mechanicAt[turn.state.tile]?.onLeave?.(level, turn);
  putPlayer(turn, turn.slides ? "slide" : "walk", to);
  turn.slides = false;
  level.mechanicAt[to]?.onEnter?.(level, turn);
}

/** The tiles that the player came to during a move, in order. */
export function tilesCrossed({ events }: Pick<StepResult, "events">): number[] {
  const tiles: number[] = [];
  for (const { kind, tile } of events) if (TRAVELS.has(kind)) tiles.push(tile);
  return tiles;
}

/** Makes the moves one after another, and returns what each led to. Every one of them must be possible. */
export function replay(level: Level, from: State, moves: readonly number[]): StepResult[] {
  let state = from;
  return moves.map((move) => {
    const outcome = step(level, state, move)!;
    state = outcome.state;
    return outcome;
  });
}

/** Moves as people write them, such as "RRDD.LU". */
export function lettersOf(moves: readonly number[]): string {
  return moves.map((move) => MOVE_LETTERS[move]).join("");
}
