import { clamp } from "../../core/clamp";
import { ENDLESS, parseStage, stageAt, WORLDS } from "../../game/campaign/campaign";
import type { Progress } from "../../game/campaign/progress";
import type { Theme } from "../look/theme";
import { WORLD_SCENERIES } from "../play/scenery";
import type { Canvas, Span } from "../terminal/canvas";
import { mix } from "../terminal/colour";
import type { Rect } from "../terminal/rect";
import { backgroundOf, bold, styleOf } from "../terminal/style";

/** Where a stage is drawn, for clicks. */
export interface StageButton {
  readonly stage: string;
  readonly rect: Rect;
}

const BUTTONS_PER_ROW = 7;
/** A button holds three stars, and one more column joins it to the next. */
const BUTTON_WIDTH = 4;
export const TRACK_WIDTH = BUTTONS_PER_ROW * BUTTON_WIDTH + 1;

/** A world's stages. The endless world shows those up to the first that is not yet won. */
export function stagesShownOf(world: number, progress: Progress): string[] {
  let count = WORLDS[world - 1]?.levels.length ?? 1;
  const isReached = (stage: string): boolean => progress.bestsOf(stage) !== undefined;
  const next = parseStage(progress.next);
  if (world === ENDLESS.world && next.world === world) count = next.number;
  while (world === ENDLESS.world && isReached(stageAt(world, count))) count++;
  return Array.from({ length: count }, (_, at) => stageAt(world, at + 1));
}

/** Draws each world as its name over a row of levels, scrolled so that the chosen one shows. */
export function drawTrack(
  canvas: Canvas,
  theme: Theme,
  area: Rect,
  progress: Progress,
  chosen: string,
): StageButton[] {
  const worlds = ENDLESS.world;
  const rowsPerWorld = area.height >= 3 * worlds ? 3 : 2;
  const shown = Math.min(worlds, Math.floor(area.height / rowsPerWorld));
  const first = clamp(parseStage(chosen).world - (shown >> 1), 1, worlds - shown + 1);
  const top = area.y + ((area.height - shown * rowsPerWorld + 1) >> 1);
  return Array.from({ length: shown }, (_, at) => {
    const row = { ...area, y: top + at * rowsPerWorld, height: 2 };
    return drawWorld(canvas, theme, row, first + at, progress, chosen);
  }).flat();
}

function drawWorld(
  canvas: Canvas,
  theme: Theme,
  row: Rect,
  world: number,
  progress: Progress,
  chosen: string,
): StageButton[] {
  const { page } = theme;
  const { name, subject } = WORLDS[world - 1] ?? ENDLESS;
  const { wall } = theme.scenery(WORLD_SCENERIES[world - 1]);
  const ink = theme.isPainted
    ? styleOf(mix(wall, theme.palette.text, 0.3), backgroundOf(page.text))
    : page.text;
  canvas.write(
    row.x,
    row.y,
    [
      [`${world} ${name}`, bold(ink)],
      [`  ${subject}`, page.faint],
    ],
    row.width,
  );

  const stages = stagesShownOf(world, progress);
  const skipped = clamp(stages.indexOf(chosen) - 3, 0, Math.max(0, stages.length - BUTTONS_PER_ROW));
  return stages.slice(skipped, skipped + BUTTONS_PER_ROW).map((stage, at) => {
    const rect = { x: row.x + 2 + at * BUTTON_WIDTH, y: row.y + 1, width: BUTTON_WIDTH - 1, height: 1 };
    const [text, style] = buttonOf(stage, theme, progress);
    if (at > 0) canvas.put(rect.x - 1, rect.y, theme.isUnicode ? "─" : "-", ink);
    canvas.write(rect.x, rect.y, [[text, stage === chosen ? theme.selected : style]]);
    return { stage, rect };
  });
}

/** A stage's stars or, until it is won, its number. The stage that comes next stands out. */
function buttonOf(stage: string, theme: Theme, progress: Progress): Span {
  const { bar } = theme;
  const bests = progress.bestsOf(stage);
  if (bests) return [theme.stars(bests.stars), bar.accent];
  const number = String(parseStage(stage).number).slice(-3);
  return stage === progress.next
    ? [`>${number}`.slice(-3).padEnd(3), bar.good]
    : [` ${number}`.slice(-3).padEnd(3), bar.faint];
}
