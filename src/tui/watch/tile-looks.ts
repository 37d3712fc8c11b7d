import { costAt, tileAt, WALL } from "../../core/grid";
import { goalTilesOf, type Maze } from "../../core/maze";
import { SHADE_COUNT, shadesOf } from "../../formats/shades";
import type { CarvingRecording } from "../../game/watch/carving-recording";
import type { Race } from "../../game/watch/race";
import type { SearchRecording, Visit } from "../../game/watch/search-recording";
import { CarveState } from "../../generate/carving/carving";
import { Priority } from "../look/sprites";
import type { Look, Theme } from "../look/theme";
import { BLACK, brightnessOf, type Colour, gradientAt, mix, WHITE } from "../terminal/colour";
import { shortCostText } from "./numbers";

export type LookOfTile = (tile: number) => Look;

/** In true colour, closed tiles lighten in this many bands, which show the order of the search. */
const CLOSED_BANDS = 12;
const LIGHT_PER_BAND = 0.04;
const RAINBOW = [0xff5f66, 0xffb040, 0xe8e858, 0x50d878, 0x40c8e8, 0x6888ff, 0xd078f8, 0xff5f66];
const SET_LETTERS = "abcdefghijklmnopqrstuvwxyzABCDFGHIJKLMNOPQRTUVWXYZ";
/** The golden angle, as a share of a turn. Hues that far apart never repeat, and neighbours differ clearly. */
const GOLDEN_ANGLE = 0.381966;

/** The walls are grey here, because colour is kept for what the algorithms do. */
export function wallLook(theme: Theme): Look {
  const { dimWall, faint } = theme.palette;
  return theme.isPainted ? theme.block(mix(dimWall, faint, 0.55)) : theme.wall;
}

/**
 * The colour of floor in a shade from 1, which is plain, to `SHADE_COUNT`, the deepest mud.
 * Even plain floor differs from the background, to show where a map with no outer wall ends.
 */
export function floorColour({ palette, isTrueColour }: Theme, shade: number): Colour {
  const plain = mix(palette.background, palette.bar, 0.7);
  // Among 256 colours the nearest to a faint brown is a grey, so there the mud starts stronger.
  const faintest = isTrueColour ? 0.3 : 0.8;
  return shade === 1 ? plain : mix(plain, palette.mud, faintest + ((1 - faintest) * shade) / SHADE_COUNT);
}

export function carvingLooks({ tape, sets }: CarvingRecording, theme: Theme): LookOfTile {
  const { states, step } = tape;
  const current = tape.latest?.tile;
  const byState: Record<number, Look> = {
    [CarveState.WALL]: sets && theme.isPainted ? theme.looks.dimWall : wallLook(theme),
    [CarveState.FLOOR]: makeFloorLook(theme, "unseen", 1, 0),
    [CarveState.ACTIVE]: theme.looks.trail,
    [CarveState.FRONTIER]: theme.looks.frontier,
  };
  const setLooks: Look[] = [];
  return (tile) => {
    if (tile === current) return theme.looks.player;
    if (!sets || states[tile] === CarveState.WALL) return byState[states[tile]];
    const set = sets.setAt(tile, step) % (SET_LETTERS.length * RAINBOW.length);
    return (setLooks[set] ??= setLook(set, theme));
  };
}

/** Each set has a colour, or a letter where there are no colours. */
export function setLook(set: number, theme: Theme): Look {
  const pair = theme.isPainted ? "  " : SET_LETTERS[set % SET_LETTERS.length].repeat(2);
  const colour = gradientAt(RAINBOW, (set * GOLDEN_ANGLE) % 1);
  const { confetti } = theme.palette;
  return { ...theme.look(pair, confetti[set % confetti.length], colour), priority: Priority.PATH };
}

/** Draws the tiles of a race. It keeps what stays the same from frame to frame. */
export class RaceLooks {
  private readonly maze: Maze;
  private readonly shades: Uint8Array | undefined;
  private readonly ends = new Map<number, Look>();
  private readonly wall: Look;
  private readonly routes = new Map<SearchRecording, Set<number>>();
  private readonly floors: Partial<Record<Visit | "route", Look[]>> = {};

