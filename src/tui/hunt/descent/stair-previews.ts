import type { Choice, Descent } from "../../../game/hunt/descent/descent";
import { STAIRS } from "../../../game/hunt/descent/floors";
import { Hunt } from "../../../game/hunt/hunt";
import { Overview } from "../../draw/overview";
import { gridFits, zoomsOf } from "../../draw/zoom";
import { spanOf, type Theme } from "../../look/theme";
import type { Canvas, Span } from "../../terminal/canvas";
import type { Rect } from "../../terminal/rect";
import { HUNT_SPRITES, huntTileMap } from "../tile-map";
import { floorScenery } from "./lessons";

/** The longest caption takes this many columns. */
const LEAST_WIDTH = 30;

/**
 * Draws the floor at the foot of each stair as the player would first see it, under a caption with its gold
 * and its vaults. If there is too little room for the floors, it draws the captions alone, and if there is
 * too little for those it returns false.
 */
export function drawStairPreviews(
  canvas: Canvas,
  theme: Theme,
  area: Rect,
  descent: Descent,
  selected: Choice | undefined,
): boolean {
  if (area.width < LEAST_WIDTH) return false;
  const { page, looks } = theme;
  const scenery = floorScenery(descent.floors.length + 1);
  const floors = STAIRS.map((stair) => descent.floorBelow(stair));
  const rowsAt = (rows: number): number =>
    floors.reduce((sum, { height }) => sum + Math.ceil(height * rows) + 1, 0);
  const zoom = zoomsOf(theme).find(
    (one) => rowsAt(one.rows) <= area.height && floors.every((floor) => gridFits(floor, one, area)),
  );
  const spareRows = area.height - rowsAt(zoom?.rows ?? 0);
  const gap = Math.min(1, spareRows);
  let y = area.y + ((spareRows - gap) >> 1);
  floors.forEach((floor, at) => {
    const vaults = floor.vaults.flatMap(({ barrier, gold }): Span[] => {
      return [["  ", page.text], spanOf(looks[HUNT_SPRITES[barrier]!]), [` $${gold}`, page.text]];
    });
    canvas.writeCentred(area, y++, [
      [`${STAIRS[at]}  $${floor.gold}`, STAIRS[at] === selected ? page.accent : page.text],
      ...vaults,
    ]);
    const height = Math.ceil(floor.height * (zoom?.rows ?? 0));
    if (zoom)
      new Overview(huntTileMap(new Hunt(floor), theme, { scenery }), theme, { ...area, y, height }, [
        zoom,
      ]).draw(canvas);
    y += height + gap;
  });
  return true;
}
