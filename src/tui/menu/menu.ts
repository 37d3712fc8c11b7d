import { clamp } from "../../core/clamp";
import { DX, DY } from "../../core/directions";
import type { App, Scene } from "../app";
import { drawFooter, type KeyHint } from "../draw/bars";
import { areaAboveFooter, drawPanel, panelRoom } from "../draw/panel";
import { Scroll } from "../draw/scroll";
import { wrapRow } from "../draw/wrap";
import { movementOf } from "../keys";
import type { Theme } from "../look/theme";
import { type Canvas, type TextRow, widthOf } from "../terminal/canvas";
import type { Click } from "../terminal/input";
import { isInside, type Rect } from "../terminal/rect";
import type { Selector } from "./selector";

export interface MenuItem {
  readonly label: string;
  readonly note?: string;
  /** A sentence that is shown under the menu while the item is selected, where there is room. */
  readonly about?: string;
  /** What Left and Right change. */
  readonly selector?: Pick<Selector<string>, "value" | "widest" | "cycle">;
  /** What Enter does; without it, Enter changes the value. */
  readonly action?: () => void;
}

export function menuKeyHints({ symbols: { keys } }: Theme): KeyHint[] {
  return [
    ["Enter", "open"],
    [keys.upDown, "choose"],
    [keys.leftRight, "change"],
  ];
}

/** A list of things to do. It scrolls in a low window, and in a narrow one an item takes several rows. */
export class Menu implements Scene {
  private selected = 0;
  private readonly scroll = new Scroll();
  private shown: Rect | undefined;
  /** The place in the list of the item on each row, as the menu was last drawn. */
  private itemOnRow: number[] = [];
  private firstRow = 0;

  constructor(
    private readonly app: App,
    private readonly title: string,
    private items: readonly MenuItem[],
  ) {}

  replaceItems(items: readonly MenuItem[]): void {
    const { label } = this.items[this.selected];
    this.items = items;
    this.selected = Math.max(
      0,
      items.findIndex((item) => item.label === label),
    );
  }

  press(key: string): void {
    const { items } = this;
    const direction = movementOf(key)?.direction;
    const leap = this.scroll.rowsPagedBy(key);
    if (key === "escape") this.app.close();
    else if (key === "enter" || key === "space") this.activate();
    else if (leap) this.selectRow(this.itemOnRow.indexOf(this.selected) + leap);
    else if (direction === undefined) return;
    else if (DY[direction]) this.selected = (this.selected + DY[direction] + items.length) % items.length;
    else items[this.selected].selector?.cycle(DX[direction]);
  }

  click(click: Click): void {
    if (this.shown && isInside(this.shown, click.x, click.y)) this.clickOnItem(click);
    else this.app.close();
  }

  clickOnItem({ x, y }: Click): void {
    const { shown } = this;
    const item = shown && isInside(shown, x, y) ? this.itemOnRow[this.firstRow + y - shown.y] : undefined;
    if (item === undefined) return;
    this.selected = item;
    this.activate();
  }

  draw(canvas: Canvas, theme: Theme): void {
    drawFooter(canvas, theme, menuKeyHints(theme), [["Esc", "back"]]);
    this.drawIn(canvas, theme, areaAboveFooter(canvas));
  }

  /** The rows that the whole menu would take in an area, with its frame. */
  heightIn(area: Rect, theme: Theme): number {
    const { width } = panelRoom(area);
    return this.itemRows(theme, width).flat().length + this.aboutRows(theme, width).length + 2;
  }

  drawIn(canvas: Canvas, theme: Theme, area: Rect, title = this.title): void {
    const room = panelRoom(area);
    const itemRows = this.itemRows(theme, room.width);
    const itemOnRow = itemRows.flatMap((rows, item) => rows.map(() => item));
    const about = this.aboutRows(theme, room.width);
    const rows = [...itemRows.flat(), ...(itemOnRow.length + about.length <= room.height ? about : [])];
    const wanted = { first: itemOnRow.indexOf(this.selected), last: itemOnRow.lastIndexOf(this.selected) };
    this.itemOnRow = itemOnRow;
    this.firstRow = this.scroll.firstRow(rows.length, room.height, wanted);
    this.shown = drawPanel(canvas, theme, title, rows, this.firstRow, area);
  }

  private selectRow(row: number): void {
    this.selected = this.itemOnRow[clamp(row, 0, this.itemOnRow.length - 1)] ?? this.selected;
  }

  private activate(): void {
    const { action, selector } = this.items[this.selected];
    if (action) action();
    else selector?.cycle(1);
  }

  /** Wide enough for any item and any sentence, so that the menu keeps its size as the selection moves. */
  private widthIn(room: number): number {
    const widths = this.items.flatMap(({ label, note = "", selector, about = "" }) => [
      label.length + (selector ? selector.widest + 4 : note.length) + 5,
      about.length + 2,
    ]);
    return Math.min(room, Math.max(...widths));
  }

  private aboutRows({ bar, symbols }: Theme, room: number): TextRow[] {
    const width = this.widthIn(room);
    const { about = "" } = this.items[this.selected];
    const fits =
      this.items.some((item) => item.about) && this.items.every(({ about = "" }) => about.length < width);
    return fits ? [[[symbols.frame[4].repeat(width), bar.faint]], [[` ${about}`, bar.faint]]] : [];
  }

  private itemRows({ bar, selected, symbols }: Theme, room: number): TextRow[][] {
    const width = this.widthIn(room);
    const [before, after] = symbols.selector;
    return this.items.map(({ label, note = "", selector }, at) => {
      const [labelStyle, valueStyle] = at === this.selected ? [selected, selected] : [bar.text, bar.faint];
      const value = selector ? `${before} ${selector.value} ${after}` : note;
      const gap = " ".repeat(Math.max(1, width - 2 - widthOf([[label + value, labelStyle]])));
      const rows = wrapRow(
        [
          [` ${label}`, labelStyle],
          [gap + value, valueStyle],
        ],
        width,
        3,
      );
      return rows.map((row): TextRow => [
        ...row,
        [" ".repeat(Math.max(0, width - widthOf(row))), labelStyle],
      ]);
    });
  }
}
