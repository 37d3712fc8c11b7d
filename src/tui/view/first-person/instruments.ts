import { clamp } from "../../../core/clamp";
import { Camera } from "../../draw/camera";
import { drawFrame } from "../../draw/panel";
import { HALF_BLOCKS, NARROW, SQUARE } from "../../draw/zoom";
import type { Theme } from "../../look/theme";
import type { Canvas } from "../../terminal/canvas";
import type { Rect } from "../../terminal/rect";
import { bold, styleOf } from "../../terminal/style";
import { drawBoardThrough } from "../above/top-down-view";
import { type Board, closestTile, entityLabel, isExit } from "../board";
import { billboardsOf, type Raycast } from "./raycast";
import { QUARTER_TURN, turnsBetween } from "./turns";

/** From further away, a label would hide the entity that it names. */
const LABEL_DEPTH = 4.6;
const COLUMNS_PER_QUARTER = 6;
/** The columns to each side of the compass's middle. */
const COMPASS_REACH = 8;
/** A narrower view has no minimap. */
const MAP_COLUMNS = 48;
/** From this width, the minimap has square tiles. */
const SQUARE_MAP_COLUMNS = 130;

/** A strip of the points of the compass that slides as the player turns, with a mark at the bearing of the exit. */
export function drawCompass(canvas: Canvas, theme: Theme, area: Rect, { board, eye }: Raycast): void {
  const { bar } = theme;
  const middle = area.x + (area.width >> 1);
  const offsetOf = (bearing: number): number => {
    const turn = Math.atan2(Math.sin(bearing - eye.angle), Math.cos(bearing - eye.angle));
    return Math.round((turn / QUARTER_TURN) * COLUMNS_PER_QUARTER);
  };
  canvas.fill(
    { x: middle - COMPASS_REACH - 1, y: area.y, width: 2 * COMPASS_REACH + 3, height: 1 },
    bar.text,
  );
  [..."N.E.S.W."].forEach((point, at) => {
    const offset = offsetOf((at * QUARTER_TURN) / 2);
    if (Math.abs(offset) <= COMPASS_REACH)
      canvas.put(middle + offset, area.y, point, offset === 0 ? bar.accent : bar.faint);
  });
  const exit = board.entities.find(isExit);
  if (!exit) return;
  const offset = offsetOf(Math.atan2(exit.x - board.player.x, board.player.y - exit.y));
  const column = middle + clamp(offset, -COMPASS_REACH, COMPASS_REACH);
  const label =
    Math.abs(offset) <= 1
      ? " exit "
      : offset < 0
        ? ` ${theme.symbols.arrows[3]} exit `
        : ` exit ${theme.symbols.arrows[1]} `;
  canvas.write(column - (label.length >> 1), area.y + 1, [[label, theme.looks.exit.style]]);
}

/** The hint's arrow under the player's own feet is out of sight, so this says it in words. */
export function drawAdvice(canvas: Canvas, theme: Theme, area: Rect, board: Board, facing: number): void {
  const hint = board.hintAt?.(closestTile(board.grid, board.player));
  if (hint === undefined) return;
  const turn = turnsBetween(facing, hint);
  const advice = ` ${theme.symbols.arrows[turn]} ${["go on", "turn right", "turn round", "turn left"][turn]} `;
  canvas.writeCentred(area, area.y + area.height - 1, [[advice, theme.bar.good]]);
}

/** A small map in the corner, with north at the top and an arrow for the player. */
export function drawMinimap(canvas: Canvas, theme: Theme, area: Rect, known: Board, facing: number): void {
  if (area.width < MAP_COLUMNS || area.height < 10) return;
  const { grid, player } = known;
  const zoom = area.width >= SQUARE_MAP_COLUMNS ? SQUARE : theme.isPainted ? HALF_BLOCKS : NARROW;
  const width = Math.min(grid.width, Math.floor(area.width / 5 / zoom.columns)) * zoom.columns;
  const height = Math.min(Math.ceil(grid.height * zoom.rows), Math.floor(area.height / 3));
  const room = { x: area.x + area.width - width - 1, y: area.y + (theme.isPainted ? 0 : 1), width, height };
  const tile = closestTile(grid, player);
  const camera = new Camera(grid).centre(room, zoom, tile);
  if (theme.isPainted) canvas.fill({ ...room, x: room.x - 1, width: width + 2 }, theme.bar.text);
  else drawFrame(canvas, theme, "", room);
  canvas.fill(room, theme.page.text);
  drawBoardThrough(canvas, theme, camera, known);
  const arrow = theme.symbols.pointers[facing];
  const style = theme.isPainted
    ? bold(styleOf(theme.palette.contrast, theme.palette.player))
    : theme.looks.player.style;
  canvas.write(...camera.cellOf(tile), [[arrow.repeat(zoom.columns), style]]);
}

/** Writes the letter on each door and key, and the number on each portal, as from above. */
export function drawLabels(canvas: Canvas, theme: Theme, area: Rect, raycast: Raycast): void {
  const { eye, hits } = raycast;
  const billboards = billboardsOf(raycast);
  const doors = new Set(hits.flatMap((hit) => (hit.depth < LABEL_DEPTH && hit.solid) || []));
  const places = [
    ...[...doors].map((entity) => {
      const column =
        (hits.findIndex((hit) => hit.solid === entity) + hits.findLastIndex((hit) => hit.solid === entity)) >>
        1;
      return { entity, column, row: eye.horizon, depth: hits[column].depth };
    }),
    ...billboards
      .filter(({ column, depth }) => depth < Math.min(LABEL_DEPTH, hits[Math.floor(column)]?.depth))
      .map(({ entity, column, top, size, depth }) => ({
        entity,
        column,
        depth,
        row: entity.label ? top + size / 2 : top - 1,
      })),
  ];
  for (const { entity, column, row, depth } of places) {
    const label = entityLabel(entity);
    const isHidden = billboards.some(
      (nearer) =>
        nearer.depth < depth && Math.abs(nearer.column - column) < nearer.size / 2 && row > nearer.top,
    );
    if (label && row >= 0 && !isHidden)
      canvas.write(area.x + Math.floor(column) - 1, area.y + Math.floor(row / 2), [
        [` ${label} `, theme.bar.strong],
      ]);
  }
}
