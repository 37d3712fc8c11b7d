import { sideStepsOf, stepsOf } from "../../../core/directions";
import { unvisitedTiles } from "../../../core/flood-fill";
import { contains, FLOOR, isFloor, type Point, pointOf, tileAt } from "../../../core/grid";
import { sidesOf } from "./box";
import { distanceBetween, type Places } from "./ends";
import { type FloorPlan, floorPlanOf, roomAlongMiddles, STRAIGHT } from "./floor-plan";
import { meanPointOf, quantileOf, samplesOf, sumOf } from "./numbers";
import { type Piece, piecesOf } from "./pieces";
import type { Sheet } from "./sheet";
import { gridFrom } from "./tiles";

/** A gap with the first share of a corridor's room is surely a passage. One with less than the second is a crack in a wall. */
export const PASSAGES = [0.6, 0.36];
/** An outline with more gaps than this is not an outer wall. */
const MOST_DOORS = 6;

/** The floor inside a traced maze. */
export type Floor = FloorPlan & Places;

/** Gives nothing unless the sheet looks like a maze: many even walls, inside an outer wall with few doors. */
export function floorOf(sheet: Sheet): Floor | undefined {
  const { wall, corridor, crisp, shadowed, steady, walls, box } = sheet;
  const isIntricate =
    sumOf(walls, ({ outline }) => outline) > 5.2 * sumOf(sidesOf(box)) &&
    sidesOf(box)[0] > Math.max(50, 2 * corridor + 7 * wall);
  if (corridor < (crisp ? 2 : shadowed ? 10 : 5) || !steady || !isIntricate) return undefined;
  const plan = floorPlanOf(sheet);
  const { grid, inside } = plan;
  if (hasBlankSpace(plan)) return undefined;
  const passable = { ...grid, tiles: passableOf(plan, PASSAGES[1]) };
  const pieces = piecesOf(passable, 1, sideStepsOf(grid));
  const largest = pieces.reduce((most, { tiles }) => Math.max(most, tiles.length), 0);
  const doors = doorsOf(plan, pieces, largest);
  // The negative of a maze with thick walls has a door wherever a wall meets the outer one.
  const mostDoors = 2 * wall > corridor ? 2 : MOST_DOORS;
  if (doors.length > mostDoors || !doors.every((door) => facesOutside(plan, door))) return undefined;
  const near = (5 * plan.usualRoom) / STRAIGHT;
  if (doors.some((door) => isBesideLongBlot(sheet, plan, door, near))) return undefined;
  const placeOf = (pixel: Point): Point | undefined => {
    const place = plan.tileUnder(pixel);
    if (contains(grid, ...place) && inside[tileAt(grid, ...place)])
      return isFloor(grid, ...place) ? place : undefined;
    const nearby = doors.filter((door) => distanceBetween(door, place) < near);
    return nearby.length === 1 ? nearby[0] : undefined;
  };
  // A second door may lead to floor that is cut off.
  const isWhole = largest > 0.9 * sumOf(pieces, ({ tiles }) => tiles.length);
  const centreRoom = (): Point | undefined => (isWhole ? centreRoomOf(plan) : undefined);
  return { ...plan, doors, near, placeOf, centreRoom };
}

/** An outline that holds wide blank spaces is a frame or the edge of the page, and would let a route go round the maze. */
function hasBlankSpace({ inside, room, usualRoom }: FloorPlan): boolean {
  const tiles = samplesOf(inside.length, 2000).filter((tile) => inside[tile]);
  return quantileOf(tiles, 0.92, (tile) => room[tile]) > 2.5 * usualRoom;
}

/** 1 for each tile inside the maze that has at least `passage` of the usual room. */
export function passableOf({ inside, room, usualRoom }: FloorPlan, passage: number): Uint8Array {
  const least = Math.max(1, passage * usualRoom - 1);
  return inside.map((isInside, tile) => isInside & Number(room[tile] >= least));
}

/** Whether the floor goes right round some wall. A wide room counts too, as a lost wall leaves one, but the central room does not. */
export function hasLoops(floor: Floor): boolean {
  const { grid, room } = floor;
  const passable = passableOf(floor, PASSAGES[1]);
  const widest = 1.6 * junctionRoomOf(floor);
  const isIsland = (tile: number): boolean => !passable[tile] || room[tile] > widest;
  const islands = gridFrom(grid.width, grid.height, (x, y) => Number(isIsland(tileAt(grid, x, y))));
  const centre = floor.centreRoom();
  // The outer wall and all that is outside it make one piece.
  return piecesOf(islands, 1).length > (centre && isIsland(tileAt(grid, ...centre)) ? 2 : 1);
}

/** A door is the roomiest tile of each stretch where a sizeable piece of floor meets the outline. */
function doorsOf({ grid, inside, room, usualRoom }: FloorPlan, pieces: Piece[], largest: number): Point[] {
  const isOnOutline = (tile: number): boolean =>
    !(inside[tile - 1] && inside[tile + 1] && inside[tile - grid.stride] && inside[tile + grid.stride]);
  const borders = new Uint8Array(inside.length);
  for (const { tiles } of pieces) {
    const border = tiles.filter(isOnOutline);
    // The hollows in a maze's outline are floor too, but they are all border and no depth.
    const least = Math.max(largest / 50, (4 * border.length * usualRoom) / STRAIGHT);
    if (tiles.length >= Math.min(largest, least)) for (const tile of border) borders[tile] = 1;
  }
  return piecesOf({ ...grid, tiles: borders }, 1)
    .map(({ tiles }) => tiles.reduce((best, tile) => (room[tile] > room[best] ? tile : best)))
    .sort((one, other) => one - other)
    .map((tile) => pointOf(grid, tile));
}

/** A long line that was set aside, just beyond a door, may be the true outer wall. */
function isBesideLongBlot(sheet: Sheet, plan: FloorPlan, door: Point, near: number): boolean {
  const isNear = (pixel: number): boolean =>
    distanceBetween(plan.tileUnder(pointOf(sheet, pixel)), door) < near;
  return sheet.blots.some((blot) => 2 * sidesOf(blot)[1] > sidesOf(sheet.box)[1] && blot.tiles.some(isNear));
}

/** Whether a straight line leads from a door out of the picture. If none does, the outline has sunk into the maze. */
function facesOutside({ grid }: FloorPlan, door: Point): boolean {
  return stepsOf(grid).some((step) => {
    let tile = tileAt(grid, ...door);
    while (grid.tiles[tile] === FLOOR) tile += step;
    return !contains(grid, ...pointOf(grid, tile));
  });
}

function junctionRoomOf(plan: FloorPlan): number {
  return roomAlongMiddles(plan, 2 * plan.usualRoom, 0.9);
}

/** The middle of the room at the centre of the maze, if there is one that is wider than the junctions. */
function centreRoomOf(plan: FloorPlan): Point | undefined {
  const points = Array.from(unvisitedTiles(plan.inside), (tile) => pointOf(plan.grid, tile));
  const centre = meanPointOf(points);
  const roomAt = (point: Point): number => plan.room[tileAt(plan.grid, ...point)];
  const [best] = points
    .filter((point) => STRAIGHT * distanceBetween(point, centre) < roomAt(point))
    .sort((one, other) => roomAt(other) - roomAt(one));
  const isCentred = best && 2 * STRAIGHT * distanceBetween(best, centre) < roomAt(best);
  return isCentred && roomAt(best) > 1.08 * junctionRoomOf(plan) ? best : undefined;
}
