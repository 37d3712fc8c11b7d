import type { Grid } from "../../core/grid";
import type { Look } from "../look/theme";

export type TileLooks = (tile: number, x: number, y: number) => Look;

/** A grid with one look for each tile. */
export interface TileMap {
  readonly grid: Grid;
  readonly looks: TileLooks;
  /** Paths and single tiles that must show however far the map shrinks. The last is on top. */
  readonly landmarks: readonly (readonly [tiles: ArrayLike<number>, look: Look])[];
}
