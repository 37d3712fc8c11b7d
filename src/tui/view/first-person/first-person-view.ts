import type { Grid } from "../../../core/grid";
import { Visibility } from "../../../game/play/field-of-view";
import type { Theme } from "../../look/theme";
import type { Canvas } from "../../terminal/canvas";
import { isInside, type Rect } from "../../terminal/rect";
import { type Board, closestTile } from "../board";
import type { RunningEffect } from "../effects";
import { Eye } from "./eye";
import type { Facing } from "./facing";
import { drawInCharacters } from "./in-characters";
import { drawInPixels } from "./in-pixels";
import { drawAdvice, drawCompass, drawLabels, drawMinimap } from "./instruments";
import { floorTileAt, type Raycast } from "./raycast";
import { castRays } from "./rays";

/** The small map knows the surroundings of this many of the newest steps, even if they were taken from above. */
const REMEMBERED_STEPS = 500;

/** The view from inside the maze. */
export class FirstPersonView {
  private readonly seen = new WeakMap<Grid, Uint8Array>();
  private shown: { area: Rect; raycast: Raycast } | undefined;

  constructor(private readonly facing: Facing) {}

  draw(canvas: Canvas, theme: Theme, area: Rect, board: Board, effects: readonly RunningEffect[]): void {
    const eye = new Eye(board.player, this.facing.angleAt(performance.now()), area.width, 2 * area.height);
    const seen = this.seenOf(board);
    const raycast = { board, eye, hits: castRays(board, eye, seen) };
    this.shown = { area, raycast };
    if (theme.isPainted) drawInPixels(canvas, theme, area, raycast, effects);
    else drawInCharacters(canvas, theme, area, raycast);
    drawLabels(canvas, theme, area, raycast);
    const text = effects.findLast((effect) => effect.text)?.text;
    if (text) canvas.writeCentred(area, area.y + (area.height >> 2), [[` ${text} `, theme.bar.accent]]);
    drawCompass(canvas, theme, area, raycast);
    drawAdvice(canvas, theme, area, board, this.facing.direction);
    // A game in real time leaves no leisure to explore, so its map shows all that could be seen from above.
    const isRealTime = board.player.facing !== undefined;
    const known = board.sight || isRealTime ? board : { ...board, sight: seen, lantern: Infinity };
    drawMinimap(canvas, theme, area, known, this.facing.direction);
  }

  tilesAt(column: number, row: number): number[] {
    if (!this.shown || !isInside(this.shown.area, column, row)) return [];
    const { area, raycast } = this.shown;
    const tile = floorTileAt(raycast, column - area.x, 2 * (row - area.y) + 1);
    return tile === undefined ? [] : [tile];
  }

  private seenOf({ grid, player, entities, trail = [] }: Board): Uint8Array {
    const seen = this.seen.get(grid) ?? new Uint8Array(grid.tiles.length);
    this.seen.set(grid, seen);
    const seeAround = (tile: number): void => {
      for (const middle of [tile - grid.stride, tile, tile + grid.stride])
        seen.fill(Visibility.IN_VIEW, middle - 1, middle + 2);
    };
    seeAround(closestTile(grid, player));
    // The Minotaur's every step is part of the puzzle, so he is never lost from the map.
    for (const entity of entities)
      if (entity.sprite === "minotaur") seen[closestTile(grid, entity)] = Visibility.IN_VIEW;
    for (let at = Math.max(0, trail.length - REMEMBERED_STEPS); at < trail.length; at++) seeAround(trail[at]);
    return seen;
  }
}
