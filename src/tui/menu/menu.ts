import { DX, DY } from "../../core/directions";
import type { App, Scene } from "../app";
import { drawFooter } from "../draw/bars";
import { drawPanel, panelRoom, type Row } from "../draw/panel";
import { headingOf } from "../keys";
import type { Theme } from "../look/theme";
import { type Canvas, isInside, type Rect } from "../terminal/canvas";
import type { Click } from "../terminal/input";

export interface Item {
  readonly label: string;
  readonly note?: string;
  /** What Left and Right change. */
  readonly choice?: Pick<Choice<string>, "value" | "widest" | "turn">;
  /** What Enter does; without it, Enter changes the choice. */
  readonly action?: () => void;
}

/** One value out of a ring of them. */
export class Choice<Value extends string> {
  constructor(
    private readonly values: readonly Value[],
    public value = values[0],
    private readonly onChange?: (value: Value) => void,
  ) {}

  get widest(): number {
    return Math.max(...this.values.map((value) => value.length));
  }

  turn(by: number): void {
    const { values } = this;
    this.value = values[(values.indexOf(this.value) + by + values.length) % values.length];
    this.onChange?.(this.value);
  }
}

export class Menu implements Scene {
  private selected = 0;
  private first = 0;
  private shown: Rect | undefined;

  constructor(
    private readonly app: App,
    private readonly title: string,
    private readonly items: readonly Item[],
  ) {}

  press(key: string): void {
    const { items } = this;
    const direction = headingOf(key)?.direction;
    if (key === "escape") this.app.close();
    else if (key === "enter" || key === "space") this.activate();
    else if (direction === undefined) return;
    else if (DY[direction]) this.selected = (this.selected + DY[direction] + items.length) % items.length;
    else items[this.selected].choice?.turn(DX[direction]);
  }

  click({ x, y }: Click): void {
    if (!this.shown || !isInside(this.shown, x, y)) return this.app.close();
    this.selected = this.first + y - this.shown.y;
    this.activate();
  }

  draw(canvas: Canvas, theme: Theme): void {
    this.first = Math.max(0, this.selected + 1 - panelRoom(canvas).height);
    const { arrows } = theme.symbols;
    drawFooter(canvas, theme, [
      [arrows[0] + arrows[2], "choose"],
      [arrows[3] + arrows[1], "change"],
      ["Enter", "go"],
      ["Esc", "back"],
    ]);
    this.shown = drawPanel(canvas, theme, this.title, this.rows(theme), this.first);
  }

  private activate(): void {
    const { action, choice } = this.items[this.selected];
    if (action) action();
    else choice?.turn(1);
  }

  private rows({ bar, selected, symbols }: Theme): Row[] {
    const [before, after] = symbols.choice;
    const labelWidth = Math.max(...this.items.map(({ label }) => label.length));
    const valueWidth = Math.max(
      ...this.items.map(({ choice, note = "" }) => (choice ? choice.widest + 4 : note.length)),
    );
    return this.items.map(({ label, note = "", choice }, at) => {
      const value = choice ? `${before} ${choice.value} ${after}` : note;
      const isSelected = at === this.selected;
      return [
        [` ${label.padEnd(labelWidth)}   `, isSelected ? selected : bar.text],
        [`${value.padStart(valueWidth)} `, isSelected ? selected : bar.faint],
      ];
    });
  }
}
