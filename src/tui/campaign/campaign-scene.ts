import { clamp } from "../../core/clamp";
import { DX, DY, SIDES } from "../../core/directions";
import { counted } from "../../core/words";
import { ENDLESS, levelAt, parseStage, stageAt, STAGES } from "../../game/campaign/campaign";
import type { LevelAhead } from "../../game/campaign/level-ahead";
import type { Progress } from "../../game/campaign/progress";
import { clockText } from "../../game/clock";
import type { Level } from "../../game/level/level";
import { LevelSolver } from "../../game/level/solver";
import type { Scene } from "../app";
import { boardArea, drawFooter, drawMessage, MENU_HINT, QUIT_HINT } from "../draw/bars";
import { drawStatus } from "../draw/status-line";
import { movementOf } from "../keys";
import type { Theme } from "../look/theme";
import { previewBoard } from "../play/board";
import { WORLD_SCENERIES } from "../play/scenery";
import type { Canvas } from "../terminal/canvas";
import type { Click } from "../terminal/input";
import { isInside, type Rect } from "../terminal/rect";
import { drawBoard } from "../view/still";
import { drawTrack, type StageButton, stagesShownOf, TRACK_WIDTH } from "./track";

/** What the scene needs of the arcade. */
interface CampaignExits {
  readonly levelAhead: LevelAhead;
  playStage(stage: string): void;
  openMenu(): void;
}

const LEAST_PREVIEW_WIDTH = 20;
const LONGEST_CAPTION = 72;

/** The map of the campaign: every level with its stars, and a picture of the chosen one. */
export class CampaignScene implements Scene {
  private buttons: StageButton[] = [];
  private preview: { stage: string; level: Level; par: number } | undefined;

  constructor(
    private readonly exits: CampaignExits,
    private readonly progress: Progress,
    private chosen = progress.next,
  ) {
    this.choose(chosen);
  }

  press(key: string): void {
    const direction = movementOf(key)?.direction;
    if (direction !== undefined && SIDES.includes(direction)) this.move(DX[direction], DY[direction]);
    else if (key === "enter" || key === "space") this.exits.playStage(this.chosen);
    else if (key === "escape") this.exits.openMenu();
  }

  click({ x, y }: Click): void {
    const button = this.buttons.find(({ rect }) => isInside(rect, x, y));
    if (button?.stage === this.chosen) this.exits.playStage(this.chosen);
    else if (button) this.choose(button.stage);
  }

  draw(canvas: Canvas, theme: Theme): void {
    // The longest caption always has its rows, so that the list stays still as the choice moves.
    const captionRows = Math.ceil(LONGEST_CAPTION / canvas.width);
    const area = { ...boardArea(canvas), height: canvas.height - 2 - captionRows };
    const hasPreview = area.width >= TRACK_WIDTH + LEAST_PREVIEW_WIDTH + 3;
    const x = hasPreview ? Math.max(1, (area.width - 80) >> 3) : Math.max(0, (area.width - TRACK_WIDTH) >> 1);
    this.buttons = drawTrack(canvas, theme, { ...area, x, width: TRACK_WIDTH }, this.progress, this.chosen);
    const left = x + TRACK_WIDTH + 1;
    if (hasPreview) this.drawPreview(canvas, theme, { ...area, x: left, width: area.width - left - x });

    const stars = `${this.progress.starsOf()}/${3 * STAGES.length}`;
    drawStatus(
      canvas,
      theme,
      {
        title: "Campaign",
        readouts: [
          ["Stars", stars],
          ["Next", this.progress.next],
        ],
      },
      1,
    );
    drawMessage(canvas, [this.caption(), theme.page.strong]);
    drawFooter(
      canvas,
      theme,
      [
        ["Enter", "play"],
        [theme.symbols.keys.arrows, "choose"],
      ],
      [MENU_HINT, QUIT_HINT],
    );
  }

  /** Left and right stay within a world, and up and down keep to the nearest level of the next one. */
  private move(across: number, down: number): void {
    const place = parseStage(this.chosen);
    const world = clamp(place.world + down, 1, ENDLESS.world);
    const { length } = stagesShownOf(world, this.progress);
    this.choose(stageAt(world, clamp(place.number + across, 1, length)));
  }

  private choose(stage: string): void {
    this.chosen = stage;
    this.exits.levelAhead.prepare(stage);
  }

  /** Undefined for an endless level, which would take too long to make for a glance. */
  private chosenLevel(): { level: Level; par: number } | undefined {
    const stage = this.chosen;
    if (!STAGES.includes(stage)) return undefined;
    if (this.preview?.stage !== stage) {
      const level = levelAt(stage);
      this.preview = { stage, level, par: new LevelSolver(level).solve()!.length };
    }
    return this.preview;
  }

  private drawPreview(canvas: Canvas, theme: Theme, area: Rect): void {
    const level = this.chosenLevel()?.level;
    const scenery = WORLD_SCENERIES[parseStage(this.chosen).world - 1];
    if (level) return drawBoard(canvas, theme, area, previewBoard(level, scenery));
    const lines = ["New levels that mix every rule,", "the same for everyone."];
    canvas.writeCentredRows(
      area,
      area.y + (area.height >> 1) - 1,
      lines.map((line) => [[line, theme.page.faint]]),
    );
  }

  private caption(): string {
    const chosen = this.chosenLevel();
    const bests = this.progress.bestsOf(this.chosen);
    const record =
      bests && `Your best: ${counted(bests.steps, "step")}, ${clockText(bests.seconds * 1000, true)}.`;
    const title = chosen ? `${chosen.level.name}. Par ${chosen.par}.` : `${ENDLESS.name}.`;
    return `${this.chosen} ${title} ${record ?? "Not yet won."}`;
  }
}
