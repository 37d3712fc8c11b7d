/** Codes hold a place in this list, so add only at its end. */
export const OUTLINE_NAMES = [
  "heart",
  "star",
  "circle",
  "cat",
  "rabbit",
  "fish",
  "butterfly",
  "dinosaur",
  "rocket",
  "car",
  "house",
  "tree",
] as const;

export type OutlineName = (typeof OUTLINE_NAMES)[number];

/** Grave, acute, circumflex, tilde, diaeresis, ring, caron, cedilla, macron, breve, dot and ogonek. */
export const ACCENTS = "\u0300\u0301\u0302\u0303\u0308\u030a\u030c\u0327\u0304\u0306\u0307\u0328";

/** What a word can be made of. Codes hold a place in this list too, and have room for 63. */
export const CHARACTERS = `ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 -'!?♥ØÆŁ${ACCENTS}`;

/** The most characters in a word, counting each accent as one. */
export const MOST_CHARACTERS = 20;
