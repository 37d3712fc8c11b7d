import { tileAt, WALL } from "../../core/grid";
import type { WrongTurn } from "../../game/play/debrief";
import { Sight } from "../../game/play/fog";
import type { Game } from "../../game/play/game";
import { Mark } from "../../game/play/walk";
import type { Picture } from "../draw/overview";
import type { Look, Theme } from "../look/theme";

export interface Layers {
  readonly showsRoute: boolean;
  readonly ghost: number | undefined;
  /** The board shows the exit and the route through fog, as beacons. The map shows nothing unseen. */
  readonly isMap: boolean;
}

/** A game under way. */
export function playPicture(game: Game, theme: Theme, { showsRoute, ghost, isMap }: Layers): Picture {
  const { challenge, walk, guide, fog } = game;
  const { maze } = challenge;
  const { looks } = theme;
  const { position, marks } = walk;
  const hints = [looks.hintUp, looks.hintRight, looks.hintDown, looks.hintLeft];
  const wallAt = theme.wallsOf(maze);

  function lookAt(tile: number, x: number, y: number): Look {
    const sight = fog ? fog.sight[tile] : Sight.IN_VIEW;
    if (sight === Sight.UNSEEN && (isMap || maze.tiles[tile] === WALL)) return looks.unseen;
    if (maze.tiles[tile] === WALL) return sight === Sight.IN_VIEW ? wallAt(x, y) : looks.dimWall;
    if (tile === position) return looks.player;
    if (game.isExit(tile)) return looks.exit;
    if (showsRoute && guide.contains(tile) && tile !== ghost) return hints[guide.directionAt(tile)];
    if (sight === Sight.UNSEEN) return looks.unseen;
    if (tile === ghost) return looks.ghost;
    if (marks[tile] !== Mark.NONE) return marks[tile] === Mark.TRAIL ? looks.trail : looks.abandoned;
    return fog && sight === Sight.IN_VIEW ? looks.lit : looks.floor;
  }

  const exit = tileAt(maze, ...maze.goal);
  const landmarks: Picture["landmarks"] = [
    [walk.trail, looks.trail],
    [showsRoute && !fog ? guide.tiles : [], looks.route],
    [fog?.sight[exit] === Sight.UNSEEN ? [] : [exit], looks.exit],
    [[position], looks.player],
  ];
  return { grid: maze, looks: lookAt, landmarks };
}

/** A finished walk over the shortest route, with the costliest wrong turn picked out. */
export function debriefPicture(game: Game, turn: WrongTurn | undefined): (theme: Theme) => Picture {
  const { challenge, walk, guide } = game;
  const { maze } = challenge;
  const footsteps = walk.footsteps();
  // Of several shortest routes, the one to show is the player's own, if they took one.
  const shortest = walk.trail.length === guide.shortestRoute.length ? walk.trail : guide.shortestRoute;
  const onShortest = new Set(shortest);
  const layers = [
    [footsteps, "abandoned"],
    [shortest, "route"],
    [footsteps.filter((tile) => onShortest.has(tile)), "trail"],
    [turn?.tiles.slice(1, -1) ?? [], "wrong"],
    [[walk.position], "player"],
  ] as const;
  const topLayer = new Int8Array(maze.tiles.length).fill(-1);
  layers.forEach(([tiles], layer) => tiles.forEach((tile) => (topLayer[tile] = layer)));

  return (theme) => {
    const landmarks = layers.map(([tiles, sprite]) => [tiles, theme.looks[sprite]] as const);
    const wallAt = theme.wallsOf(maze);
    const looks = (tile: number, x: number, y: number): Look => {
      if (maze.tiles[tile] === WALL) return wallAt(x, y);
      return topLayer[tile] < 0 ? theme.looks.floor : landmarks[topLayer[tile]][1];
    };
    return { grid: maze, looks, landmarks };
  };
}
