import { DX, DY, LEFT, UP } from "../../core/directions";
import type { Scenery } from "../look/sceneries";
import type { Theme } from "../look/theme";
import { type Colour, mix, shade } from "../terminal/colour";
import { type Board, isOneWay } from "./board";

/** The trail fades over this many steps, and then stays as it is. */
const FADING_STEPS = 48;

/** The colours of a board's floor and of what lies on it, which are the same from above and from inside. */
export class FloorColours {
  /** The age in steps of each of the trail's newest tiles. */
  private readonly ages = new Map<number, number>();
  private readonly plans = new Map<number, Colour>();

  constructor(
    private readonly board: Board,
    readonly theme: Theme,
    private readonly scenery: Scenery,
  ) {
    const { trail = [], plans = [] } = board;
    for (let age = Math.min(trail.length, FADING_STEPS) - 1; age >= 0; age--) {
      this.ages.set(trail[trail.length - 1 - age], age);
    }
    for (const { sprite, tiles } of plans) {
      for (const tile of Array.from(tiles)) this.plans.set(tile, theme.colourOf(sprite));
    }
  }

  colourAt(tile: number): Colour {
    const { board, theme, scenery } = this;
    const ground = board.groundAt?.(tile);
    let colour = scenery.floor;
    if (isOneWay(ground)) colour = mix(colour, theme.palette.oneWay, 0.14);
    else if (ground === "gap") colour = scenery.backdrop;
    else if (ground) colour = mix(colour, theme.colourOf(ground), 0.75);
    else if (board.isOverWall?.(tile))
      colour = mix(colour, theme.isTrueColour ? scenery.wall : theme.palette.faint, 0.27);
    return colour;
  }

  /** From inside, a monster's plan tints the floor. From above a tint would pass for a wall, so it is dotted. */
  tintedColourAt(tile: number): Colour {
    const [colour, plan] = [this.colourAt(tile), this.plans.get(tile)];
    return plan === undefined ? colour : mix(colour, plan, 0.36);
  }

  /** The colour of the trail, or of another footprint; undefined where there is none. */
  footprintColourAt(tile: number): Colour | undefined {
    const { board, theme } = this;
    const footprint = board.footprintAt?.(tile);
    // Dots cover little of the floor, so they need more brightness than a whole tile.
    if (footprint === "abandoned") return mix(theme.colourOf(footprint), theme.palette.abandoned, 0.6);
    if (footprint !== "trail") return footprint && theme.colourOf(footprint);
    const freshness =
      board.trail && !board.isStill ? 1 - (this.ages.get(tile) ?? FADING_STEPS) / FADING_STEPS : 1;
    const { oldTrail, trailBackground } = theme.palette;
    return theme.isTrueColour
      ? mix(oldTrail, trailBackground, freshness)
      : shade(trailBackground, 0.7 + 0.3 * freshness);
  }

  /**
   * Whether the footprint on a tile runs on to one side. This gives each its shape: the trail is a line, the
   * missed route is dashed, and the others are separate marks. Two stretches of trail side by side are not joined.
   */
  runsOn(tile: number, side: number): boolean {
    const { board, ages } = this;
    const neighbour = tile + DX[side] + DY[side] * board.grid.stride;
    const footprint = board.footprintAt?.(tile);
    if (footprint !== board.footprintAt?.(neighbour)) return false;
    if (footprint !== "trail") return footprint === "route" && (side === UP || side === LEFT);
    const [age, otherAge] = [ages.get(tile), ages.get(neighbour)];
    return age === undefined || otherAge === undefined || Math.abs(age - otherAge) === 1;
  }
}
