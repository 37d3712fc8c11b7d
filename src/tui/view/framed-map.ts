import { LEFT, RIGHT } from "../../core/directions";
import { Overview } from "../draw/overview";
import { drawFrame } from "../draw/panel";
import type { TileMap } from "../draw/tile-map";
import { NARROW } from "../draw/zoom";
import type { SpriteName } from "../look/sprites";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import type { Rect } from "../terminal/rect";

/** On a map of this many characters, one pixel is hard to find, and a label hides little. */
const LEAST_LABELLED_CELLS = 800;
const LABELS: Partial<Record<SpriteName, string>> = { exit: "exit", lockedExit: "exit", player: "you" };

/** The whole maze in a frame, over whatever has been drawn in `area`. */
export function drawFramedMap(canvas: Canvas, theme: Theme, area: Rect, tileMap: TileMap): void {
  const room = { x: area.x + 1, y: area.y + 1, width: area.width - 2, height: area.height - 1 };
  const map = new Overview(tileMap, theme, room, theme.isPainted ? [] : [NARROW]);
  drawFrame(canvas, theme, "Map", map.rect);
  map.draw(canvas);
  if (map.rect.width * map.rect.height < LEAST_LABELLED_CELLS) return;
  for (const [tiles, { sprite }] of tileMap.landmarks) {
    const label = sprite && LABELS[sprite];
    if (label) drawLabel(canvas, theme, map, tiles[0], label);
  }
}

/** A label points at its tile from the right, or from the left if it would run off the map. */
function drawLabel(canvas: Canvas, { symbols, bar }: Theme, map: Overview, tile: number, word: string): void {
  const [column, row] = map.cellOf(tile);
  const width = word.length + 3;
  if (column + width < map.rect.x + map.rect.width) {
    canvas.write(column + 1, row, [[`${symbols.arrows[LEFT]} ${word} `, bar.accent]]);
  } else canvas.write(column - width, row, [[` ${word} ${symbols.arrows[RIGHT]}`, bar.accent]]);
}
