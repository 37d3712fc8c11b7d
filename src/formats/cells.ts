import { hasSide } from "../core/directions";
import { MazeError } from "../core/errors";
import type { Point } from "../core/grid";
import { isShaped, placesOf, type ShapedMaze } from "../core/shapes/shaped-maze";
import { jsonWithLongList } from "./long-json";
import { vectorDrawingOf } from "./pictures/drawing/draw";
import { type Frame, frameOfShape, inPixels } from "./pictures/frame";
import { COMFORTABLE_PIXELS } from "./pictures/layout";

export interface Cell {
  /** In the pixels of the maze's default PNG. */
  readonly centre: Point;
  /** The places of the cells that a passage leads to. */
  readonly links: number[];
}

/** `start` and `goal` are places in `cells`. */
export interface CellList {
  readonly code?: string;
  readonly shape: ShapedMaze["shape"];
  readonly start: number;
  readonly goal: number;
  readonly cells: Cell[];
}

/** A maze that is not square as plain data, which is what the command writes as JSON. */
export function listCells(maze: ShapedMaze): CellList {
  if (isShaped(maze)) return new CellLister(maze).list();
  throw new MazeError("listCells takes a maze that is not square. For a square one, use toRows.");
}

/** Lists the cells of a maze, without those of its tiling that a mask leaves out. */
export class CellLister {
  private readonly places: Int32Array;
  private readonly frame: Frame;

  constructor(private readonly maze: ShapedMaze) {
    this.frame = frameOfShape(vectorDrawingOf(maze), {}, COMFORTABLE_PIXELS);
    this.places = placesOf(maze);
  }

  /** The whole list. */
  list(): CellList {
    return { ...this.heading(), cells: this.cellsBetween(0, this.places.length) };
  }

  /** The same as a line of JSON. */
  json(onProgress?: (done: number, total: number) => void): Uint8Array {
    const count = this.places.length;
    return jsonWithLongList(this.heading(), "cells", count, (first, end) => {
      onProgress?.(first, count);
      return this.cellsBetween(first, end);
    });
  }

  /** A cell's centre, to a tenth of a pixel. */
  centreOf(cell: number): Point {
    const [x, y] = inPixels(this.frame, this.maze.tiling.centreOf(cell));
    return [Math.round(10 * x) / 10, Math.round(10 * y) / 10];
  }

  private heading(): Omit<CellList, "cells"> {
    const { code, shape, start, goal } = this.maze;
    return { code, shape, start: this.places[start], goal: this.places[goal] };
  }

  private cellsBetween(first: number, end: number): Cell[] {
    const { tiling, passages } = this.maze;
    const cells: Cell[] = [];
    for (let cell = first; cell < end; cell++) {
      if (this.places[cell] < 0) continue;
      const links: number[] = [];
      for (let side = 0; side < tiling.sideCount; side++) {
        if (hasSide(passages[cell], side)) links.push(this.places[tiling.neighbour(cell, side)]);
      }
      cells.push({ centre: this.centreOf(cell), links });
    }
    return cells;
  }
}
