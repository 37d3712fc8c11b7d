import { tileAt, WALL } from "../../core/grid";
import { goalTilesOf } from "../../core/maze";
import { type Racer, Visit } from "../../game/watch/racer";
import type { Show } from "../../game/watch/show";
import type { Tape } from "../../game/watch/tape";
import { CarveState } from "../../generate/carving/carving";
import type { TileLooks } from "../draw/camera";
import type { Look, Theme } from "../look/theme";

export function carvingLooks({ states, head }: Tape, { looks, wall }: Theme): TileLooks {
  const byState: Record<number, Look> = {
    [CarveState.WALL]: wall,
    [CarveState.FLOOR]: looks.floor,
    [CarveState.ACTIVE]: looks.trail,
    [CarveState.FRONTIER]: looks.frontier,
  };
  return (tile) => (tile === head ? looks.player : byState[states[tile]]);
}

export function searchLooks(show: Show, racer: Racer, { looks, wall }: Theme): TileLooks {
  const { maze } = show;
  const { states } = racer.tape;
  const start = tileAt(maze, ...maze.start);
  const exits = new Set(goalTilesOf(maze));
  const hasFinished = show.hasFinished(racer);
  const head = hasFinished ? undefined : racer.tape.head;
  const byVisit: Record<number, Look> = {
    [Visit.NONE]: looks.floor,
    [Visit.OPEN]: looks.frontier,
    [Visit.CLOSED]: looks.closed,
  };
  return (tile) => {
    if (maze.tiles[tile] === WALL) return wall;
    if (tile === head) return looks.player;
    if (tile === start) return looks.start;
    if (exits.has(tile)) return looks.exit;
    return hasFinished && racer.route.has(tile) ? looks.route : byVisit[states[tile]];
  };
}
