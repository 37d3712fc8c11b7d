import { MazeError, option } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import type { AnyMaze } from "../../core/shapes/shaped-maze";
import { CORRIDOR } from "../../core/shapes/tiling";
import { vectorDrawingOf } from "../pictures/drawing/draw";
import { placeDrawing, roomForMaze } from "./placement";
import { drawableTitle } from "./lettering";
import { type PageArea, hasRoomForMazes, pageLayout } from "./page-layout";
import { isSheet, type Paper, paperNamed, POINTS_IN } from "./paper";

export interface DesignOptions {
  readonly title?: string;
  /** A name such as "a4", or a trim size such as "6x9in". */
  readonly paper?: string;
  readonly landscape?: boolean;
  /** Whether the mazes are much wider than high, as a word is. */
  readonly isWide?: boolean;
  /** 1, 2, 4 or 6. */
  readonly perPage?: number;
}

/** The choices that every page of a book shares. They are checked before any maze is made. */
export class BookDesign {
  readonly title: string;
  readonly paper: Paper;
  readonly perPage: number;
  private readonly figure: PageArea;

  constructor({ title = "Mazes", paper, landscape, isWide, perPage = 1 }: DesignOptions) {
    this.title = drawableTitle(title);
    // A trim size is the shape of a finished book, so it turns only when asked to.
    this.paper = paperNamed(paper, landscape ?? (isWide && perPage === 1 && isSheet(paper)));
    this.perPage = perPage;
    const layout = pageLayout(this.paper, perPage);
    if (!hasRoomForMazes(layout)) {
      throw new MazeError(
        perPage > 1
          ? `${perPage} mazes do not fit on this paper. Give a smaller ${option("perPage")}.`
          : `A maze does not fit on this paper. Give a larger ${option("paper")}.`,
        "BAD_OPTION",
      );
    }
    this.figure = layout.slots[0].figure;
  }

  /** About the room that one maze has, in millimetres. */
  get room(): { width: number; height: number } {
    const { width, height } = roomForMaze(this.figure);
    return { width: width / POINTS_IN.mm, height: height / POINTS_IN.mm };
  }

  /** How wide the maze's corridors would be in print, in millimetres. */
  corridorOf(maze: AnyMaze): number {
    return (CORRIDOR * placeDrawing(vectorDrawingOf(maze), this.figure).scale) / POINTS_IN.mm;
  }

  /** Refuses a number of cells that no maze could fit on the page, so that no time goes into making it. */
  checkSize({ width, height }: { width: number; height: number }): void {
    const cellSide = LIMITS.printedCorridorMillimetres * POINTS_IN.mm;
    if (width * height * cellSide ** 2 > this.figure.width * this.figure.height) throw this.tooFine();
  }

  checkMaze(maze: AnyMaze): void {
    if (this.corridorOf(maze) < LIMITS.printedCorridorMillimetres) throw this.tooFine();
  }

  private tooFine(): MazeError {
    const fewer = this.perPage > 1 ? `, a smaller ${option("perPage")}` : "";
    return new MazeError(
      `The maze is too fine to print: its corridors would be under ${LIMITS.printedCorridorMillimetres} mm wide. ` +
        `Give a smaller maze${fewer} or a larger ${option("paper")}.`,
      "TOO_LARGE",
    );
  }
}
