import { DX, DY } from "../../../src/core/directions";
import { tileAt } from "../../../src/core/grid";
import { nextMoves } from "../../../src/game/hunt/autoplay";
import { Hunt } from "../../../src/game/hunt/hunt";
import { flagMove, PROBE_MOVE } from "../../../src/game/hunt/moves";
import { canClear, openGround } from "../../../src/game/hunt/knowledge";
import { planWalk } from "../../../src/game/hunt/plan";
import { distancesFrom } from "../../../src/solve/distances";
import { isItem, isUnflaggedCover, TileKind } from "../../../src/game/hunt/tile-kinds";
import { Verdict } from "../../../src/game/hunt/reasoning/deductions";
import { Reasoner } from "../../../src/game/hunt/reasoning/reasoner";
import { drawn } from "../../support/drawn";

/** By sight: `k`ey, s`w`ord, `p`ickaxe, `m`oss, `?` suspect chest, `F`lag, `E`xit, `D`oor, `M`onster, `%` small wall. */
const GLYPHS = " 12345678$Ckwpm.?F*EDM%#";
/** In a drawing: a trap, a mimic, floor that is mossy once uncovered, and gold under cover. */
const BURIED = {
  "*": TileKind.Trap,
  "!": TileKind.Trap,
  ",": TileKind.Zero,
  g: TileKind.Gold,
  ".": TileKind.Zero,
  S: TileKind.Zero,
};

/** A hunt on a drawn level, where `.` is covered floor, `S` the start, and a digit a number already shown. */
export const huntOn = (...rows) => new Hunt(levelOf(...rows));

export function levelOf(...rows) {
  const moss = new Set();
  const maze = drawn(...rows);
  const contents = new Uint8Array(maze.tiles.length).fill(TileKind.BigWall);
  const shown = contents.slice();
  rows.forEach((row, y) =>
    [...row].forEach((char, x) => {
      const tile = tileAt(maze, x, y);
      shown[tile] =
        char === "!" ? TileKind.SuspectChest : char in BURIED ? TileKind.Covered : GLYPHS.indexOf(char);
      if (char === ",") moss.add(tile);
      contents[tile] = BURIED[char] ?? (shown[tile] > TileKind.Eight ? shown[tile] : TileKind.Zero);
    }),
  );
  return { ...maze, contents, shown, moss, runes: [] };
}

/** What the player sees, with `@` for the player. */
export function seen({ known: { grid, shown, position } }) {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => tileAt(grid, x, y))
      .map((tile) => (tile === position ? "@" : GLYPHS[shown[tile]]))
      .join(""),
  );
}

export const at = (hunt, x, y) => tileAt(hunt.level, x, y);

const COMPASS = ["n", "e", "s", "w", "ne", "se", "sw", "nw"];

/** Takes steps such as "e e se", and returns the events of the last. */
export function walk(hunt, steps) {
  return steps
    .split(" ")
    .map((name) => hunt.step(COMPASS.indexOf(name)))
    .at(-1);
}

export const compass = (directions) => directions?.map((direction) => COMPASS[direction]).join(" ");

export const around = ({ stride }, tile) => DX.map((dx, direction) => tile + dx + DY[direction] * stride);

/** Lets the computer finish. Throws if one of its moves is blocked. */
export function autoplay(hunt, apply = (move) => hunt.apply(move)) {
  for (let moves; (moves = nextMoves(hunt.known)).length > 0;) {
    const [event] = moves.flatMap(apply).filter(({ kind }) => kind === "blocked");
    if (event) throw new Error(`Blocked by ${event.why}:\n${seen(hunt).join("\n")}`);
  }
  return hunt;
}

/** The tiles that pass `test` and lie beside ground that the player can walk to. */
export function withinReach({ known }, test) {
  const distances = distancesFrom(openGround(known), [known.position]);
  const isNear = (tile) => around(known.grid, tile).some((side, way) => way < 4 && distances[side] >= 0);
  const tiles = [];
  known.shown.forEach((tileKind, tile) => test(tileKind, tile) && isNear(tile) && tiles.push(tile));
  return tiles;
}

/** Plays badly: wrong flags, blind steps, idle probes, every trap but the last, and each tool spent on the first thing it fits. */
export function blunder(hunt, random, apply = (move) => hunt.apply(move)) {
  const { contents } = hunt.level;
  const isFatal = (tile) =>
    contents[tile] === TileKind.Exit ||
    (contents[tile] === TileKind.Trap && hunt.lives <= hunt.kit.trapDamage);
  for (let turns = random.below(40); turns > 0; turns--) {
    apply(flagMove(random.below(contents.length)));
    if (random.below(8) === 0) apply(PROBE_MOVE);
    const direction = random.below(8);
    if (!isFatal(around(hunt.level, hunt.position)[direction])) apply(direction);
    const tempting = withinReach(hunt, (tileKind, tile) => isItem(tileKind) || canClear(hunt.known, tile));
    const blind = withinReach(hunt, (tileKind, tile) => isUnflaggedCover(tileKind) && !isFatal(tile));
    const targets = tempting.length > 0 ? tempting : blind;
    if (targets.length > 0) planWalk(hunt.known, random.pick(targets)).forEach(apply);
  }
}

const goTo = (hunt, tile) => planWalk(hunt.known, tile).forEach((direction) => hunt.step(direction));

/** Uncovers all that can be proved, round after round. Returns the rounds before the exit is in reach. */
export function roundsToExit(level, mayPair) {
  const hunt = new Hunt(level);
  for (let rounds = 0; ;) {
    const { known } = hunt;
    if (withinReach(hunt, (tileKind) => tileKind === TileKind.Exit).length > 0) return rounds;
    const [free] = withinReach(hunt, (tileKind, tile) => isItem(tileKind) || canClear(known, tile));
    const reasoner = new Reasoner(known.grid, known.shown, known.runes);
    known.shown.forEach((_, tile) => reasoner.addNumber(tile));
    while (reasoner.deduceSingly() || (mayPair && reasoner.deduceInPairs()));
    const targets = free ? [free] : withinReach(hunt, (_, tile) => reasoner.verdicts[tile] === Verdict.Safe);
    if (targets.length === 0) return Infinity;
    if (!free) rounds++;
    targets.forEach((tile) => goTo(hunt, tile));
  }
}
