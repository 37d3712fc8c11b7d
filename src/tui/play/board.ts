import { stepsOf } from "../../core/directions";
import { FLOOR, type Point, pointOf, WALL } from "../../core/grid";
import { isLevel, type Level, type LevelEvent, type State } from "../../game/level/level";
import { floorCountOf, floorNumberOf, tileBelow } from "../../game/level/mechanics/floors";
import { isCaught } from "../../game/level/mechanics/minotaur";
import { startStateOf } from "../../game/level/step";
import type { WrongTurn } from "../../game/play/debrief";
import type { MazeGame } from "../../game/play/maze-game";
import type { Hint } from "../../game/play/guide";
import { Lantern } from "../../game/play/lantern";
import { TrailMark } from "../../game/play/trail";
import type { SceneryName } from "../look/sceneries";
import { type Board, type Entity, entityOn, type FootprintKind } from "../view/board";
import { entitiesOf, groundOf } from "../view/level-entities";
import { challengeScenery } from "./scenery";

export interface PlayOverlays {
  readonly hint: Hint | undefined;
  readonly ghost: State | undefined;
}

const FOOTPRINTS: Record<number, FootprintKind> = {
  [TrailMark.TRAIL]: "trail",
  [TrailMark.ABANDONED]: "abandoned",
};

/** A game under way. */
export function playBoard(
  { challenge, level, walk, fieldOfView }: MazeGame,
  { hint, ghost }: PlayOverlays,
): Board {
  const { state, events, trail } = walk;
  const lantern = fieldOfView instanceof Lantern ? fieldOfView : undefined;
  const fixedParts = fixedPartsOf(level, state, challengeScenery(challenge), lantern?.found);
  const ghosts = ghost ? [{ ...entityOn(level, "ghost", ghost.tile), id: "ghost" }] : [];
  const minotaurs = state.minotaurs.map((tile, which) => ({
    ...entityOn(level, "minotaur", tile),
    id: `minotaur ${which}`,
    path: state.minotaurs.length === 1 ? pathOf(level, events, ["minotaur"]) : undefined,
  }));
  const hasJumped = events.some(({ kind }) => kind === "portal" || kind === "stairs" || kind === "fall");
  return {
    ...fixedParts,
    player: {
      ...entityOn(level, isCaught(state) ? "caught" : "player", state.tile),
      id: "player",
      path: hasJumped ? undefined : pathOf(level, events, ["walk", "slide"]),
    },
    entities: [...shadowsOf(level, state), ...ghosts, ...fixedParts.entities, ...minotaurs],
    footprintAt: (tile) => FOOTPRINTS[trail.marks[tile]],
    trail: trail.tiles,
    hintAt: hint?.directionAt,
    route: hint?.tiles,
    sight: fieldOfView?.sight,
    lantern: lantern?.radius,
    isDimmed:
      floorCountOf(level) > 1
        ? (tile) => floorNumberOf(level, tile) !== floorNumberOf(level, state.tile)
        : undefined,
  };
}

/** A finished walk over the shortest route, with the costliest wrong turn picked out. */
export function debriefBoard(
  { challenge, level, walk, guide }: MazeGame,
  turn: WrongTurn | undefined,
): Board {
  const { footsteps, tiles, marks } = walk.trail;
  // Of several shortest routes, the one to show is the player's own, if they took one or none is known.
  const isShortestWalk = walk.steps === guide.par || !guide.isParProven;
  const isShortestTrail = level.mechanics.length === 0 && tiles.length === guide.par + 1;
  const shortest = isShortestWalk ? footsteps : isShortestTrail ? tiles : guide.shortestRoute;
  const layers: [Iterable<number>, FootprintKind][] = [
    [footsteps, "abandoned"],
    [shortest, "route"],
    [Array.from(shortest).filter((tile) => marks[tile] !== TrailMark.NONE), "trail"],
    [turn?.tiles.slice(1, -1) ?? [], "wrong"],
  ];
  // A walk can be millions of tiles long, so each tile gets one byte: the number of its top layer.
  const topLayers = new Uint8Array(level.tiles.length);
  layers.forEach(([covered], layer) => {
    for (const tile of covered) topLayers[tile] = layer + 1;
  });
  return {
    ...fixedPartsOf(level, startStateOf(level), challengeScenery(challenge)),
    player: entityOn(level, "player", walk.position),
    footprintAt: (tile) => layers[topLayers[tile] - 1]?.[1],
    trail: tiles,
    route: shortest,
  };
}

/** A level before the first move. Of a dark one, only what the lantern lights is given away. */
export function previewBoard(level: Level, scenery: SceneryName): Board {
  const state = startStateOf(level);
  const fixedParts = fixedPartsOf(level, state, scenery);
  const lantern = level.lantern ? new Lantern(level, level.lantern) : undefined;
  lantern?.lookFrom(state.tile);
  return {
    ...fixedParts,
    player: entityOn(level, "player", state.tile),
    entities: [...fixedParts.entities, ...state.minotaurs.map((tile) => entityOn(level, "minotaur", tile))],
    sight: lantern?.sight,
    lantern: lantern?.radius,
  };
}

/** The ground and the entities that stand still, less those on the tiles in `gone`. */
function fixedPartsOf(
  level: Level,
  state: State,
  scenery: SceneryName,
  gone?: ReadonlySet<number>,
): Pick<Board, "grid" | "scenery" | "entities" | "groundAt" | "isOverWall"> {
  const entities = entitiesOf(level, state, gone);
  if (!isLevel(level)) return { grid: level, scenery, entities };
  // Wall that touches no floor is left undrawn, to show a level's outline. A generated or dark level stays a full rectangle.
  const hasOutline = level.lantern === undefined && level.code === undefined;
  const around = stepsOf(level);
  return {
    grid: level,
    scenery,
    entities,
    groundAt(tile) {
      const isOutside =
        level.tiles[tile] === WALL && around.every((side) => level.tiles[tile + side] !== FLOOR);
      return isOutside && hasOutline ? "gap" : groundOf(level, state, tile);
    },
    isOverWall: (tile) => level.symbols[tileBelow(level, tile) ?? -1] === "#",
  };
}

/** Where the player is, marked on each of the other floors. */
function shadowsOf(level: Level, { tile }: State): Entity[] {
  const lowest = tile - floorNumberOf(level, tile) * level.floorSpacing;
  return Array.from({ length: floorCountOf(level) }, (_, floor) => lowest + floor * level.floorSpacing)
    .filter((spot) => spot !== tile && level.tiles[spot] === FLOOR)
    .map((spot) => entityOn(level, "shadow", spot));
}

function pathOf(
  level: Level,
  events: readonly LevelEvent[],
  kinds: LevelEvent["kind"][],
): Point[] | undefined {
  const path = events.filter(({ kind }) => kinds.includes(kind)).map(({ tile }) => pointOf(level, tile));
  return path.length > 1 ? path : undefined;
}
