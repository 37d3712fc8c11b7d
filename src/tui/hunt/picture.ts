import { tileAt } from "../../core/grid";
import type { Hint } from "../../game/hunt/hint";
import type { Hunt } from "../../game/hunt/hunt";
import { isNumber, Sight } from "../../game/hunt/sights";
import type { Picture } from "../draw/overview";
import { LARGE, SQUARE, type Zoom } from "../draw/tiles";
import { enlarged, type SpriteName } from "../look/sprites";
import type { Look, Theme } from "../look/theme";
import { bold, inverse } from "../terminal/canvas";

/** Numbers cannot be drawn as half blocks. */
export function huntZooms(theme: Theme): Zoom[] {
  return theme.isPainted ? [LARGE, SQUARE] : [SQUARE];
}

const SPRITE_OF: Partial<Record<Sight, SpriteName>> = {
  [Sight.Zero]: "floor",
  [Sight.Gold]: "gold",
  [Sight.Chest]: "chest",
  [Sight.Key]: "key",
  [Sight.Sword]: "sword",
  [Sight.Pickaxe]: "pickaxe",
  [Sight.Flag]: "flag",
  [Sight.Trap]: "sprungTrap",
  [Sight.Exit]: "exit",
  [Sight.Door]: "door",
  [Sight.Enemy]: "enemy",
  [Sight.SmallWall]: "smallWall",
};

export interface HuntLayers {
  readonly hint?: Hint;
  readonly cursor?: number;
  /** Once the game is over. */
  readonly traps?: ReadonlySet<number>;
}

export function huntPicture(
  { level, known: { grid, sights, position } }: Hunt,
  theme: Theme,
  layers: HuntLayers,
): Picture {
  const { hint, cursor, traps } = layers;
  const { looks, palette } = theme;
  const wallAt = theme.wallsOf(grid);
  const covers = palette.covers.map((cover) =>
    theme.look(theme.isPainted ? "░░" : "..", palette.coverInk, cover),
  );

  function number(count: number, isClue: boolean): Look {
    const ink = palette.numbers[(count - 1) % palette.numbers.length];
    const look = isClue
      ? theme.look(`${count}<`, palette.exit, palette.clueGround)
      : theme.look(`${count} `, ink, palette.ground);
    return labelled({ ...look, style: bold(look.style) }, look.pair);
  }

  function contentAt(tile: number, x: number, y: number): Look {
    const sight = sights[tile];
    // The player must not hide the number that they stand on.
    if (tile === position)
      return sight > 0 && isNumber(sight) ? labelled(looks.player, `@${sight}`) : looks.player;
    const sprite = SPRITE_OF[sight];
    if (tile === hint?.tile)
      return sprite && theme.isPainted ? labelled(looks.safe, looks[sprite].pair) : looks.safe;
    if (sight !== Sight.Trap && (traps?.has(tile) || hint?.steps.some((step) => step.traps.includes(tile))))
      return looks.trap;
    if (sight === Sight.BigWall) return wallAt(x, y);
    if (sight === Sight.Covered) return covers[(x + y) % covers.length];
    return sprite
      ? looks[sprite]
      : number(sight, hint?.steps.some(({ clues }) => clues.some((clue) => clue.tile === tile)) ?? false);
  }

  function lookAt(tile: number, x: number, y: number): Look {
    const look = contentAt(tile, x, y);
    if (tile !== cursor) return look;
    const isBlank = [Sight.Zero, Sight.Covered, Sight.BigWall].includes(sights[tile]) && tile !== position;
    return labelled({ ...look, style: inverse(theme.page.strong) }, isBlank ? "()" : look.pair);
  }

  return {
    grid,
    looks: lookAt,
    landmarks: [
      [[tileAt(level, ...level.goal)], looks.exit],
      [[position], looks.player],
    ],
  };
}

function labelled(look: Look, pair: string): Look {
  return { ...look, pair, large: enlarged(pair) };
}
