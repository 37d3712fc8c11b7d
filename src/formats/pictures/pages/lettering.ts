import { readFileSync } from "node:fs";
import fontkit, { type Font } from "@pdf-lib/fontkit";
import { MazeError, printable } from "../../../core/errors";
import { LIMITS } from "../../../core/limits";

export interface Typeface {
  readonly bytes: Uint8Array;
  readonly font: Font;
}

/** Comfortaa: round letters for Latin, Vietnamese, Greek and Cyrillic. */
export function loadTypeface(): Typeface {
  const bytes = readFileSync(require.resolve("@expo-google-fonts/comfortaa/700Bold/Comfortaa_700Bold.ttf"));
  return { bytes, font: fontkit.create(bytes) };
}

/** A title with its accents joined to their letters. Refuses one that the font cannot draw. */
export function drawableTitle(typed: string, { font }: Typeface): string {
  const title = typed.normalize().replace(/\s+/g, " ").trim();
  const characters = [...title];
  if (characters.length > LIMITS.titleCharacters) {
    throw new MazeError(
      `The title has ${characters.length} characters. Keep it to ${LIMITS.titleCharacters}.`,
    );
  }
  const missing = characters.find(
    (char) => /\p{Cc}/u.test(char) || !font.hasGlyphForCodePoint(char.codePointAt(0)!),
  );
  if (missing === undefined) return title;
  const code = missing.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
  throw new MazeError(
    `The booklet's font cannot draw "${printable(missing)}" (U+${code}) in the title. ` +
      "Use Latin, Greek or Cyrillic letters, digits and punctuation.",
  );
}
