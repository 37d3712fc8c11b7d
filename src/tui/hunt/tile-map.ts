import { tileAt } from "../../core/grid";
import type { Hunt } from "../../game/hunt/hunt";
import { labelOf } from "../../game/hunt/reasoning/sentences";
import { showsNumber, TileKind } from "../../game/hunt/tile-kinds";
import type { TileMap } from "../draw/tile-map";
import { LARGE, SQUARE, type Zoom } from "../draw/zoom";
import type { SceneryName } from "../look/sceneries";
import type { SpriteName } from "../look/sprites";
import { type Look, type Theme, withPair } from "../look/theme";
import { bold } from "../terminal/style";
import type { Explainer } from "./explainer";

/** The characters of a covered tile, in a theme that paints its backgrounds. */
export const PAINTED_COVER = "░░";

/** The zooms at which a hunt's tile map can be read. Half blocks cannot show its numbers. */
export function huntZooms(theme: Theme): Zoom[] {
  return theme.isPainted ? [LARGE, SQUARE] : [SQUARE];
}

export const HUNT_SPRITES: Partial<Record<TileKind, SpriteName>> = {
  [TileKind.Zero]: "floor",
  [TileKind.Gold]: "gold",
  [TileKind.Chest]: "chest",
  [TileKind.Key]: "key",
  [TileKind.Sword]: "sword",
  [TileKind.Pickaxe]: "pickaxe",
  [TileKind.Moss]: "moss",
  [TileKind.SuspectChest]: "suspectChest",
  [TileKind.Flag]: "flag",
  [TileKind.Trap]: "sprungTrap",
  [TileKind.Exit]: "exit",
  [TileKind.Door]: "door",
  [TileKind.Enemy]: "enemy",
  [TileKind.SmallWall]: "smallWall",
};

export interface HuntOverlays {
  readonly explainer?: Explainer;
  readonly cursor?: number;
  /** Whether to show where the traps were, once the game is over. */
  readonly showsTraps?: boolean;
  /** Colours the walls, in place of the theme's own shades. */
  readonly scenery?: SceneryName;
}

export function huntTileMap(
  hunt: Hunt,
  theme: Theme,
  { explainer, cursor, showsTraps, scenery }: HuntOverlays,
): TileMap {
  const { grid, shown, position, runes } = hunt.known;
  const { looks, palette, symbols } = theme;
  const sceneryWall = scenery && theme.isPainted ? theme.block(theme.scenery(scenery).wall) : undefined;
  const wallAt = sceneryWall ? () => sceneryWall : theme.wallsOf(grid);
  const covers = palette.covers.map((cover) =>
    theme.look(theme.isPainted ? PAINTED_COVER : "..", palette.coverInk, cover),
  );

  // These tiles show something other than their own kind. A later mark covers an earlier one.
  const marks = new Map<number, Look>();
  for (const { tile, count, direction } of runes)
    marks.set(tile, withPair(looks.rune, count + symbols.arrows[direction]));
  for (const tile of showsTraps ? hunt.traps : [])
    if (shown[tile] !== TileKind.Trap) marks.set(tile, looks.trap);
  // The player must not hide the number that they stand on.
  const underfoot = shown[position];
  marks.set(
    position,
    underfoot > 0 && showsNumber(underfoot) ? withPair(looks.player, `@${underfoot}`) : looks.player,
  );
  if (explainer) markExplanation(marks, explainer, hunt, theme);

  function contentAt(tile: number, x: number, y: number): Look {
    const tileKind = shown[tile];
    if (tileKind === TileKind.BigWall) return wallAt(x, y);
    if (tileKind === TileKind.Covered) return covers[(x + y) % covers.length];
    const sprite = HUNT_SPRITES[tileKind];
    if (sprite) return looks[sprite];
    const look = theme.look("", palette.numbers[(tileKind - 1) % palette.numbers.length], palette.background);
    return withPair({ ...look, style: bold(look.style) }, `${tileKind} `);
  }

  function lookAt(tile: number, x: number, y: number): Look {
    const look = marks.get(tile) ?? contentAt(tile, x, y);
    if (tile !== cursor) return look;
    const isBlank =
      [TileKind.Zero, TileKind.Covered, TileKind.BigWall].includes(shown[tile]) && !marks.has(tile);
    return withPair(theme.cursor, isBlank ? "()" : look.pair);
  }

  return {
    grid,
    looks: lookAt,
    landmarks: [
      [[tileAt(grid, ...hunt.level.goal)], looks.exit],
      [[position], looks.player],
    ],
  };
}

/** Marks what the steps so far have proved, the clues of the present step, and the tile that it is all about. */
function markExplanation(
  marks: Map<number, Look>,
  explainer: Explainer,
  { known }: Hunt,
  { looks, isPainted }: Theme,
): void {
  const { stepsShown, explanation, kind } = explainer;
  for (const { safe, traps } of stepsShown) {
    for (const tile of safe) marks.set(tile, looks.provenSafe);
    for (const tile of traps) marks.set(tile, looks.trap);
  }
  const { clues, shared } = stepsShown.at(-1)!;
  for (const tile of shared) marks.set(tile, looks.sharedTile);
  clues.forEach((clue, place) => {
    marks.set(
      clue.tile,
      withPair(clue.tile === known.position ? looks.player : looks.clue, labelOf(clue, place)),
    );
  });
  const sprite = HUNT_SPRITES[known.shown[explanation.tile]];
  const safeLook = sprite && isPainted ? { ...withPair(looks.safe, looks[sprite].pair), sprite } : looks.safe;
  marks.set(explanation.tile, kind === "hint" ? safeLook : looks.sprungTrap);
}
