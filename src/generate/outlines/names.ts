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