  constructor(
    readonly race: Race,
    readonly theme: Theme,
  ) {
    this.maze = race.maze;
    this.shades = race.hasTerrain ? shadesOf(race.maze)?.ofTile : undefined;
    this.wall = wallLook(theme);
    for (const goal of goalTilesOf(race.maze)) this.ends.set(goal, theme.looks.exit);
    this.ends.set(tileAt(race.maze, ...race.maze.start), theme.looks.start);
    for (const search of race.searches) this.routes.set(search, new Set(search.solution.route));
  }

  /** A tile as a search now sees it, with any end or route on top. */
  lookOf(search: SearchRecording, tile: number): Look {
    if (search.hasFinished && this.routes.get(search)?.has(tile))
      return this.ends.get(tile) ?? this.floorLook("route", tile);
    if (tile === search.current) return this.theme.looks.player;
    return this.ends.get(tile) ?? this.wallOrFloorOf(search, tile);
  }

  /** A tile without any end or route on top. Floor is coloured by the list that it is on. */
  wallOrFloorOf(search: SearchRecording, tile: number): Look {
    if (this.maze.tiles[tile] === WALL) return this.wall;
    const visit = search.visitOf(tile);
    const hasBands = visit === "closed" && this.theme.isTrueColour;
    return this.floorLook(visit, tile, hasBands ? Math.floor(search.progressAt(tile) * CLOSED_BANDS) : 0);
  }

  /** A large tile has room for its f, with its cost or its state below. */
  largeLookOf(search: SearchRecording, tile: number): Look {
    const look = this.lookOf(search, tile);
    if (look === this.wall || this.ends.has(tile)) return look;
    const f = search.entry.algo === "dfs" ? undefined : search.openingOf(tile)?.f;
    const upper = f === undefined ? "" : shortCostText(f);
    const state = this.theme.isPainted ? "" : look.pair[0];
    const cost = this.mudAt(tile) === undefined ? state : `x${shortCostText(costAt(this.maze, tile))}`;
    const lower = cost.length <= 2 ? state + cost : cost;
    return { ...look, large: [upper.padStart(3).padEnd(4), lower.padStart(3).padEnd(4)] };
  }

  /** The colour of the mud on a tile, if it has any. */
  mudAt(tile: number): Colour | undefined {
    const shade = this.shades?.[tile] ?? 1;
    return shade > 1 ? floorColour(this.theme, shade) : undefined;
  }

  private floorLook(state: Visit | "route", tile: number, band = 0): Look {
    const shade = this.shades?.[tile] ?? 1;
    const looks = (this.floors[state] ??= []);
    return (looks[band * SHADE_COUNT + shade] ??= makeFloorLook(this.theme, state, shade, band));
  }
}

const SPRITE_OF_STATE = {
  unseen: "floor",
  open: "frontier",
  current: "player",
  closed: "closed",
  route: "route",
} as const;

/** How much of a tile's colour comes from the mud beneath it. */
const SHARE_OF_MUD = { unseen: 1, open: 0.3, current: 0, closed: 0.4, route: 0.3 };

/** Mud keeps its digit and some of its colour, whichever list the tile is on. */
function makeFloorLook(theme: Theme, state: Visit | "route", shade: number, band: number): Look {
  const { palette } = theme;
  const sprite = theme.looks[SPRITE_OF_STATE[state]];
  if (!theme.isPainted) return shade > 1 ? { ...sprite, pair: `${sprite.pair[0]}${shade}` } : sprite;
  const plain =
    state === "unseen" ? floorColour(theme, 1) : mix(sprite.pixel, palette.ice, band * LIGHT_PER_BAND);
  const colour = shade > 1 ? mix(plain, floorColour(theme, shade), SHARE_OF_MUD[state]) : plain;
  const ink = shade > 1 && state === "closed" ? mix(palette.accent, palette.text, 0.3) : inkOn(colour);
  return { ...theme.look(shade > 1 ? ` ${shade}` : sprite.pair, ink, colour), priority: sprite.priority };
}

/** An ink that can be read on a colour without standing out from it. */
export function inkOn(colour: Colour): Colour {
  return mix(colour, brightnessOf(colour) > 0.47 ? BLACK : WHITE, 0.72);
}

/** A tile with the cursor on it. A large tile keeps its numbers. */
export function withCursor(look: Look, theme: Theme): Look {
  return { ...theme.cursor, large: look.priority === Priority.WALL ? ["[##]", "[##]"] : look.large };
}
