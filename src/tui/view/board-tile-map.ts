import { Visibility } from "../../game/play/field-of-view";
import type { TileMap } from "../draw/tile-map";
import { Priority } from "../look/sprites";
import { type Look, type Theme, withPair } from "../look/theme";
import {
  type Board,
  closestTile,
  type Entity,
  HINT_ARROWS,
  isExit,
  isOneWay,
  isWallAt,
  visibilityOf,
  visibleEntities,
} from "./board";

/** An entity's two characters, with its label if it has one. */
export function lookOfEntity({ looks }: Theme, { sprite, label }: Entity): Look {
  const look = looks[sprite];
  return label ? withPair(look, look.pair[0] + label) : look;
}

/**
 * A board with one look for each tile, for maps and for terminals that cannot show pixels.
 * The exit and the hint show through the dark as beacons, but a map holds nothing that is unseen.
 */
export function tileMapOf(board: Board, theme: Theme, isMap: boolean): TileMap {
  const { grid, sight } = board;
  const { looks } = theme;
  const wall = theme.block(theme.scenery(board.scenery).wall);
  const entities = visibleEntities(board).filter(
    (entity) => !isMap || visibilityOf(board, closestTile(grid, entity)) !== Visibility.UNSEEN,
  );
  const entityLooks = new Map(
    entities.map((entity) => [closestTile(grid, entity), lookOfEntity(theme, entity)]),
  );
  const planned = new Map<number, Look>();
  for (const { sprite, tiles } of board.plans ?? []) {
    const look = theme.look("::", theme.textColourOf(sprite), theme.palette.background);
    for (const tile of Array.from(tiles)) planned.set(tile, look);
  }

  function lookAt(tile: number): Look {
    const visibility = visibilityOf(board, tile);
    const isWall = isWallAt(board, tile);
    if (visibility === Visibility.UNSEEN && (isMap || isWall)) return looks.unseen;
    if (isWall) return visibility === Visibility.IN_VIEW && !board.isDimmed?.(tile) ? wall : looks.dimWall;
    const entity = entityLooks.get(tile);
    if (entity) return (entity.priority === Priority.GROUND && planned.get(tile)) || entity;
    const ground = board.groundAt?.(tile);
    const hint = board.hintAt?.(tile);
    if (hint !== undefined && !isOneWay(ground)) return looks[HINT_ARROWS[hint]];
    if (visibility === Visibility.UNSEEN) return looks.unseen;
    const marking = ground ?? board.footprintAt?.(tile);
    if (planned.has(tile) || marking) return planned.get(tile) ?? looks[marking!];
    if (board.isOverWall?.(tile) && !isMap) return looks.wallBelow;
    return sight && visibility === Visibility.IN_VIEW ? looks.lit : looks.floor;
  }

  const landmarks: TileMap["landmarks"] = [
    [(!sight && board.route) || [], looks.route],
    [board.trail ?? [], looks.trail],
    ...entities
      .filter((entity) => isExit(entity) || looks[entity.sprite].priority === Priority.PROMINENT)
      .map((entity) => [[closestTile(grid, entity)], looks[entity.sprite]] as const),
  ];
  return { grid, looks: lookAt, landmarks };
}
