import { neighbourOf } from "../../core/directions";
import { columnOf, rowOf } from "../../core/grid";
import type { Chase } from "../../game/chase/chase";
import type { Monster } from "../../game/chase/monster";
import type { Round } from "../../game/chase/round";
import { ticksIn } from "../../game/chase/ticks";
import { Visibility } from "../../game/play/field-of-view";
import type { SceneryName } from "../look/sceneries";
import { type Board, type Entity, entityOn } from "../view/board";
import { entitiesOf, groundOf } from "../view/level-entities";
import { MONSTER_PROFILES } from "./words";

/** Scared monsters flash for this long before they hunt again. */
const WARNING_TICKS = ticksIn(1.5);
const FLASH_TICKS = ticksIn(0.17);

const TWIST_SCENERIES = {
  portals: "tower",
  ice: "glacier",
  keys: "castle",
  "one-way": "nebula",
  dark: "crypt",
} as const satisfies Record<string, SceneryName>;

/** All that there is to see of a chase now. */
export function chaseBoard({ round, phase }: Chase, showsPlans: boolean): Board {
  const { level, plan } = round.arena;
  const [x, y] = round.player.position;
  const sight = sightIn(round);
  const isSeen = ({ nearestTile }: Monster): boolean =>
    !sight || phase !== "running" || sight[nearestTile] === Visibility.IN_VIEW;
  const monsters = round.monsters.filter(isSeen);
  const turnTile = phase === "running" ? nextTileWanted(round) : undefined;
  return {
    grid: level,
    scenery: plan.twists.length > 0 ? TWIST_SCENERIES[plan.twists[0]] : "arcade",
    player: {
      sprite: phase === "caught" || phase === "over" ? "caught" : "player",
      x,
      y,
      facing: round.player.heading,
    },
    entities: [...fixedEntities(round), ...monsters.map((monster) => entityOfMonster(monster, round))],
    groundAt: (tile) => groundOf(level, round.state, tile),
    hintAt: (tile) => (tile === turnTile ? round.player.wanted : undefined),
    plans: monsters
      .filter(({ mood }) => showsPlans && mood === "hunting")
      .map((monster) => ({ sprite: MONSTER_PROFILES[monster.kind].sprite, tiles: monster.plan })),
    sight,
    lantern: level.lantern,
  };
}

function fixedEntities(round: Round): Entity[] {
  return [
    ...entitiesOf(round.arena.level, round.state),
    ...[...round.powerGems].map((tile) => entityOn(round.corridors, "powerGem", tile)),
    ...(round.droppedWall ? [entityOn(round.corridors, "barrier", round.droppedWall.tile)] : []),
  ];
}

function entityOfMonster(monster: Monster, { powerLeft }: Round): Entity {
  const isFlashing = powerLeft < WARNING_TICKS && Math.floor(powerLeft / FLASH_TICKS) % 2 === 0;
  const sprites = {
    hunting: MONSTER_PROFILES[monster.kind].sprite,
    scared: isFlashing ? "recovering" : "frightened",
    asleep: "asleep",
  } as const;
  const [x, y] = monster.position;
  return { sprite: sprites[monster.mood], x, y, facing: monster.heading };
}

/** Where the last key will lead. An arrow there shows at once that the key was heard, even for an early turn. */
function nextTileWanted(round: Round): number | undefined {
  const { nearestTile, heading, wanted } = round.player;
  if (wanted === undefined) return undefined;
  let tile = nearestTile;
  while (!round.hasWay(tile, wanted)) {
    if (!round.hasWay(tile, heading)) return undefined;
    tile = neighbourOf(round.corridors, tile, heading);
  }
  return neighbourOf(round.corridors, tile, wanted);
}

/** In the dark the whole maze shows dimly, as there is no time to explore it. Only the monsters hide. */
function sightIn({ arena: { level }, player }: Round): Uint8Array | undefined {
  const { lantern } = level;
  if (lantern === undefined) return undefined;
  const [x, y] = player.position;
  return level.tiles.map((_, tile) =>
    Math.hypot(columnOf(level, tile) - x, rowOf(level, tile) - y) <= lantern
      ? Visibility.IN_VIEW
      : Visibility.REMEMBERED,
  );
}
