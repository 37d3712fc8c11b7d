import { DX, DY } from "../../core/directions";
import { columnOf, contains, rowOf, tileAt } from "../../core/grid";
import { type MapEditor, WALL_BRUSH } from "../../game/watch/map-editor";
import type { Camera } from "../draw/camera";
import { type Movement, movementOf } from "../keys";
import type { Click } from "../terminal/input";

/** A stroke either carries a start or an exit, which now lies on the tile `end`, or paints a cost. */
type StrokeEffect = { end: number } | { readonly cost: number };

/** The brush, the cursor and the mouse, with which the user edits and inspects a map. */
export class EditTools {
  brush = WALL_BRUSH;
  hasChosenBrush = false;
  /** The tile that is being inspected. */
  cursor: number | undefined;
  /** Whether the arrow keys move the cursor. Otherwise they belong to the playback. */
  hasArrowKeys = false;
  private keyStroke: StrokeEffect | undefined;
  private mouse: { readonly stroke: StrokeEffect; readonly camera: Camera; last: Click } | undefined;

  constructor(readonly editor: MapEditor) {}

  get isCarryingEnd(): boolean {
    return this.keyStroke !== undefined && "end" in this.keyStroke;
  }

  /** Gives the arrow keys to the cursor. If it is hidden, it appears on `tile`. */
  takeArrowKeys(tile: number): void {
    this.cursor ??= tile;
    this.hasArrowKeys = true;
  }

  hideCursor(): void {
    this.cursor = this.keyStroke = undefined;
    this.hasArrowKeys = false;
  }

  chooseBrush(brush: number): void {
    this.brush = brush;
    this.hasChosenBrush = true;
    if (!this.isCarryingEnd) this.keyStroke = undefined;
  }

  /** Returns whether the key was one for the tools. */
  press(key: string): boolean {
    const movement = movementOf(key);
    if (/^\d$/.test(key)) this.chooseBrush(Number(key));
    else if (key === "u") this.endStroke().undo();
    else if (key === "x") this.endStroke().clear();
    else if (!this.hasArrowKeys || this.cursor === undefined) return false;
    else if (key === "space") this.pressSpaceOn(this.cursor);
    else if (movement) this.moveCursor(this.cursor, movement);
    else return false;
    return true;
  }

  /** The left button begins a stroke, and the right one inspects. `camera` is that of the pane under the mouse. */
  click(click: Click, camera: Camera | undefined): void {
    this.endStroke();
    const tiles = camera?.tilesAt(click.x, click.y) ?? [];
    if (!camera || tiles.length === 0) return;
    if (click.button === "right") return this.inspect(tiles);
    const stroke = this.beginStroke(tiles.find((tile) => this.editor.isEnd(tile)) ?? tiles[0]);
    this.mouse = { stroke, camera, last: click };
    this.apply(stroke, tiles);
  }

  /** A fast mouse skips cells, so the stroke goes along the line from where it last was. */
  drag(click: Click): void {
    if (!this.mouse) return;
    const { stroke, camera, last } = this.mouse;
    const [across, down] = [click.x - last.x, click.y - last.y];
    const length = Math.max(Math.abs(across), Math.abs(down));
    for (let along = 1; along <= length; along++) {
      const share = along / length;
      this.apply(
        stroke,
        camera.tilesAt(Math.round(last.x + across * share), Math.round(last.y + down * share)),
      );
    }
    this.mouse.last = click;
  }

  /** Ends any stroke, and returns the editor. */
  private endStroke(): MapEditor {
    this.mouse = this.keyStroke = undefined;
    return this.editor;
  }

  /** Where two tiles share a character, a second click goes on to the lower one. */
  private inspect(tiles: readonly number[]): void {
    this.cursor = tiles.find((tile) => tile !== this.cursor);
    if (this.cursor === undefined) this.hideCursor();
  }

  /** Paints one tile, or picks up an end, or puts it down again. */
  private pressSpaceOn(tile: number): void {
    this.mouse = undefined;
    this.keyStroke = this.isCarryingEnd ? undefined : this.beginStroke(tile);
    if (this.keyStroke) this.apply(this.keyStroke, [tile]);
  }

  /** An end that has been picked up follows the cursor. With Shift, the cursor paints as it goes. */
  private moveCursor(from: number, { direction, isShifted }: Movement): void {
    const { original: maze } = this.editor;
    const [x, y] = [columnOf(maze, from) + DX[direction], rowOf(maze, from) + DY[direction]];
    if (!contains(maze, x, y)) return;
    this.cursor = tileAt(maze, x, y);
    if (!isShifted && !this.isCarryingEnd) this.keyStroke = undefined;
    else if (this.keyStroke) this.apply(this.keyStroke, [this.cursor]);
    else this.apply((this.keyStroke = this.beginPainting(this.brush)), [from, this.cursor]);
  }

  private beginStroke(tile: number): StrokeEffect {
    if (!this.editor.isEnd(tile)) return this.beginPainting(this.editor.paintFor(tile, this.brush));
    this.editor.beginStroke();
    return { end: tile };
  }

  private beginPainting(cost: number): StrokeEffect {
    this.editor.beginStroke();
    return { cost };
  }

  private apply(stroke: StrokeEffect, tiles: readonly number[]): void {
    const { editor } = this;
    if ("cost" in stroke) for (const tile of tiles) editor.paint(tile, stroke.cost);
    else if (!tiles.includes(stroke.end))
      stroke.end = tiles.find((tile) => editor.moveEnd(stroke.end, tile)) ?? stroke.end;
  }
}
