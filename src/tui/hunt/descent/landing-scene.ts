import { clamp } from "../../../core/clamp";
import { DY } from "../../../core/directions";
import type { DescentGame } from "../../../game/hunt/descent/descent-game";
import { LAST_FLOOR, STAIRS } from "../../../game/hunt/descent/floors";
import type { Scene } from "../../app";
import type { Arcade } from "../../arcade";
import { drawFooter } from "../../draw/bars";
import { drawStatus } from "../../draw/status-line";
import { paragraphRows } from "../../draw/wrap";
import { movementOf } from "../../keys";
import { spanOf, type Theme } from "../../look/theme";
import { askFirst } from "../../menu/ask-first";
import type { Canvas, TextRow } from "../../terminal/canvas";
import type { Click } from "../../terminal/input";
import { centred, isInside, type Rect } from "../../terminal/rect";
import { carriedReadouts } from "../status";
import { type LandingLine, landingLines } from "./landing-lines";
import { descentHelp } from "./lessons";
import { packPanel } from "./panels";
import { drawStairPreviews } from "./stair-previews";

const LIST_WIDTH = 30;
const GAP = 4;
const WIDEST_DETAILS = 72;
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
    else if (key === "?") arcade.openHelp(descentHelp(game.descent.floors.length));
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
    const statusRows = drawStatus(canvas, theme, {
      title: `Above floor ${descent.floors.length + 1}/${LAST_FLOOR}`,
      readouts: carriedReadouts(descent.carried, String(descent.gold), theme),
      code: `seed ${descent.seed}`,
    });
    const room = { x: 0, y: statusRows, width: canvas.width, height: canvas.height - statusRows - 1 };
    const page = centred(
      room,
      Math.min(room.width, LARGEST_PAGE.width),
      Math.min(room.height, LARGEST_PAGE.height),
    );
    const detailsOf = ({ details }: LandingLine): TextRow[] =>
      paragraphRows(details, theme.page.text, Math.min(page.width, WIDEST_DETAILS));
    // Every line's details get the same room, so that the list stays still.
    const detailRows = Math.max(...this.lines.map((line) => detailsOf(line).length));
    const body = { ...page, height: page.height - detailRows };
    const beside = { ...body, x: body.x + LIST_WIDTH + GAP, width: body.width - LIST_WIDTH - GAP };
    const line = this.lines[this.selected];

    const hasPreviews = drawStairPreviews(canvas, theme, beside, descent, line.choice);
    this.drawList(
      canvas,
      theme,
      hasPreviews ? { ...body, x: body.x + 2, width: LIST_WIDTH } : centred(body, LIST_WIDTH, body.height),
    );
    canvas.writeCentredRows(page, body.y + body.height, detailsOf(line));
    drawFooter(canvas, theme, [
      ["Enter", "choose"],
      [theme.symbols.keys.upDown, "look"],
      ["i", "pack"],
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
    spanOf(looks[sprite]),
    [words, isSelected ? selected : isRefused ? page.faint : page.strong],
  ];
}
