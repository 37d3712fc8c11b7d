import { sideStepsOf, stepsOf } from "../../../core/directions";
import { unvisitedTiles } from "../../../core/flood-fill";
import { contains, FLOOR, type Point, pointOf, tileAt } from "../../../core/grid";
import { marginOf, sidesOf } from "./box";
import { distanceBetween, type Places } from "./ends";
import { distanceTransform, type FloorPlan, floorPlanOf, roomAlongMiddles, STRAIGHT } from "./floor-plan";
import { sumOf } from "./numbers";
import { type Piece, piecesOf } from "./pieces";
import type { Cluster, Sheet } from "./sheet";

/** A gap with the first share of a corridor's room is surely a passage. One with less than the second is a crack in a wall. */
export const PASSAGES = [0.6, 0.36];
/** In corridors. The tighter outline is for a maze that has something beside it which makes doors of its own. */
const WIDEST_DOORS = [4, 2];
/** An outline with more gaps than this is not an outer wall. */
const MOST_DOORS = 6;

/** The floor inside a traced maze. */
export type Floor = FloorPlan & Places;

/** The floor of the first cluster that looks like a maze: even walls, inside an outer wall with few doors. */
export function floorOf(sheet: Sheet): Floor | undefined {
  const { wall, corridor, crisp, steady, clusters } = sheet;
  if (corridor < (crisp ? 2 : 5) || !steady) return undefined;
  const isIntricate = (cluster: Cluster): boolean =>
    sumOf(cluster.walls.map(({ outline }) => outline)) > 5.2 * sumOf(sidesOf(cluster)) &&
    sidesOf(cluster)[0] > 2 * corridor + 7 * wall;
  let best: Floor | undefined;
  for (const cluster of clusters.filter(isIntricate)) {
    for (const widestDoor of WIDEST_DOORS) {
      const plan = floorPlanOf(sheet, cluster, widestDoor);
      for (const passage of PASSAGES.toReversed()) {
        const floor = withPlaces(plan, passage, wall);
        const { length } = floor.doors;
        if (length > MOST_DOORS || !floor.doors.every((door) => facesOutside(plan, door))) continue;
        // A stricter look may rule out a false door, but it may also miss a true one.
        if (length === 2 || (length < 2 && !best)) return floor;
        if (length > 2) best ??= floor;
      }
    }
  }
  return best;
}

/** Whether a straight line leads from a door out of the picture. If none does, the outline has sunk into the maze. */
function facesOutside({ grid }: FloorPlan, door: Point): boolean {
  return stepsOf(grid).some((step) => {
    let tile = tileAt(grid, ...door);
    while (grid.tiles[tile] === FLOOR) tile += step;
    return !contains(grid, ...pointOf(grid, tile));
  });
}

/** 1 for each tile inside the maze that has at least `passage` of the usual room. */
export function passableOf({ inside, room, usualRoom }: FloorPlan, passage: number): Uint8Array {
  const least = Math.max(1, passage * usualRoom - 1);
  return inside.map((isInside, tile) => isInside & Number(room[tile] >= least));
}

function withPlaces(plan: FloorPlan, passage: number, wall: number): Floor {
  const { grid, box, inside, usualRoom } = plan;
  const pieces = piecesOf({ ...grid, tiles: passableOf(plan, passage) }, 1, sideStepsOf(grid));
  const sizes = pieces.map(({ tiles }) => tiles.length);
  const largest = sizes.reduce((most, size) => Math.max(most, size), 0);
  const doors = doorsOf(plan, pieces, largest);
  const near = (5 * usualRoom) / STRAIGHT;
  const placeOf = ([x, y]: Point): Point | undefined => {
    if (marginOf(box, { left: x, top: y, right: x + 1, bottom: y + 1 }) < 0) return undefined;
    const tile = plan.tileUnder([x, y]);
    if (inside[tile]) return grid.tiles[tile] === FLOOR ? pointOf(grid, tile) : undefined;
    return doors.find((door) => distanceBetween(door, pointOf(grid, tile)) < near);
  };
  // A second door may lead to floor that is cut off, or be hidden by a figure that is much thicker than a wall.
  const centreRoom = (): Point | undefined => {
    const walls = grid.tiles.map((tile) => FLOOR - tile);
    const isFigure = (depth: number, tile: number): boolean =>
      depth > STRAIGHT * ((1.5 * wall) / plan.scale + 1.5) &&
      distanceBetween(pointOf(grid, tile), doors[0]) > 2 * near;
    const mayHideDoor = largest <= 0.9 * sumOf(sizes) || distanceTransform(grid, walls, 0).some(isFigure);
    return mayHideDoor ? undefined : centreRoomOf(plan);
  };
  return { ...plan, doors, near, placeOf, centreRoom };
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

/** The middle of the room at the centre of the maze, if there is one that is wider than the junctions. */
function centreRoomOf({ grid, inside, room, usualRoom }: FloorPlan): Point | undefined {
  const points = Array.from(unvisitedTiles(inside), (tile) => pointOf(grid, tile));
  const [x, y] = [0, 1].map((axis) => sumOf(points.map((point) => point[axis])) / points.length);
  const roomAt = (point: Point): number => room[tileAt(grid, ...point)];
  const [best] = points
    .filter((point) => STRAIGHT * distanceBetween(point, [x, y]) < roomAt(point))
    .sort((one, other) => roomAt(other) - roomAt(one));
  const roomInside = room.map((own, tile) => own * inside[tile]);
  const junctionRoom = roomAlongMiddles(grid, roomInside, 2 * usualRoom, 0.9);
  return best && roomAt(best) > 1.08 * junctionRoom ? best : undefined;
}
