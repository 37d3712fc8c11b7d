import { DOWN, LEFT, RIGHT, SIDES, UP } from "../../../core/directions";
import type { Pixels } from "../../draw/pixels";
import { CLEAR, type Image, imageOf, sampleOf } from "../../look/images";
import type { Scenery } from "../../look/sceneries";
import type { Theme } from "../../look/theme";
import { type Colour, mix, shade } from "../../terminal/colour";
import { type Board, HINT_ARROWS, isOneWay } from "../board";
import { FloorColours } from "../floor-colours";
import { hazeAt, tileContaining, type Raycast } from "./raycast";

/** Half the width of the trail, in tiles. */
const RIBBON = 0.07;
const JOINT = 0.03;
/** Beyond this depth the joints between flagstones would only flicker. */
const JOINTS_DEPTH = 4;

/** What lies on one tile of floor. */
interface Paving {
  readonly colour: Colour;
  readonly footprint: Colour | undefined;
  /** Whether the footprint runs on in each direction. */
  readonly runsOn: boolean[];
  /** The hint's arrow, or the markings of special ground. */
  readonly marking: Image | undefined;
}

/** Paints the floor below the walls, by finding the spot in the maze that each pixel looks at. */
export function paintPaving(
  pixels: Pixels,
  { board, eye, hits }: Raycast,
  theme: Theme,
  scenery: Scenery,
  haze: Colour,
): void {
  const floor = new FloorColours(board, theme, { ...scenery, floor: scenery.paving });
  const pavings = new Map<number, Paving>();
  for (let row = eye.horizon; row < pixels.height; row++) {
    const depth = eye.floorDepthAt(row);
    const haziness = hazeAt(board, depth);
    let [lastTile, paving] = [-1, undefined as Paving | undefined];
    for (let column = 0; column < pixels.width; column++) {
      const hit = hits[column];
      if (row + 1 <= hit.foot) continue;
      const reach = Math.min(depth, hit.depth - 0.001);
      const x = eye.x + hit.dx * reach;
      const y = eye.y + hit.dy * reach;
      const tile = tileContaining(board.grid, x, y);
      if (tile !== lastTile) {
        paving = pavings.get(tile) ?? pavingOf(board, floor, theme, tile);
        pavings.set((lastTile = tile), paving);
      }
      const colour = colourOn(paving!, x - Math.floor(x), y - Math.floor(y), depth < JOINTS_DEPTH);
      pixels.colours[row * pixels.width + column] = mix(colour, haze, haziness);
    }
  }
}

function pavingOf(board: Board, floor: FloorColours, theme: Theme, tile: number): Paving {
  const { stride } = board.grid;
  const ground = board.groundAt?.(tile);
  const hint = board.hintAt?.(tile);
  const sprite = hint !== undefined && !isOneWay(ground) ? HINT_ARROWS[hint] : ground;
  const isDarkSquare = ((tile % stride) + Math.floor(tile / stride)) % 2 === 1;
  return {
    colour: shade(floor.tintedColourAt(tile), isDarkSquare ? 0.86 : 1),
    footprint: floor.footprintColourAt(tile),
    runsOn: SIDES.map((side) => floor.runsOn(tile, side)),
    marking: sprite && sprite !== "gap" ? imageOf(theme, sprite, 32) : undefined,
  };
}

function colourOn(
  { colour, footprint, runsOn, marking }: Paving,
  x: number,
  y: number,
  hasJoints: boolean,
): Colour {
  const mark = marking ? sampleOf(marking, x, y) : CLEAR;
  if (mark !== CLEAR) return mark;
  if (footprint !== undefined) {
    const isOnUpright = Math.abs(x - 0.5) < RIBBON;
    const isOnLevel = Math.abs(y - 0.5) < RIBBON;
    if (isOnUpright && (isOnLevel || runsOn[y < 0.5 ? UP : DOWN])) return footprint;
    if (isOnLevel && runsOn[x < 0.5 ? LEFT : RIGHT]) return footprint;
  }
  return hasJoints && (x < JOINT || y < JOINT) ? shade(colour, 0.72) : colour;
}
