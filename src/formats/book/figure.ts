// A figure is a maze on a page, with an icon at each of its ends.
import { COLOURS, hexOf, SHADING_COLOUR } from "../pictures/colours";
import { type VectorDrawing, type End, type Pen, SHADING_WIDTH } from "../pictures/drawing/drawing";
import type { Icon } from "./icons";
import type { PageArea } from "./page-layout";
import { ARROW_SHARE, placeDrawing } from "./placement";
import type { Story } from "./stories";

/** The side of the square that icons are drawn in, and the width of their outlines there. */
const [ICON_UNITS, ICON_OUTLINE] = [100, 3.2];

export function drawFigure(
  pdf: PDFKit.PDFDocument,
  drawing: VectorDrawing,
  area: PageArea,
  story: Story,
  route?: Int32Array,
): void {
  const {
    scale,
    origin,
    icons: [start, goal],
  } = placeDrawing(drawing, area);
  pdf
    .save()
    .translate(...origin)
    .lineCap("round")
    .lineJoin("round");
  pdf.save().scale(scale);
  drawMaze(pdf, drawing, scale, route);
  pdf.restore();
  drawArrow(pdf, drawing.start, scale, start.width);
  drawIcon(pdf, story.start, start);
  drawIcon(pdf, story.goal, goal);
  pdf.restore();
}

export function drawIcon(pdf: PDFKit.PDFDocument, icon: Icon, { x, y, width }: PageArea): void {
  const ink = hexOf(COLOURS.wall);
  pdf
    .save()
    .translate(x, y)
    .scale(width / ICON_UNITS);
  pdf.lineWidth(ICON_OUTLINE).lineCap("round").lineJoin("round");
  for (const [path, fill] of icon) {
    if (fill) pdf.path(path).fillAndStroke(fill, ink);
    else pdf.path(path).stroke(ink);
  }
  pdf.restore();
}

/** Draws in the drawing's own units. Lines are kept thick enough to print, whatever the scale. */
function drawMaze(pdf: PDFKit.PDFDocument, drawing: VectorDrawing, scale: number, route?: Int32Array): void {
  const pen: Pen = {
    line: (fromX, fromY, toX, toY) => pdf.moveTo(fromX, fromY).lineTo(toX, toY),
    // pdfkit has had arc() for years, but its published types lack it.
    arc: (...arc) => (pdf as unknown as Pen).arc(...arc),
  };
  if (drawing.drawShading) {
    drawing.drawShading(pen);
    pdf.lineWidth(SHADING_WIDTH).stroke(hexOf(SHADING_COLOUR));
  }
  if (route) {
    for (const line of drawing.linesOf(route)) {
      line.forEach(([x, y], at) => (at === 0 ? pdf.moveTo(x, y) : pdf.lineTo(x, y)));
    }
    pdf.lineWidth(Math.min(0.25 + 1.5 / scale, 0.9)).stroke(hexOf(COLOURS.route));
  }
  const isBlocks = drawing.style === "blocks";
  drawing.drawWalls(pen);
  pdf.lineCap(isBlocks ? "square" : "round");
  pdf.lineWidth(isBlocks ? 1 : Math.min(0.1 + 0.8 / scale, 0.5)).stroke(hexOf(COLOURS.wall));
}

/** A small triangle before the start's door, pointing in. */
function drawArrow(pdf: PDFKit.PDFDocument, { door }: End, scale: number, iconSide: number): void {
  if (!door) return;
  const length = ARROW_SHARE * iconSide;
  const [outX, outY] = door.outward;
  const pointAt = (out: number, aside: number): number[] => [
    door.at[0] * scale + length * (out * outX - aside * outY),
    door.at[1] * scale + length * (out * outY + aside * outX),
  ];
  pdf.polygon(pointAt(0.2, 0), pointAt(0.8, 0.4), pointAt(0.8, -0.4)).fill(hexOf(COLOURS.start));
}
