import { readFileSync } from "node:fs";
import { create, type Font } from "fontkit";
import { MazeError, printable } from "../../core/errors";
import { LIMITS } from "../../core/limits";
import type { PageArea } from "./page-layout";

/** Comfortaa has round letters for Latin, Vietnamese, Greek and Cyrillic. */
export const FONT_FILE = require.resolve("@expo-google-fonts/comfortaa/700Bold/Comfortaa_700Bold.ttf");

/**
 * With ligatures and other substitutions off, every glyph stays one character, so the text can be searched
 * and copied.
 */
const FEATURES = { liga: false, ccmp: false, calt: false };
const SHRINK_STEP = 0.92;

export interface TextStyle {
  /** The size is in points. The text is made smaller if it would not fit. */
  readonly size: number;
  readonly colour: string;
}

/** Writes text in the middle of an area, on as many lines as fit there. */
export function writeCentred(
  pdf: PDFKit.PDFDocument,
  text: string,
  area: PageArea,
  { size, colour }: TextStyle,
): void {
  // pdfkit's types know features only as a list, which cannot turn one off.
  const options = { width: area.width, align: "center", features: { ...FEATURES } as never } as const;
  const heightAt = (points: number): number => pdf.fontSize(points).heightOfString(text, options);
  while (heightAt(size) > area.height) size *= SHRINK_STEP;
  pdf.fillColor(colour).text(text, area.x, area.y + (area.height - heightAt(size)) / 2, options);
}

/** The title with its accents joined to their letters. Refuses one that the font cannot draw. */
export function drawableTitle(typed: string): string {
  const title = typed.normalize().replace(/\s+/g, " ").trim();
  const characters = [...title];
  if (characters.length > LIMITS.titleCharacters) {
    throw new MazeError(
      `The title has ${characters.length} characters. Keep it to ${LIMITS.titleCharacters}.`,
      "TOO_LARGE",
    );
  }
  const font = create(readFileSync(FONT_FILE)) as Font;
  // Each character is tried with all those before it, because an accent may suit one letter and not another.
  const undrawable = characters.find((_, at) => !canDraw(font, characters.slice(0, at + 1).join("")));
  if (undrawable === undefined) return title;
  const code = undrawable.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  throw new MazeError(
    `The book's font cannot draw "${printable(undrawable)}" (U+${code}) in the title. ` +
      "Use Latin, Greek or Cyrillic letters, digits and punctuation.",
    "BAD_OPTION",
  );
}

function canDraw(font: Font, text: string): boolean {
  if (/\p{Cc}/u.test(text) || [...text].some((char) => !font.hasGlyphForCodePoint(char.codePointAt(0)!)))
    return false;
  try {
    font.layout(text, { ...FEATURES });
    return true;
  } catch {
    // fontkit throws where the font has a combining mark but no place for it on the letter before.
    return false;
  }
}
