import { sideStepsOf } from "../../../core/directions";
import { floodFill, STOP } from "../../../core/flood-fill";
import { type Point, pointOf, tileAt } from "../../../core/grid";
import { solve } from "../../../solve/solve";
import { type Box, marginOf, sidesOf } from "./box";
import { distanceBetween } from "./ends";
import { type Floor, PASSAGES, passableOf } from "./floor";
import { distanceTransform, STRAIGHT } from "./floor-plan";
import { BLOT, INK, PAPER } from "./ink";
import { meanPointOf } from "./numbers";
import { nearbyStepsOf, piecesOf } from "./pieces";
import type { Sheet } from "./sheet";

/** A step beside a wall costs this much more than one down the middle of a corridor. */
const WALL_COST = 12;
/** A route that must cross more faint lines than this is crossing a watermark or the paper's ruling. */
const MOST_FADED_WALLS = 4;
/** What may lie on the floor, in rising order: ink that belongs to an end, a faint line, and any other ink. */
const [CLEAR, AT_END, FAINT, INKED] = [0, 1, 2, 3];

/** A line of tiles between the ends that keeps off all ink, and off the faint lines that may be walls. */
export function routeOver(sheet: Sheet, floor: Floor, ends: Point[]): Point[] | undefined {
  const { grid, doors } = floor;
  const litter = litterOn(sheet, floor, ends);
  const upTo = (most: number, tiles: Uint8Array): Uint8Array => {
    for (let tile = 0; tile < tiles.length; tile++) if (litter[tile] > most) tiles[tile] = 0;
    return tiles;
  };
  const cleared = { ...floor, room: distanceTransform(grid, upTo(CLEAR, grid.tiles.slice()), 0) };
  // A door with a faint line across it may be only a place where the outer wall has faded.
  const isFaded = (end: Point): boolean =>
    doors.includes(end) &&
    [0, ...nearbyStepsOf(grid)].some((step) => litter[tileAt(grid, ...end) + step] === FAINT);
  for (const passage of ends.some(isFaded) ? [] : PASSAGES) {
    const line = search(cleared, upTo(AT_END, passableOf(floor, passage)), litter, ends);
    if (line) return line;
  }
  const line = search(floor, upTo(FAINT, passableOf(floor, PASSAGES[1])), litter, ends) ?? [];
  const isFaint = line.map(([x, y]) => litter[tileAt(grid, Math.round(x), Math.round(y))] === FAINT);
  return isFaint.filter((is, at) => is && !isFaint[at - 1]).length > MOST_FADED_WALLS ? line : undefined;
}

function litterOn(sheet: Sheet, floor: Floor, ends: Point[]): Uint8Array {
  const { grid, near, tileUnder, pixelOver } = floor;
  const litter = new Uint8Array(grid.tiles.length);
  const marks = ends.filter((end) => !floor.doors.includes(end));
  for (let y = sheet.box.top; y < sheet.box.bottom; y++) {
    for (let x = sheet.box.left, pixel = tileAt(sheet, x, y); x < sheet.box.right; x++, pixel++) {
      const kind = sheet.tiles[pixel];
      const isInk = kind === INK || kind === BLOT;
      if (!isInk && !sheet.faint[pixel]) continue;
      // A word or an arrow may lie in a door, and a mark may have a rim of ink, of colour or of blur.
      const [place, owners] = [tileUnder([x, y]), kind === PAPER ? marks : ends];
      const isAtEnd = owners.some((end) => distanceBetween(end, place) < (kind === PAPER ? near / 2 : near));
      const tile = tileAt(grid, ...place);
      litter[tile] = Math.max(litter[tile], isAtEnd ? (isInk ? AT_END : CLEAR) : isInk ? INKED : FAINT);
    }
  }
  // A blot that a mark is in is its letter, or the outline of its cartoon.
  const holdsMark = (blot: Box): boolean =>
    marks
      .map(pixelOver)
      .some(([x, y]) => marginOf(blot, { left: x, top: y, right: x, bottom: y }) >= -floor.scale);
  for (const pixel of sheet.blots.filter(holdsMark).flatMap(({ tiles }) => tiles))
    litter[tileAt(grid, ...tileUnder(pointOf(sheet, pixel)))] = CLEAR;
  const specks = piecesOf({ ...grid, tiles: litter }, FAINT).filter((piece) => sidesOf(piece)[1] < near / 8);
  for (const tile of specks.flatMap(({ tiles }) => tiles)) litter[tile] = CLEAR;
  return litter;
}

/** The cheapest line over the passable tiles. A step costs more the nearer it is to a wall, and most on ink or a faint line. */
function search(
  { grid, room, usualRoom }: Floor,
  passable: Uint8Array,
  litter: Uint8Array,
  ends: Point[],
): Point[] | undefined {
  const costOf = Uint8Array.from(
    { length: usualRoom + 1 },
    (_, own) => 1.5 + WALL_COST * (1 - own / usualRoom) ** 1.5,
  );
  const costs = litter.map((kind, tile) => (kind > CLEAR ? 255 : costOf[Math.min(room[tile], usualRoom)]));
  // An end that is close to a wall moves away from it, and never through it, until there is room enough.
  const [start, goal] = ends.map((end) => {
    let nearest: Point | undefined;
    floodFill(grid.tiles.slice(), sideStepsOf(grid), [tileAt(grid, ...end)], (tile, distance) => {
      if (passable[tile]) nearest ??= pointOf(grid, tile);
      return nearest || distance > usualRoom / 2 ? STOP : undefined;
    });
    return nearest;
  });
  const solution =
    start && goal && solve({ ...grid, tiles: passable, costs, start, goal }, { diagonal: true });
  if (!solution?.solved) return undefined;
  // Each point is averaged with those that are nearer than the nearest wall, so the smooth line stays on the floor.
  return solution.path.map((_, at, path) => {
    const clear = Math.floor(Math.min(room[solution.route[at]], usualRoom) / STRAIGHT);
    const reach = Math.min(clear, at, path.length - 1 - at);
    return meanPointOf(path.slice(at - reach, at + reach + 1));
  });
}
