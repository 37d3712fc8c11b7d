import { COLOURS, hexOf } from "../pictures/colours";
import type { VectorDrawing } from "../pictures/drawing/drawing";
import { drawFigure, drawIcon } from "./figure";
import { writeCentred } from "./lettering";
import type { PageArea } from "./page-layout";
import type { Story } from "./stories";

/** The title, a maze to look at, a row of the icons inside, and a line for the owner's name. */
export function drawCover(
  pdf: PDFKit.PDFDocument,
  body: PageArea,
  title: string,
  maze: VectorDrawing,
  stories: readonly Story[],
): void {
  const colour = hexOf(COLOURS.wall);
  const unit = Math.min(body.width, body.height) / 100;
  /** The strip of the page between two shares of its height. */
  const band = (from: number, to: number): PageArea => ({
    x: body.x + 6 * unit,
    y: body.y + from * body.height,
    width: body.width - 12 * unit,
    height: (to - from) * body.height,
  });

  const frame = 0.6 * unit;
  pdf.roundedRect(body.x + frame, body.y + frame, body.width - 2 * frame, body.height - 2 * frame, 5 * unit);
  pdf.lineWidth(frame).stroke(colour);
  writeCentred(pdf, title, band(0.035, 0.2), { size: 12 * unit, colour });
  drawFigure(pdf, maze, band(0.21, 0.7), stories[0]);
  drawRowOfIcons(pdf, band(0.725, 0.805), stories.slice(1));
  writeCentred(pdf, "This book belongs to", band(0.83, 0.87), { size: 4 * unit, colour });
  const { x, y, width } = band(0.945, 0.945);
  pdf
    .moveTo(x + 0.12 * width, y)
    .lineTo(x + 0.88 * width, y)
    .lineWidth(1)
    .stroke(colour);
}

function drawRowOfIcons(
  pdf: PDFKit.PDFDocument,
  { x, y, width, height }: PageArea,
  stories: readonly Story[],
): void {
  const spacing = width / stories.length;
  const side = Math.min(height, 0.85 * spacing);
  stories.forEach(({ start }, at) =>
    drawIcon(pdf, start, { x: x + (at + 0.5) * spacing - side / 2, y, width: side, height: side }),
  );
}
