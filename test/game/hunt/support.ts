import { DX, DY } from "../../../src/core/directions";
import { tileAt } from "../../../src/core/grid";
import { nextMoves } from "../../../src/game/hunt/autoplay";
import { Hunt } from "../../../src/game/hunt/hunt";
import { Sight } from "../../../src/game/hunt/sights";
import { drawn } from "../../support/drawn";

/** By sight: `k`ey, s`w`ord, `p`ickaxe, `F`lag, `E`xit, `D`oor, `M`onster, `%` small wall. */
const GLYPHS = " 12345678$Ckwp.F*EDM%#";
/** In a drawing: a trap, and gold under cover. */
const BURIED = { "*": Sight.Trap, g: Sight.Gold, ".": Sight.Zero, S: Sight.Zero };

/** A hunt on a drawn level, where `.` is covered floor, `S` the start, and a digit a number already shown. */
export function huntOn(...rows) {
  const maze = drawn(...rows);
  const contents = new Uint8Array(maze.tiles.length).fill(Sight.BigWall);
  const sights = contents.slice();
  rows.forEach((row, y) =>
    [...row].forEach((char, x) => {
      const tile = tileAt(maze, x, y);
      sights[tile] = char in BURIED ? Sight.Covered : GLYPHS.indexOf(char);
      contents[tile] = BURIED[char] ?? (sights[tile] > Sight.Eight ? sights[tile] : Sight.Zero);
    }),
  );
  return new Hunt({ ...maze, contents, sights });
}

/** What the player sees, with `@` for the player. */
export function seen({ known: { grid, sights, position } }) {
  return Array.from({ length: grid.height }, (_, y) =>
    Array.from({ length: grid.width }, (_, x) => tileAt(grid, x, y))
      .map((tile) => (tile === position ? "@" : GLYPHS[sights[tile]]))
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
export function autoplay(hunt) {
  for (let moves; (moves = nextMoves(hunt.known)).length > 0;) {
    const [event] = moves.flatMap((move) => hunt.apply(move)).filter(({ kind }) => kind === "blocked");
    if (event) throw new Error(`Blocked by ${event.why}:\n${seen(hunt).join("\n")}`);
  }
  return hunt;
}
