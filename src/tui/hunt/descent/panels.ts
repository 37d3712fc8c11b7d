import { counted, grouped } from "../../../core/words";
import type { DescentGame } from "../../../game/hunt/descent/descent-game";
import { RELICS } from "../../../game/hunt/descent/relics";
import type { App } from "../../app";
import { wrapText } from "../../draw/bars";
import { legendRows } from "../../draw/legend";
import type { TextRow } from "../../draw/panel";
import { TextPanel } from "../../menu/text-panel";
import type { Style } from "../../terminal/canvas";
import type { FloorLesson } from "./lessons";

const WIDEST = 56;

function paragraph(text: string, style: Style, width: number): TextRow[] {
  return wrapText(text, Math.min(width, WIDEST)).map((line) => [[line, style]]);
}

export function lessonPanel(app: App, { title, text, legend }: FloorLesson): TextPanel {
  return new TextPanel(app, title, (theme, width) => {
    const blocks = [
      paragraph(text, theme.bar.text, width),
      legendRows(legend, theme, theme.bar.faint, Math.min(width, WIDEST)),
      [[["Press Enter to begin.", theme.bar.accent]] as TextRow],
    ];
    return blocks.filter((rows) => rows.length > 0).flatMap((rows, at) => (at > 0 ? [[], ...rows] : rows));
  });
}

/** Lists all that the player carries, of which a narrow status line shows only a part. */
export function packPanel(app: App, { descent, score, hints }: DescentGame): TextPanel {
  const { lives, probes, tools } = descent.carried;
  const things = Object.entries({ ...tools, probe: probes })
    .filter(([, count]) => count > 0)
    .map(([thing, count]) => counted(count, thing));
  const carried = [counted(lives, "life", "lives"), `${grouped(descent.gold)} gold`, ...things].join(", ");
  const standing = `Floor ${descent.floors.length} of seed ${descent.seed}. Your score is ${grouped(score.total)}, after paying for ${counted(hints, "hint")}.`;
  return new TextPanel(app, "Your pack", ({ bar }, width) => [
    ...paragraph(carried, bar.strong, width),
    ...paragraph(standing, bar.text, width),
    ...descent.relics.flatMap((relic): TextRow[] => [
      [],
      [[RELICS[relic].title, bar.accent]],
      ...paragraph(RELICS[relic].effect, bar.text, width),
    ]),
  ]);
}
