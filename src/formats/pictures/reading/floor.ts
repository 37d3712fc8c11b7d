import { sideStepsOf, stepsOf } from "../../../core/directions";
import { floodFill, unvisitedTiles } from "../../../core/flood-fill";
import { FLOOR, type Point, pointOf, tileAt } from "../../../core/grid";
import type { Drawing } from "./drawing";
import { distanceBetween, type Signs } from "./ends";
import type { Part } from "./parts";
import { areaOf, contains, perimeterOf } from "./picture";
import { distanceTransform, type Plan, planOf, roomAlongMiddles, STRAIGHT, tileUnder } from "./room";

/** A gap with the first share of a corridor's room is surely a passage. One with less than the second is a crack in a wall. */
export const PASSAGES = [0.6, 0.36];
/** In corridors. The tighter outline is for a maze that has something beside it which makes doors of its own. */
const WIDEST_DOORS = [4, 2];
/** An outline with more gaps than this is not an outer wall. */
const MOST_DOORS = 6;

/** The floor inside a traced maze. */
export interface Floor extends Plan {
  readonly doors: Point[];
  /** The share of the floor that is in its largest piece. */
  readonly joined: number;
}

/** The floor of the first part of the drawing that looks like a maze: even walls, inside an outer wall with few doors. */
export function floorOf(drawing: Drawing): Floor | undefined {
  if (drawing.corridor < (drawing.crisp ? 2 : 5) || !drawing.widths.some(({ steady }) => steady))
    return undefined;
  const isIntricate = ({ box, walls }: Part): boolean =>
    walls.reduce((sum, { outline }) => sum + outline, 0) > 2.6 * perimeterOf(box) &&
    areaOf(box) > 6 * (drawing.wall + drawing.corridor) ** 2;
  let best: Floor | undefined;
  for (const part of drawing.parts.filter(isIntricate)) {
    for (const widestDoor of WIDEST_DOORS) {
      const plan = planOf(drawing, part, widestDoor);
      for (const passage of PASSAGES.toReversed()) {
        const floor = withDoors(plan, passage);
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
function facesOutside({ grid }: Plan, door: Point): boolean {
  return stepsOf(grid).some((step) => {
    let tile = tileAt(grid, ...door);
    while (grid.tiles[tile] === FLOOR) tile += step;
    const [x, y] = pointOf(grid, tile);
    return x < 0 || y < 0 || x === grid.width || y === grid.height;
  });
}

/** 1 for each tile inside the maze that has at least `passage` of the usual room. */
export function passableOf({ inside, room, usualRoom }: Plan, passage: number): Uint8Array {
  const least = Math.max(1, passage * usualRoom - 1);
  return inside.map((isInside, tile) => isInside & Number(room[tile] >= least));
}

/** A door is the roomiest tile of each stretch where a sizeable piece of floor meets the outline. */
function withDoors(plan: Plan, passage: number): Floor {
  const { grid, inside, room, usualRoom } = plan;
  const unvisited = passableOf(plan, passage);
  const pieces = Array.from(unvisitedTiles(unvisited), (first) => {
    const border: number[] = [];
    const { size } = floodFill(unvisited, sideStepsOf(grid), [first], (tile) => {
      if (!(inside[tile - 1] & inside[tile + 1] & inside[tile - grid.stride] & inside[tile + grid.stride]))
        border.push(tile);
    });
    return { size, border };
  });
  const largest = pieces.reduce((most, { size }) => Math.max(most, size), 0);
  // The hollows in a maze's outline are floor too, but they are all border and no depth.
  const sizeable = pieces.filter(
    ({ size, border }) =>
      size === largest || size > Math.max(largest / 50, (4 * border.length * usualRoom) / STRAIGHT),
  );
  const borders = new Uint8Array(inside.length);
  for (const tile of sizeable.flatMap(({ border }) => border)) borders[tile] = 1;
  const doors = Array.from(unvisitedTiles(borders), (door) => {
    floodFill(borders, stepsOf(grid), [door], (tile) => (door = room[tile] > room[door] ? tile : door));
    return pointOf(grid, door);
  });
  return { ...plan, doors, joined: largest / pieces.reduce((sum, { size }) => sum + size, 0) };
}

export function signsInFloor(floor: Floor, { wall }: Drawing): Signs {
  const { grid, box, inside, doors } = floor;
  const near = (5 * floor.usualRoom) / STRAIGHT;
  return {
    doors,
    near,
    placeOf([x, y]) {
      if (!contains(box, { left: x, top: y, right: x + 1, bottom: y + 1 })) return undefined;
      const tile = tileUnder(floor, [x, y]);
      if (inside[tile]) return grid.tiles[tile] === FLOOR ? pointOf(grid, tile) : undefined;
      return doors.find((door) => distanceBetween(door, pointOf(grid, tile)) < near);
    },
    // A second door may lead to floor that is cut off, or be hidden by a figure that is much thicker than a wall.
    centreRoom() {
      const thickness = distanceTransform(
        grid,
        grid.tiles.map((tile) => FLOOR - tile),
        0,
      );
      const isFigure = (depth: number, tile: number): boolean =>
        depth > STRAIGHT * ((1.5 * wall) / floor.scale + 1.5) &&
        distanceBetween(pointOf(grid, tile), doors[0]) > 2 * near;
      return floor.joined > 0.9 && !thickness.some(isFigure) ? centreRoomOf(floor) : undefined;
    },
  };
}

/** The middle of the room at the centre of the maze, if there is one that is wider than a corridor. */
function centreRoomOf({ grid, inside, room, usualRoom }: Floor): Point | undefined {
  let [count, sumX, sumY] = [0, 0, 0];
  for (const tile of unvisitedTiles(inside)) {
    const [x, y] = pointOf(grid, tile);
    [count, sumX, sumY] = [count + 1, sumX + x, sumY + y];
  }
  const centre: Point = [Math.round(sumX / count), Math.round(sumY / count)];
  let best = tileAt(grid, ...centre);
  floodFill(inside.slice(), sideStepsOf(grid), [best], (tile) => {
    if (room[tile] > room[best] && STRAIGHT * distanceBetween(pointOf(grid, tile), centre) < room[tile])
      best = tile;
  });
  // Where corridors meet there is more room too, so it must be roomier than most such places.
  const roomInside = room.map((own, tile) => own * inside[tile]);
  const junctionRoom = roomAlongMiddles(grid, roomInside, 2 * usualRoom, 0.9);
  return room[best] > 1.08 * junctionRoom ? pointOf(grid, best) : undefined;
}
