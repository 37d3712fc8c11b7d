import { floodFill, unvisitedTiles } from "../../../core/flood-fill";
import { columnOf, rowOf, tileAt } from "../../../core/grid";
import { distanceBetween, type Plan, STRAIGHT } from "./room";

/** A gap with less than this share of a corridor's room is a crack in a wall. */
export const NARROWEST_PASSAGE = 0.36;
/** A gap with this share is surely a passage. */
export const SURE_PASSAGE = 0.6;
/** In corridors. A tighter outline is tried where something beside the maze makes doors of its own. */
const WIDEST_DOORS = [3.6, 1.8];

/** The floor inside a traced maze. */
export interface Floor {
  readonly plan: Plan;
  readonly inside: Uint8Array;
  readonly doors: number[];
  /** The share of the floor that is in its largest piece. */
  readonly joined: number;
}

/** Tries the loosest outline and the narrowest passages first, and tightens both while there are too many doors. */
export function floorOf(plan: Plan): Floor {
  let best: Floor | undefined;
  for (const widestDoor of WIDEST_DOORS) {
    const inside = plan.insideOf(widestDoor);
    for (const passage of [NARROWEST_PASSAGE, SURE_PASSAGE]) {
      const floor = { plan, inside, ...doorsOf(plan, inside, passage) };
      if (!best || (floor.doors.length >= 2 && floor.doors.length < best.doors.length)) best = floor;
      if (best.doors.length <= 2) return best;
    }
  }
  return best!;
}

/** 1 for each tile inside the maze that has at least `passage` of the usual room. */
export function passableOf({ room, usualRoom }: Plan, inside: Uint8Array, passage: number): Uint8Array {
  // The room at a tile is half a tile more than the space beside its centre, and may be half a tile less.
  const least = Math.max(1, passage * usualRoom - 1);
  return inside.map((isInside, tile) => isInside & Number(room[tile] >= least));
}

/** A door is the roomiest tile of each stretch where a sizeable piece of floor meets the outline. */
function doorsOf(plan: Plan, inside: Uint8Array, passage: number): Pick<Floor, "doors" | "joined"> {
  const { grid, room, usualRoom } = plan;
  const sides = [1, -1, grid.stride, -grid.stride];
  const unvisited = passableOf(plan, inside, passage);
  const pieces = Array.from(unvisitedTiles(unvisited), (first) => {
    const border: number[] = [];
    const { size } = floodFill(unvisited, sides, [first], (tile) => {
      if (!(inside[tile - 1] & inside[tile + 1] & inside[tile - grid.stride] & inside[tile + grid.stride]))
        border.push(tile);
    });
    return { size, border };
  });
  const largest = pieces.reduce((most, { size }) => Math.max(most, size), 0);
  const all = pieces.reduce((sum, { size }) => sum + size, 0);
  // The hollows in a maze's outline are floor too, but they are all border and no depth.
  const isSizeable = ({ size, border }: (typeof pieces)[0]): boolean =>
    size === largest || size > Math.max(largest / 50, (4 * border.length * usualRoom) / STRAIGHT);
  const borders = new Uint8Array(inside.length);
  for (const tile of pieces.filter(isSizeable).flatMap(({ border }) => border)) borders[tile] = 1;
  const around = [...sides, ...[1, -1].flatMap((side) => [side + grid.stride, side - grid.stride])];
  const doors = Array.from(unvisitedTiles(borders), (door) => {
    floodFill(borders, around, [door], (tile) => (door = room[tile] > room[door] ? tile : door));
    return door;
  });
  return { doors: doors.sort((one, other) => one - other), joined: largest / all };
}

/** The middle of the room at the centre of the maze, if there is one that is wider than a corridor. */
export function centreRoomOf({ plan, inside }: Floor): number | undefined {
  const { grid, room, usualRoom } = plan;
  let [count, sumX, sumY] = [0, 0, 0];
  for (const tile of unvisitedTiles(inside)) {
    count++;
    sumX += columnOf(grid, tile);
    sumY += rowOf(grid, tile);
  }
  const centre = tileAt(grid, Math.round(sumX / count), Math.round(sumY / count));
  let best = centre;
  floodFill(grid.tiles.slice(), [1, -1, grid.stride, -grid.stride], [centre], (tile) => {
    if (room[tile] > room[best] && distanceBetween(grid, tile, centre) < room[tile]) best = tile;
  });
  return room[best] >= 1.2 * usualRoom ? best : undefined;
}
