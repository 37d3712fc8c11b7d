import { tileAt, WALL } from "../../core/grid";
import { goalsOf } from "../../core/maze";
import { type Racer, Visit } from "../../game/watch/racer";
import type { Show } from "../../game/watch/show";
import type { Tape } from "../../game/watch/tape";
import { CarveState } from "../../generate/carving";
import type { TileLooks } from "../draw/camera";
import type { Theme } from "../look/theme";

export function carvingLooks({ maze }: Show, { states, head }: Tape, theme: Theme): TileLooks {
  const { looks } = theme;
  const wallAt = theme.wallsOf(maze);
  const byState = {
    [CarveState.FLOOR]: looks.floor,
    [CarveState.ACTIVE]: looks.trail,
    [CarveState.FRONTIER]: looks.frontier,
  };
  return (tile, x, y) => {
    if (tile === head) return looks.player;
    return states[tile] === CarveState.WALL ? wallAt(x, y) : byState[states[tile] as keyof typeof byState];
  };
}

export function searchLooks(show: Show, racer: Racer, theme: Theme): TileLooks {
  const { maze } = show;
  const { looks } = theme;
  const { states } = racer.tape;
  const wallAt = theme.wallsOf(maze);
  const start = tileAt(maze, ...maze.start);
  const exits = new Set(goalsOf(maze).map((goal) => tileAt(maze, ...goal)));
  const hasFinished = show.hasFinished(racer);
  const head = hasFinished ? undefined : racer.tape.head;
  const byVisit = { [Visit.NONE]: looks.floor, [Visit.OPEN]: looks.frontier, [Visit.CLOSED]: looks.closed };
  return (tile, x, y) => {
    if (maze.tiles[tile] === WALL) return wallAt(x, y);
    if (tile === head) return looks.player;
    if (tile === start) return looks.start;
    if (exits.has(tile)) return looks.exit;
    return hasFinished && racer.route.has(tile) ? looks.route : byVisit[states[tile] as keyof typeof byVisit];
  };
}
