import type { Picture } from "../draw/overview";
import { enlarged, Weight } from "../look/sprites";
import type { Look, Theme } from "../look/theme";
import {
  type Board,
  HINTS,
  isExit,
  isOneWay,
  isWallAt,
  type Thing,
  tileUnder,
  Visibility,
  visibilityOf,
  visibleThings,
} from "./board";

/** A thing's two characters, with its label if it has one. */
export function lookOfThing({ looks }: Theme, { sprite, label }: Thing): Look {
  const look = looks[sprite];
  if (!label) return look;
  const pair = look.pair[0] + label;
  return { ...look, pair, large: enlarged(pair) };
}

/**
 * A board with one look for each tile, for maps and for terminals that cannot show pixels.
 * The exit and the hint show through the dark as beacons, but a map holds nothing that is unseen.
 */
export function pictureOf(board: Board, theme: Theme, isMap: boolean): Picture {
  const { grid, sight } = board;
  const { looks } = theme;
  const wall = theme.block(theme.scenery(board.scenery).wall);
  const things = visibleThings(board).filter(
    (thing) => !isMap || visibilityOf(board, tileUnder(grid, thing)) !== Visibility.UNSEEN,
  );
  const standing = new Map(things.map((thing) => [tileUnder(grid, thing), lookOfThing(theme, thing)]));
  const planned = new Map<number, Look>();
  for (const { sprite, tiles } of board.plans ?? []) {
    const look = theme.look("::", theme.inkOf(sprite), theme.palette.background);
    for (const tile of Array.from(tiles)) planned.set(tile, look);
  }

  function lookAt(tile: number): Look {
    const visibility = visibilityOf(board, tile);
    const isWall = isWallAt(board, tile);
    if (visibility === Visibility.UNSEEN && (isMap || isWall)) return looks.unseen;
    if (isWall) return visibility === Visibility.IN_VIEW && !board.isDimmed?.(tile) ? wall : looks.dimWall;
    const thing = standing.get(tile);
    if (thing) return (thing.weight === Weight.GROUND && planned.get(tile)) || thing;
    const ground = board.groundAt?.(tile);
    const hint = board.hintAt?.(tile);
    if (hint !== undefined && !isOneWay(ground)) return looks[HINTS[hint]];
    if (visibility === Visibility.UNSEEN) return looks.unseen;
    const marking = ground ?? board.footprintAt?.(tile);
    if (planned.has(tile) || marking) return planned.get(tile) ?? looks[marking!];
    if (board.isOverWall?.(tile) && !isMap) return looks.wallBelow;
    return sight && visibility === Visibility.IN_VIEW ? looks.lit : looks.floor;
  }

  const landmarks: Picture["landmarks"] = [
    [(!sight && board.route) || [], looks.route],
    [board.trail ?? [], looks.trail],
    ...things
      .filter((thing) => isExit(thing) || looks[thing.sprite].weight === Weight.PROMINENT)
      .map((thing) => [[tileUnder(grid, thing)], looks[thing.sprite]] as const),
  ];
  return { grid, looks: lookAt, landmarks };
}
