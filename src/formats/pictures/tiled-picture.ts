import { clamp } from "../../core/clamp";
import { MazeError, option } from "../../core/errors";
import { isFloor, type Point } from "../../core/grid";
import type { Reading } from "../types";
import type { Picture } from "./picture";
import { runsFromCornerToCorner } from "./reading/corners";
import type { Cuts } from "./reading/cuts";
import { distanceBetween, findEnds, type Places } from "./reading/ends";
import { isBlockageSure, isRouteSure, isSmeared, mayHideEnds } from "./reading/grid-checks";
import { marksOf } from "./reading/marks";
import { type GridFit, hasDoorsOnRim } from "./reading/outer-wall";
import type { View } from "./reading/view";

const LOSSY_KINDS = ["JPEG", "WebP", "AVIF"];

/** A picture that a square grid explains. */
export interface TiledPicture extends Reading {
  readonly columns: Cuts;
  readonly rows: Cuts;
  /** The tile under each spot of colour. */
  readonly spots?: Point[];
  /** Which ends the picture shows, if it shows any. */
  readonly endsFrom?: string;
  /** Whether it is a closed maze that runs from corner to corner, because only those or no cells are marked. */
  readonly endsInCorners: boolean;
  /** Whether no ends were found, but blur may have hidden them. */
  readonly mayHideEnds?: boolean;
  /** Whether a route, or the lack of one, can be trusted. */
  isSurelyRead(hasRoute: boolean): boolean;
}

/** `kind` names the file's format. */
export function tiledPictureOf(
  picture: Picture,
  kind: string,
  { sketch, shade }: Pick<View, "sketch" | "shade">,
  fit: GridFit,
): TiledPicture {
  const { grid, columns, rows, doors } = fit;
  const box = { left: columns[0], top: rows[0], right: columns[grid.width], bottom: rows[grid.height] };
  const marks = marksOf(picture, sketch, box, (columns[2] ?? 2) - columns[1]);
  if (fit.isShrunk || isSmeared(sketch, fit, marks)) {
    throw new MazeError(
      "This picture is too small to be sure of, or lost some walls when it was resized. Use the original, " +
        `or a larger copy. If it is a map at one pixel a tile, give ${option("asMap", true)}.`,
    );
  }
  const places = placesIn(fit);
  const found = findEnds(marks, places);
  const spots = marks.spots.map((pixel) => tileUnder(fit, pixel));
  const signs = [...spots, ...marks.blots.map(places.placeOf).filter((place) => !!place)];
  const areEndsDoors = found?.points === doors;
  const endsInCorners =
    !found && runsFromCornerToCorner(sketch, fit, marks, signs, LOSSY_KINDS.includes(kind));
  // `settleEnds` finds the doors of a rectangle for itself, and knows which tile of a wide one to take.
  const points = !found || (areEndsDoors && hasDoorsOnRim(fit)) ? [] : found.points;
  const size = +((box.right - box.left) / grid.width).toFixed(1);
  const style =
    fit.style === "lines" ? "thin walls" : size === 1 ? "one pixel a tile" : `${size} pixels a tile`;
  return {
    grid,
    columns,
    rows,
    starts: points.slice(0, 1),
    goals: points.slice(1),
    readAs: `${kind}, ${style}, ${shade} is wall`,
    spots,
    endsFrom: found?.name,
    endsInCorners,
    mayHideEnds: !found && !endsInCorners && mayHideEnds(sketch, fit, marks),
    isSurelyRead: (hasRoute) =>
      hasRoute ? isRouteSure(sketch, fit) : isBlockageSure(sketch, fit, marks, areEndsDoors),
  };
}

function tileUnder({ columns, rows }: GridFit, [x, y]: Point): Point {
  return [columns.findLastIndex((cut) => cut <= x + 0.5), rows.findLastIndex((cut) => cut <= y + 0.5)];
}

function placesIn(fit: GridFit): Places {
  const { grid, columns, rows, style, doors } = fit;
  return {
    doors,
    near: 2,
    placeOf([x, y]) {
      const tile = tileUnder(fit, [x, y]);
      if (isFloor(grid, ...tile)) return tile;
      const reach = 2.5 * (columns[2] - columns[0]);
      const door = doors.find(
        ([column, row]) => distanceBetween([columns[column], rows[row]], [x, y]) < reach,
      );
      const onRim: Point = [clamp(tile[0], 0, grid.width - 1), clamp(tile[1], 0, grid.height - 1)];
      return door && isFloor(grid, ...onRim) ? onRim : door;
    },
    centreRoom() {
      const [x, y] = [grid.width >> 1, grid.height >> 1];
      const isRoom = [-1, 0, 1].every((right) =>
        [-1, 0, 1].every((down) => isFloor(grid, x + right, y + down)),
      );
      return isRoom && style !== "map" ? [x, y] : undefined;
    },
  };
}
