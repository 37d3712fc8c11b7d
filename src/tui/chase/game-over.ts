import { counted, grouped } from "../../core/words";
import type { ChaseGame } from "../../game/chase/chase-game";
import { calendarDate } from "../../game/play/daily";
import { commandFor } from "../../game/saved/share";
import { compareWins, type Win } from "../../game/saved/wins";
import type { Scene } from "../app";
import type { Arcade } from "../arcade";
import { boardArea, drawFooter, drawStatus } from "../draw/bars";
import { drawPanel, panelRoom, type Row } from "../draw/panel";
import { wrapRow } from "../draw/wrap-row";
import { drawConfetti } from "../ending/celebration";
import type { Theme } from "../look/theme";
import type { Canvas } from "../terminal/canvas";
import { drawBoard } from "../view/still";
import { chaseBoard } from "./board";
import { statusOf } from "./captions";
import { CHARACTERS } from "./words";

const COUNTING_MS = 900;
const CONFETTI_MS = 2400;
const FRAME_MS = 40;
const TABLE_LENGTH = 5;
const WIDEST = 46;

/** Files a finished chase, and shows its score against the best ones. */
export class GameOver implements Scene {
  private readonly began = performance.now();
  private elapsed = 0;
  private readonly bestBefore: number;
  private readonly table: readonly Win[];
  private readonly own: Win | undefined;

  constructor(
    private readonly arcade: Arcade,
    private readonly game: ChaseGame,
  ) {
    const { saved, results } = arcade;
    this.bestBefore = saved.bestOf(game.contest)?.score ?? 0;
    results.finish();
    const chases = saved.wins.filter((win) => win.game === "chase");
    this.own = chases.at(-1);
    this.table = chases.sort(compareWins);
  }

  press(key: string): void {
    if (key === "enter" || key === "n") this.arcade.chaseNew();
    else if (key === "r") this.arcade.chaseNew(this.game.chase.seed);
    else if (key === "escape") this.arcade.openMenu();
  }

  tick(): number {
    this.elapsed = performance.now() - this.began;
    return this.elapsed < (this.isNewBest ? CONFETTI_MS : COUNTING_MS) ? FRAME_MS : Infinity;
  }

  draw(canvas: Canvas, theme: Theme): void {
    const { chase } = this.game;
    drawBoard(canvas, theme, boardArea(canvas), chaseBoard(chase, false));
    if (this.isNewBest && this.elapsed < CONFETTI_MS) drawConfetti(canvas, theme, this.elapsed / CONFETTI_MS);
    drawStatus(canvas, theme, statusOf(chase, this.bestBefore, theme));
    drawPanel(canvas, theme, "Game over", this.rowsThatFit(canvas, theme));
    drawFooter(canvas, theme, [
      ["r", "same rounds"],
      ["Esc", "menu"],
      ["Enter", "again"],
      ["q", "quit"],
    ]);
  }

  /** A first score is not celebrated, as it has beaten nothing. */
  private get isNewBest(): boolean {
    return this.bestBefore > 0 && this.game.chase.score.points > this.bestBefore;
  }

  /** A small window leaves out whole paragraphs, from the last. */
  private rowsThatFit(canvas: Canvas, theme: Theme): Row[] {
    const room = panelRoom(canvas);
    const paragraphs = this.paragraphs(theme).map((rows) =>
      rows.flatMap((row) => wrapRow(row, Math.min(room.width, WIDEST))),
    );
    const joined = (): Row[] => paragraphs.flatMap((rows, at) => (at === 0 ? rows : [[], ...rows]));
    while (paragraphs.length > 1 && joined().length > room.height - 2) paragraphs.pop();
    return joined();
  }

  private paragraphs(theme: Theme): Row[][] {
    const { bar } = theme;
    const { score, roundNumber, lastCaughtBy } = this.game.chase;
    const { name, advice } = CHARACTERS[lastCaughtBy!];
    const shown = Math.round(score.points * Math.min(1, this.elapsed / COUNTING_MS));
    const feats = `${counted(score.daringGems, "daring gem")}, ${counted(score.monstersEaten, "monster")} eaten`;
    return [
      [
        [
          [counted(shown, "point"), bar.accent],
          [` in ${counted(roundNumber, "round")}`, bar.text],
        ],
        this.verdict(theme),
      ],
      [
        [
          ["Dare a friend: ", bar.faint],
          [commandFor(this.game.contest)!, bar.strong],
        ],
      ],
      [[[feats, bar.text]], [[`${name} had the last word. ${advice}`, bar.faint]]],
      [[["Best chases", bar.faint]], ...this.tableRows(theme)],
    ];
  }

  private verdict({ bar }: Theme): Row {
    const { bestBefore } = this;
    const shortBy = bestBefore - this.game.chase.score.points;
    if (this.isNewBest) return [[`New best! It was ${grouped(bestBefore)}.`, bar.good]];
    if (bestBefore === 0) return [["That is now the best to beat.", bar.text]];
    if (shortBy === 0) return [["That equals your best.", bar.good]];
    return [[`${grouped(shortBy)} short of your best, ${grouped(bestBefore)}.`, bar.text]];
  }

  /** The best few, and this chase wherever it came. */
  private tableRows({ bar, selected }: Theme): Row[] {
    return this.table.flatMap((win, at): Row[] => {
      if (at >= TABLE_LENGTH && win !== this.own) return [];
      const cells = [
        `${at + 1}.`.padStart(3),
        grouped(win.score ?? 0).padStart(7),
        `round ${win.round}`.padEnd(8),
      ];
      const line = [...cells, calendarDate(new Date(win.date))].join("  ");
      return [[[line, win === this.own ? selected : bar.text]]];
    });
  }
}
