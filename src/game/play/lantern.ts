import { tileAt } from "../../core/grid";
import { type Level, tilesHolding } from "../level/level";
import { LIGHT_PER_OIL, MAP, OIL } from "../level/mechanics/dark";
import { floorNumberOf } from "../level/mechanics/floors";
import { GEM } from "../level/mechanics/gems";
import { FieldOfView, Visibility } from "./field-of-view";

/** What the player sees of a dark level: a disc of light that falls over the walls, and what it has shown. */
export class Lantern extends FieldOfView {
  /** The tiles whose oil or map has been picked up. */
  readonly found = new Set<number>();

  constructor(
    private readonly level: Level,
    radius: number,
  ) {
    super(level, radius);
    // Things worth finding glint from afar, so that the player has somewhere to head for.
    for (const tile of [GEM, OIL, MAP].flatMap((symbol) => tilesHolding(level, symbol))) {
      this.sight[tile] = Visibility.REMEMBERED;
    }
  }

  override lookFrom(eye: number): void {
    this.pickUp(eye);
    super.lookFrom(eye);
  }

  protected lookAt(x: number, y: number, eye: number): void {
    const { level } = this;
    const tile = tileAt(level, x, y);
    if (floorNumberOf(level, tile) === floorNumberOf(level, eye)) this.reveal(tile);
  }

  private pickUp(tile: number): void {
    const symbol = this.level.symbols[tile];
    if ((symbol !== OIL && symbol !== MAP) || this.found.has(tile)) return;
    this.found.add(tile);
    if (symbol === OIL) this.radius += LIGHT_PER_OIL;
    else this.sight.fill(Visibility.REMEMBERED);
  }
}
