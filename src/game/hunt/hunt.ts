import { DX, DY, stepsOf } from "../../core/directions";
import { MazeError, wholeNumber } from "../../core/errors";
import { tileAt } from "../../core/grid";
import type { Dungeon } from "./dungeon";
import { type Kit, STARTING_KIT } from "./kit";
import type { Knowledge, HuntOutcome } from "./knowledge";
import { Minefield } from "./minefield";
import { FIRST_FLAG_MOVE, flagMove, type HuntEvent, type Obstacle, PROBE_MOVE } from "./moves";
import {
  BARRIERS,
  isBarrier,
  isCovered,
  isItem,
  isOpen,
  isSolid,
  TileKind,
  type Tool,
  toolOf,
  worthOf,
} from "./tile-kinds";

/** One try at a level. The level, the kit and the list of moves decide everything in it. */
export class Hunt {
  /** The moves that changed something; a blocked one is left out. */
  readonly moves: number[] = [];
  readonly tools: Record<Tool, number>;
  readonly totalGold: number;
  position: number;
  lives: number;
  probes: number;
  shields: number;
  trapsSprung = 0;
  gold = 0;
  steps = 0;
  outcome: HuntOutcome = "playing";
  /** How many more times a tool will survive being used. */
  private repairs: number;
  private readonly minefield: Minefield;
  private seen?: { moves: number; known: Knowledge };

  constructor(
    readonly level: Dungeon,
    moves: readonly number[] = [],
    readonly kit: Kit = STARTING_KIT,
  ) {
    this.tools = { ...kit.tools };
    this.lives = kit.lives;
    this.probes = kit.probes;
    this.shields = kit.shields;
    this.repairs = kit.repairs;
    this.minefield = new Minefield(level, level, level.shown.slice());
    this.totalGold = level.contents.reduce((sum, content) => sum + worthOf(content), 0);
    this.position = tileAt(level, ...level.start);
    this.minefield.tread(this.position);
    for (const [at, move] of moves.entries()) {
      if (Number.isInteger(move) && move >= PROBE_MOVE) this.apply(move);
      if (this.moves.length <= at) {
        throw new MazeError(`Move ${at + 1} of the saved hunt cannot be made. Start a new one.`);
      }
    }
  }

  /** What the player sees now. It is a copy, which is made once for each move. */
  get known(): Knowledge {
    if (this.seen?.moves !== this.moves.length) {
      const { position, gold, totalGold, outcome } = this;
      const { width, height, stride, tiles, runes } = this.level;
      const grid = { width, height, stride, tiles: tiles.slice() };
      const shown = this.minefield.shown.slice();
      const known = { grid, shown, runes, position, tools: { ...this.tools }, gold, totalGold, outcome };
      this.seen = { moves: this.moves.length, known };
    }
    return this.seen.known;
  }

  /** The tiles of all the traps once the game is over, and none before. */
  get traps(): number[] {
    const { contents } = this.level;
    if (this.outcome === "playing") return [];
    return [...contents.keys()].filter((tile) => contents[tile] === TileKind.Trap);
  }

  apply(move: number): HuntEvent[] {
    if (move === PROBE_MOVE) return this.probe();
    return move < FIRST_FLAG_MOVE ? this.step(move) : this.toggleFlag(move - FIRST_FLAG_MOVE);
  }

  toggleFlag(tile: number): HuntEvent[] {
    const { shown } = this.minefield;
    if (this.outcome !== "playing") return [{ kind: "blocked", why: "over", tile }];
    if (!isCovered(shown[tile])) return [{ kind: "blocked", why: "uncovered", tile }];
    const raising = shown[tile] !== TileKind.Flag;
    shown[tile] = raising ? TileKind.Flag : this.level.shown[tile];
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

    const tileKind: TileKind = this.minefield.shown[tile];
    const events: HuntEvent[] = [];
    if (isBarrier(tileKind)) {
      const { tool } = BARRIERS[tileKind];
      if (this.tools[tool] === 0) return [{ kind: "blocked", why: "tool", barrier: tileKind, tool, tile }];
      const keptTool = this.repairs > 0;
      if (keptTool) this.repairs--;
      else this.tools[tool]--;
      events.push({ kind: "cleared", barrier: tileKind, keptTool, tile });
    }
    this.moves.push(direction);
    if (this.level.contents[tile] === TileKind.Trap) return this.spring(tile);
    this.position = tile;
    this.steps++;
    const isBareFloor = isOpen(tileKind) && !isItem(tileKind);
    return isBareFloor ? events : [...events, ...this.enter(tile)];
  }

  /** Uses up a probe to show what lies under each covered tile round the player. */
  private probe(): HuntEvent[] {
    const { minefield, level, position: tile } = this;
    const covered = Array.from(stepsOf(level), (step) => tile + step).filter((one) =>
      isCovered(minefield.shown[one]),
    );
    if (this.outcome !== "playing") return [{ kind: "blocked", why: "over", tile }];
    if (this.probes === 0) return [{ kind: "blocked", why: "no probe", tile }];
    if (covered.length === 0) return [{ kind: "blocked", why: "nothing to probe", tile }];
    this.probes--;
    this.moves.push(PROBE_MOVE);
    const traps = covered.filter((one) => level.contents[one] === TileKind.Trap);
    for (const trap of traps) minefield.shown[trap] = TileKind.Trap;
    for (const one of covered) if (isCovered(minefield.shown[one])) minefield.uncover(one);
    return [{ kind: "probed", traps: traps.length, tile }];
  }

  private obstacle(across: number, down: number): Obstacle | undefined {
    const { shown } = this.minefield;
    const ahead: TileKind = shown[this.position + across + down];
    if (this.outcome !== "playing") return "over";
    if (ahead === TileKind.BigWall) return "wall";
    if (ahead === TileKind.Flag) return "flag";
    if (ahead === TileKind.Trap) return "trap";
    if (across === 0 || down === 0) return undefined;
    const beside = [shown[this.position + across], shown[this.position + down]];
    if (beside.some(isSolid)) return "corner";
    // With open floor on one side, the planner can always find the way back.
    return beside.some(isOpen) ? undefined : "squeeze";
  }

  /** The player stays put, so a trap never cuts them off. */
  private spring(tile: number): HuntEvent[] {
    const livesLost = this.shields > 0 ? 0 : Math.min(this.lives, this.kit.trapDamage);
    const wasMimic = this.minefield.shown[tile] === TileKind.SuspectChest;
    const sprung = { kind: "trap", livesLost, wasMimic, tile } as const;
    this.minefield.shown[tile] = TileKind.Trap;
    this.trapsSprung++;
    this.shields = Math.max(0, this.shields - 1);
    this.lives -= livesLost;
    if (this.lives > 0) return [sprung];
    this.outcome = "lost";
    return [sprung, { kind: "lost", tile }];
  }

  /** Handles the first visit to a tile that was covered or had something on it. */
  private enter(tile: number): HuntEvent[] {
    const content: TileKind = this.level.contents[tile];
    if (content === TileKind.Exit) {
      this.outcome = "won";
      return [{ kind: "won", tile }];
    }
    const events: HuntEvent[] = [{ kind: "uncovered", tiles: this.minefield.tread(tile), tile }];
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
