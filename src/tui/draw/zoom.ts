import type { Grid } from "../../core/grid";
import type { Theme } from "../look/theme";
import type { Rect } from "../terminal/rect";

/** The columns and rows that one tile takes. */
export interface Zoom {
  readonly columns: number;
  readonly rows: number;
}

export const LARGE: Zoom = { columns: 4, rows: 2 };
export const SQUARE: Zoom = { columns: 2, rows: 1 };
export const NARROW: Zoom = { columns: 1, rows: 1 };
export const HALF_BLOCKS: Zoom = { columns: 1, rows: 1 / 2 };
export const BRAILLE: Zoom = { columns: 1 / 2, rows: 1 / 4 };

/** A zoom whose tiles look square, since a character is about twice as high as it is wide. */
export function squareZoom(columns: number): Zoom {
  return { columns, rows: columns / 2 };
}

/** The zooms of a tile map, from near to far. Half blocks need colours, or a path would hide the wall beside it. */
export function zoomsOf(theme: Theme): Zoom[] {
  return theme.isPainted ? [LARGE, SQUARE, HALF_BLOCKS] : [SQUARE, NARROW];
}

/** The zooms that a map falls back on, to show every wall of a grid that is too large for the others. */
export function mapZoomsOf(theme: Theme): Zoom[] {
  return theme.isUnicode ? [HALF_BLOCKS, BRAILLE] : [HALF_BLOCKS];
}

export function gridFits({ width, height }: Grid, zoom: Zoom, area: Rect): boolean {
  return width * zoom.columns <= area.width && height * zoom.rows <= area.height;
}

/** The nearest zoom that shows the whole grid; failing that, the one to scroll at. */
export function zoomToFit(grid: Grid, zooms: readonly Zoom[], area: Rect, scrolling = SQUARE): Zoom {
  return zooms.find((zoom) => gridFits(grid, zoom, area)) ?? scrolling;
}

/** How far each key moves along a list of zooms. The keys work with Shift and without. */
const ZOOM_KEYS: Record<string, number> = { "+": -1, "=": -1, "-": 1, _: 1 };

/** Lets + and - overrule the zoom that a view would pick by itself. */
export class ZoomControl {
  private zooms: readonly Zoom[] = [];
  private current = SQUARE;
  private chosen: Zoom | undefined;

  /** The zoom to draw at: the user's choice if it is among `zooms`, which run from near to far. */
  pick(zooms: readonly Zoom[], automatic: Zoom): Zoom {
    this.zooms = zooms;
    return (this.current = zooms.find((zoom) => zoom === this.chosen) ?? automatic);
  }

  /** Returns whether the key was one that zooms. */
  press(key: string): boolean {
    if (!(key in ZOOM_KEYS)) return false;
    this.current = this.zooms[this.zooms.indexOf(this.current) + ZOOM_KEYS[key]] ?? this.current;
    this.chosen = this.current;
    return true;
  }
}
