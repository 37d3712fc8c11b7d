import { describeValue, MazeError, option } from "../../core/errors";

/** Grave, acute, circumflex, tilde, diaeresis, ring, caron, cedilla, macron, breve, dot and ogonek. */
export const ACCENTS = "\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327\u0304\u0306\u0307\u0328";

/** What a word can be made of. Codes hold a place in this list too, and have room for 63. */
export const CHARACTERS = `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -'!?♥ØÆŁ${ACCENTS}`;

/** The most characters in a word, counting each accent as one. */
export const MOST_CHARACTERS = 20;

/** A user's word in the `CHARACTERS` that can be drawn: capitals, with each accent after its letter. */
export function checkText(text: string): string {
  const refuse = (reason: string): never => {
    throw new MazeError(`${option("text")} ${reason}.`, "BAD_OPTION");
  };
  if (typeof text !== "string") refuse(`must be a string, not ${describeValue(text)}`);
  const word = text
    .toUpperCase()
    .normalize("NFD")
    .replace(/[‘’]/g, "'")
    .replace(/[♥❤]\ufe0f?/g, "♥")
    .replace(/\s+/g, " ")
    .trim();
  if (word === "") refuse("is empty. Give a word, such as MIA");
  for (const [letter] of word.matchAll(/\P{M}\p{M}*|\p{M}+/gu)) {
    const [base, ...accents] = letter;
    const isDrawn = [...letter].every((character) => CHARACTERS.includes(character));
    if (isDrawn && !ACCENTS.includes(base) && accents.length <= (/\p{L}/u.test(base) ? 1 : 0)) continue;
    refuse(
      `cannot draw ${describeValue(letter.normalize())}. It has A to Z with the common accents, digits, spaces and - ' ! ? ♥`,
    );
  }
  if (word.length > MOST_CHARACTERS) {
    refuse(
      `takes up to ${MOST_CHARACTERS} characters, counting each accent as one, and this has ${word.length}`,
    );
  }
  return word;
}
