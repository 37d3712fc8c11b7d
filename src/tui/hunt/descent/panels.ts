import { counted, grouped } from "../../../core/words";
import type { DescentGame } from "../../../game/hunt/descent/descent-game";
import { RELICS } from "../../../game/hunt/descent/relics";
import type { App } from "../../app";
import { legendRows } from "../../draw/legend";
import { paragraphRows } from "../../draw/wrap";
import { TextPanel } from "../../menu/text-panel";
import type { TextRow } from "../../terminal/canvas";
import type { Style } from "../../terminal/style";
import { toolsHeld } from "../status";
import type { FloorLesson } from "./lessons";

const WIDEST = 56;

function paragraph(text: string, style: Style, width: number): TextRow[] {
  return paragraphRows(text, style, Math.min(width, WIDEST));
}

export function lessonPanel(app: App, { title, text, legend }: FloorLesson): TextPanel {
  return new TextPanel(
    app,
    title,
    (theme, width) => {
      const blocks = [
        ...text.split("\n").map((part) => paragraph(part, theme.bar.text, width)),
        legendRows(legend, theme, theme.bar.faint, Math.min(width, WIDEST)),
      ];
      return blocks.filter((rows) => rows.length > 0).flatMap((rows, at) => (at > 0 ? [[], ...rows] : rows));
    },
    ["Enter", "begin"],
  );
}

/** Lists all that the player carries, of which a narrow status line shows only a part. */
export function packPanel(app: App, { descent, score, hints }: DescentGame): TextPanel {
  const { lives } = descent.carried;
  const tools = toolsHeld(descent.carried).map(([tool, count]) => counted(count, tool));
  const carried = [counted(lives, "life", "lives"), `${grouped(descent.gold)} gold`, ...tools].join(", ");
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
