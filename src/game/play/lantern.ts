import { columnOf, contains, rowOf, tileAt } from "../../core/grid";
import { type Level, tilesHolding } from "../level/level";
import { LIGHT_PER_OIL, MAP, OIL } from "../level/mechanics/dark";
import { floorNumberOf } from "../level/mechanics/floors";
import { GEM } from "../level/mechanics/gems";
import { type FieldOfView, Visibility } from "./fog";

/** What the player sees of a dark level: a disc of light that falls over the walls, and what it has shown. */
export class Lantern implements FieldOfView {
  readonly sight: Uint8Array;
  /** The tiles whose oil or map has been picked up. */
  readonly found = new Set<number>();
  private inView: number[] = [];

  constructor(
    private readonly level: Level,
    public radius: number,
  ) {
    this.sight = new Uint8Array(level.tiles.length);
    // Things worth finding glint from afar, so that the player has somewhere to head for.
    for (const tile of [GEM, OIL, MAP].flatMap((symbol) => tilesHolding(level, symbol))) {
      this.sight[tile] = Visibility.REMEMBERED;
    }
  }

  lookFrom(eye: number): void {
    const { level, sight } = this;
    this.pickUp(eye);
    for (const tile of this.inView) sight[tile] = Visibility.REMEMBERED;
    this.inView = [];
    const { radius } = this;
    const [eyeX, eyeY] = [columnOf(level, eye), rowOf(level, eye)];
    for (let y = eyeY - radius; y <= eyeY + radius; y++) {
      for (let x = eyeX - radius; x <= eyeX + radius; x++) {
        const tile = tileAt(level, x, y);
        const isNear = (x - eyeX) ** 2 + (y - eyeY) ** 2 <= radius * (radius + 1);
        if (!isNear || !contains(level, x, y) || floorNumberOf(level, tile) !== floorNumberOf(level, eye))
          continue;
        sight[tile] = Visibility.IN_VIEW;
        this.inView.push(tile);
      }
    }
  }

  private pickUp(tile: number): void {
    const symbol = this.level.symbols[tile];
    if ((symbol !== OIL && symbol !== MAP) || this.found.has(tile)) return;
    this.found.add(tile);
    if (symbol === OIL) this.radius += LIGHT_PER_OIL;
    else this.sight.fill(Visibility.REMEMBERED);
  }
}
