import { clamp } from "../../../core/clamp";
import { DY } from "../../../core/directions";
import type { DescentGame } from "../../../game/hunt/descent/descent-game";
import { LAST_FLOOR, STAIRS } from "../../../game/hunt/descent/floors";
import type { Scene } from "../../app";
import type { Arcade } from "../../arcade";
import { askFirst } from "../../menu/ask-first";
import { drawFooter, drawStatus, wrapText } from "../../draw/bars";
import type { TextRow } from "../../draw/panel";
import { movementOf } from "../../keys";
import type { Theme } from "../../look/theme";
import { helpPanel } from "../../menu/help";
import { type Canvas, centred, isInside, type Rect } from "../../terminal/canvas";
import type { Click } from "../../terminal/input";
import { statusThatFits } from "../status";
import { type LandingLine, landingLines } from "./landing-lines";
import { descentHelp } from "./lessons";
import { packPanel } from "./panels";
import { drawStairPreviews } from "./stair-previews";

const LIST_WIDTH = 30;
const GAP = 4;
/** This holds the list and both floors below, with two columns to a tile. */
const LARGEST_PAGE = { width: 96, height: 32 };

/** The screen between two floors: a relic to take, the shop, and the two stairs. */
export class LandingScene implements Scene {
  private lines: LandingLine[];
  /** The report comes first, so that a key left over from the floor chooses nothing. */
  private selected = 0;
  /** Where the list was last drawn, and the line on each of its rows. */
  private drawn: { rect: Rect; lines: (number | undefined)[] } | undefined;

  constructor(
    private readonly arcade: Arcade,
    private readonly game: DescentGame,
    private readonly goDown: () => void,
  ) {
    this.lines = landingLines(game.descent);
  }

  press(key: string): void {
    const { arcade, game, lines } = this;
    const movement = movementOf(key);
    if (movement) this.selected = (this.selected + DY[movement.direction] + lines.length) % lines.length;
    else if (key === "enter") this.choose();
    else if (key === "i") arcade.app.open(packPanel(arcade.app, game));
    else if (key === "?") arcade.app.open(helpPanel(arcade.app, descentHelp(game.descent.floors.length)));
    else if (key === "escape") arcade.openMenu();
  }

  /** The first click on a line shows its details, and a second one chooses it. */
  click({ x, y }: Click): void {
    const { drawn } = this;
    const line = drawn && isInside(drawn.rect, x, y) ? drawn.lines[y - drawn.rect.y] : undefined;
    if (line === this.selected) this.choose();
    else this.selected = line ?? this.selected;
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { descent } = this.game;
    const width = Math.min(canvas.width, LARGEST_PAGE.width);
    const page = centred(canvas, width, Math.min(canvas.height - 2, LARGEST_PAGE.height));
    const detailRows = Math.max(...this.lines.map(({ details }) => wrapText(details, width).length));
    const body = { ...page, height: page.height - detailRows };
    const beside = { ...body, x: body.x + LIST_WIDTH + GAP, width: body.width - LIST_WIDTH - GAP };
    const { details, choice } = this.lines[this.selected];

    const hasPreviews = drawStairPreviews(canvas, theme, beside, descent, choice);
    this.drawList(
      canvas,
      theme,
      hasPreviews ? { ...body, x: body.x + 2, width: LIST_WIDTH } : centred(body, LIST_WIDTH, body.height),
    );
    wrapText(details, width).forEach((line, at) =>
      canvas.writeCentred(page, body.y + body.height + at, [[line, theme.page.text]]),
    );
    const title = `Above floor ${descent.floors.length + 1}/${LAST_FLOOR}`;
    const status = {
      title,
      carried: descent.carried,
      gold: String(descent.gold),
      extras: [],
      code: `seed ${descent.seed}`,
    };
    drawStatus(canvas, theme, statusThatFits(status, canvas.width, theme));
    const { arrows } = theme.symbols;
    drawFooter(canvas, theme, [
      ["i", "pack"],
      ["?", "help"],
      ["Esc", "menu"],
      ["q", "quit"],
      [arrows[0] + arrows[2], "look"],
      ["Enter", "choose"],
    ]);
  }

  private choose(): void {
    const { game, arcade } = this;
    const { choice } = this.lines[this.selected];
    if (!choice) return;
    const carryOut = (): void => {
      game.choose(choice);
      if (!game.descent.landing) return this.goDown();
      const before = this.lines.length;
      this.lines = landingLines(game.descent);
      // The relics' lines have gone, and another Enter must not buy whatever takes their place.
      if (this.lines.length < before) this.selected = 0;
    };
    const leavesRelic = STAIRS.some((stair) => stair === choice) && game.descent.landing!.relics.length > 0;
    if (leavesRelic) askFirst(arcade.app, "Leave the relics?", "One of them is yours for nothing.", carryOut);
    else carryOut();
  }

  /** Draws the lines under their headings, and scrolls to keep the selected one in the middle. */
  private drawList(canvas: Canvas, theme: Theme, area: Rect): void {
    const isRoomy =
      area.height >= this.lines.length + 2 * new Set(this.lines.map(({ section }) => section)).size;
    const rows: { spans: TextRow; line?: number }[] = [];
    this.lines.forEach((line, at) => {
      const startsSection = at > 0 && line.section !== this.lines[at - 1].section;
      if (startsSection && isRoomy) rows.push({ spans: [] });
      if (startsSection) rows.push({ spans: [[line.section, theme.page.accent]] });
      rows.push({ spans: rowOf(line, at === this.selected, theme), line: at });
    });
    const rect = centred(area, area.width, Math.min(area.height, rows.length));
    const middle = rows.findIndex(({ line }) => line === this.selected) - (rect.height >> 1);
    const first = clamp(middle, 0, rows.length - rect.height);
    const visible = rows.slice(first, first + rect.height);
    visible.forEach(({ spans }, at) => canvas.write(rect.x, rect.y + at, spans));
    if (first + rect.height < rows.length)
      canvas.put(
        rect.x + rect.width - 1,
        rect.y + rect.height - 1,
        theme.symbols.arrows[2],
        theme.page.accent,
      );
    this.drawn = { rect, lines: visible.map(({ line }) => line) };
  }
}

function rowOf(
  { sprite, label, note, choice, section }: LandingLine,
  isSelected: boolean,
  { looks, page, selected }: Theme,
): TextRow {
  const isRefused = section !== "" && !choice;
  const words = ` ${label.padEnd(LIST_WIDTH - 6 - note.length)}${note} `;
  return [
    [isSelected ? ">" : " ", page.accent],
    [looks[sprite].pair, looks[sprite].style],
    [words, isSelected ? selected : isRefused ? page.faint : page.strong],
  ];
}
