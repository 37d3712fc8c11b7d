import type { Choice, Descent } from "../../../game/hunt/descent/descent";
import { STAIRS } from "../../../game/hunt/descent/floors";
import { Hunt } from "../../../game/hunt/hunt";
import { Overview } from "../../draw/overview";
import { SQUARE, zoomsOf } from "../../draw/tiles";
import type { Theme } from "../../look/theme";
import type { Canvas, Rect, Span } from "../../terminal/canvas";
import { huntPicture, SPRITE_OF } from "../picture";
import { sceneryOf } from "./lessons";

/** The room that two floors take, one above the other: as half blocks, and with two columns to a tile. */
export const PREVIEW_ROOM = { least: { width: 36, height: 18 }, most: { width: 62, height: 36 } };

/** Draws the floor at the foot of each stair as the player would first see it, under its gold and its vaults. */
export function drawStairPreviews(
  canvas: Canvas,
  theme: Theme,
  area: Rect,
  descent: Descent,
  selected: Choice | undefined,
): void {
  const { page, looks } = theme;
  const scenery = sceneryOf(descent.floors.length + 1);
  const height = area.height >> 1;
  STAIRS.forEach((stair, at) => {
    const floor = descent.floorBelow(stair);
    const room = { ...area, y: area.y + at * height + 1, height: height - 1 };
    const zooms = zoomsOf(theme).filter(({ columns }) => columns <= SQUARE.columns);
    const preview = new Overview(huntPicture(new Hunt(floor), theme, { scenery }), theme, room, zooms);
    const vaults = floor.vaults.flatMap(({ barrier, gold }): Span[] => {
      const { pair, style } = looks[SPRITE_OF[barrier]!];
      return [
        ["  ", page.text],
        [pair, style],
        [` $${gold}`, page.text],
      ];
    });
    preview.draw(canvas);
    canvas.writeCentred(area, preview.rect.y - 1, [
      [`${stair}  $${floor.gold}`, stair === selected ? page.accent : page.text],
      ...vaults,
    ]);
  });
}
