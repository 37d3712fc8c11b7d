import { type Grid, pointOf } from "../../core/grid";
import { goalsOf, type Maze } from "../../core/maze";
import type { WrongTurn } from "../../game/play/debrief";
import type { Game } from "../../game/play/game";
import { Mark } from "../../game/play/walk";
import type { Board, Footprint, Thing } from "../view/board";

export interface Layers {
  readonly showsRoute: boolean;
  readonly ghost: number | undefined;
}

const FOOTPRINTS: Record<number, Footprint> = { [Mark.TRAIL]: "trail", [Mark.ABANDONED]: "abandoned" };

/** A game under way. */
export function playBoard(
  { challenge: { maze }, walk, guide, fog }: Game,
  { showsRoute, ghost }: Layers,
): Board {
  return {
    grid: maze,
    player: walker(maze, "player", walk.position),
    things: [...(ghost === undefined ? [] : [walker(maze, "ghost", ghost)]), ...exitsOf(maze)],
    footprintAt: (tile) => FOOTPRINTS[walk.marks[tile]],
    trail: walk.trail,
    hintAt: showsRoute
      ? (tile) => (guide.contains(tile) && guide.distances[tile] > 0 ? guide.directionAt(tile) : undefined)
      : undefined,
    route: showsRoute ? guide.tiles : undefined,
    sight: fog?.sight,
  };
}

/** A finished walk over the shortest route, with the costliest wrong turn picked out. */
export function debriefBoard({ challenge: { maze }, walk, guide }: Game, turn: WrongTurn | undefined): Board {
  const footsteps = walk.footsteps();
  // Of several shortest routes, the one to show is the player's own, if they took one.
  const shortest = walk.trail.length === guide.shortestRoute.length ? walk.trail : guide.shortestRoute;
  const footprints = new Map<number, Footprint>(footsteps.map((tile) => [tile, "abandoned"]));
  for (const tile of shortest) footprints.set(tile, footprints.has(tile) ? "trail" : "route");
  for (const tile of turn?.tiles.slice(1, -1) ?? []) footprints.set(tile, "wrong");
  return {
    grid: maze,
    player: walker(maze, "player", walk.position),
    things: [],
    footprintAt: (tile) => footprints.get(tile),
    trail: walk.trail,
    route: shortest,
  };
}

function walker(grid: Grid, sprite: "player" | "ghost", tile: number): Thing {
  const [x, y] = pointOf(grid, tile);
  return { sprite, id: sprite, x, y };
}

function exitsOf(maze: Maze): Thing[] {
  return goalsOf(maze).map(([x, y]) => ({ sprite: "exit", x, y }));
}
