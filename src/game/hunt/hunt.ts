import { DX, DY } from "../../core/directions";
import { MazeError, wholeNumber } from "../../core/errors";
import { tileAt } from "../../core/grid";
import { Board } from "./board";
import type { Knowledge, Outcome } from "./knowledge";
import type { Level } from "./level";
import { FIRST_FLAG_MOVE, flagMove, type HuntEvent, type Obstacle } from "./moves";
import { BARRIERS, isBarrier, isCovered, isNumber, isOpen, isSolid, Sight } from "./sights";
import { type Tool, toolOf, worthOf } from "./sights";

export const LIVES = 3;

const CLEARED = {
  [Sight.Door]: "door opened",
  [Sight.Enemy]: "enemy beaten",
  [Sight.SmallWall]: "wall broken",
} as const;

/** One go at a level. The level and the list of moves are all there is to it. */
export class Hunt {
  /** The moves that changed something; a blocked one is left out. */
  readonly moves: number[] = [];
  readonly tools: Record<Tool, number> = { key: 0, sword: 0, pickaxe: 0 };
  readonly totalGold: number;
  position: number;
  lives = LIVES;
  gold = 0;
  steps = 0;
  outcome: Outcome = "playing";
  private readonly board: Board;
  private seen?: { moves: number; known: Knowledge };

  constructor(
    readonly level: Level,
    moves: readonly number[] = [],
  ) {
    this.board = new Board(level, level.contents, level.sights.slice());
    this.totalGold = level.contents.reduce((sum, content) => sum + worthOf(content), 0);
    this.position = tileAt(level, ...level.start);
    this.board.tread(this.position);
    for (const [at, move] of moves.entries()) {
      if (Number.isInteger(move) && move >= 0) this.apply(move);
      if (this.moves.length <= at) {
        throw new MazeError(`Move ${at + 1} of the saved hunt cannot be made. Start a new one.`);
      }
    }
  }

  /** What the player sees now: a copy, made once for each move. */
  get known(): Knowledge {
    if (this.seen?.moves !== this.moves.length) {
      const { position, gold, totalGold, outcome } = this;
      const { width, height, stride, tiles } = this.level;
      const grid = { width, height, stride, tiles: tiles.slice() };
      const sights = this.board.sights.slice();
      const known = { grid, sights, position, tools: { ...this.tools }, gold, totalGold, outcome };
      this.seen = { moves: this.moves.length, known };
    }
    return this.seen.known;
  }

  /** The tiles of all the traps once the game is over, and none before. */
  get traps(): number[] {
    const { contents } = this.level;
    if (this.outcome === "playing") return [];
    return [...contents.keys()].filter((tile) => contents[tile] === Sight.Trap);
  }

  apply(move: number): HuntEvent[] {
    return move < FIRST_FLAG_MOVE ? this.step(move) : this.toggleFlag(move - FIRST_FLAG_MOVE);
  }

  toggleFlag(tile: number): HuntEvent[] {
    const { sights } = this.board;
    if (this.outcome !== "playing") return [{ kind: "blocked", why: "over", tile }];
    if (!isCovered(sights[tile])) return [{ kind: "blocked", why: "uncovered", tile }];
    const raising = sights[tile] === Sight.Covered;
    sights[tile] = raising ? Sight.Flag : Sight.Covered;
    this.moves.push(flagMove(tile));
    return [{ kind: raising ? "flagged" : "unflagged", tile }];
  }

  /** A step onto bare uncovered floor has no events. A step at a barrier clears it and takes its place. */
  step(direction: number): HuntEvent[] {
    wholeNumber("A direction", direction, 0, 7);
    const across = DX[direction];
    const down = DY[direction] * this.level.stride;
    const tile = this.position + across + down;
    const why = this.obstacle(across, down);
    if (why) return [{ kind: "blocked", why, tile }];

    const sight: Sight = this.board.sights[tile];
    const events: HuntEvent[] = [];
    if (isBarrier(sight)) {
      const { tool } = BARRIERS[sight];
      if (this.tools[tool] === 0) return [{ kind: "blocked", why: "tool", barrier: sight, tool, tile }];
      this.tools[tool]--;
      events.push({ kind: CLEARED[sight], tile });
    }
    this.moves.push(direction);
    if (this.level.contents[tile] === Sight.Trap) return this.spring(tile);
    this.position = tile;
    this.steps++;
    return isNumber(sight) ? events : [...events, ...this.enter(tile)];
  }

  private obstacle(across: number, down: number): Obstacle | undefined {
    const { sights } = this.board;
    const ahead: Sight = sights[this.position + across + down];
    if (this.outcome !== "playing") return "over";
    if (ahead === Sight.BigWall) return "wall";
    if (ahead === Sight.Flag) return "flag";
    if (ahead === Sight.Trap) return "trap";
    if (across === 0 || down === 0) return undefined;
    const beside = [sights[this.position + across], sights[this.position + down]];
    if (beside.some(isSolid)) return "corner";
    // With open floor on one side, the planner can always find the way back.
    return beside.some(isOpen) ? undefined : "squeeze";
  }

  /** The player stays put, so a trap never cuts them off. */
  private spring(tile: number): HuntEvent[] {
    const sprung = { kind: "trap", tile } as const;
    this.board.sights[tile] = Sight.Trap;
    if (--this.lives > 0) return [sprung];
    this.outcome = "lost";
    return [sprung, { kind: "lost", tile }];
  }

  /** The first visit to a tile that showed no number. */
  private enter(tile: number): HuntEvent[] {
    const content: Sight = this.level.contents[tile];
    if (content === Sight.Exit) {
      this.outcome = "won";
      return [{ kind: "won", tile }];
    }
    const events: HuntEvent[] = [{ kind: "uncovered", tiles: this.board.tread(tile), tile }];
    const worth = worthOf(content);
    const tool = toolOf(content);
    this.gold += worth;
    if (worth > 0) events.push({ kind: "gold", worth, tile });
    if (tool) {
      this.tools[tool]++;
      events.push({ kind: "tool", tool, tile });
    }
    return events;
  }
}
