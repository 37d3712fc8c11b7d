import { MazeError, option } from "../../core/errors";

/** Whom a book is for. */
export interface Audience {
  /** The cells of the first maze and of the last, where the paper has room for them. */
  readonly cells: readonly [first: number, last: number];
  /** The narrowest corridor that suits their crayon or pencil, in millimetres. */
  readonly corridor: number;
}

export const ADULT_AGE = 18;
const OLDEST_AGE = 120;

/** Each row serves from its age until the next row's. */
const AUDIENCES: readonly (Audience & { readonly age: number })[] = [
  { age: 3, cells: [9, 20], corridor: 20 },
  { age: 4, cells: [12, 42], corridor: 16 },
  { age: 5, cells: [16, 80], corridor: 13 },
  { age: 6, cells: [42, 130], corridor: 11 },
  { age: 7, cells: [70, 200], corridor: 9 },
  { age: 8, cells: [110, 320], corridor: 7 },
  { age: 9, cells: [160, 450], corridor: 6 },
  { age: 10, cells: [220, 620], corridor: 5 },
  { age: 12, cells: [340, 950], corridor: 4 },
  { age: 14, cells: [500, 1400], corridor: 3.5 },
  { age: ADULT_AGE, cells: [700, 2400], corridor: 2.5 },
];

/** A book for a whole family, which runs from easy to expert. */
export const ANY_AGE: Audience = { cells: [63, 1500], corridor: 2.5 };

export function audienceAged(age: number): Audience {
  const audience = age <= OLDEST_AGE && AUDIENCES.findLast((row) => row.age <= age);
  if (audience) return audience;
  throw new MazeError(
    `${option("age")} takes a number of years from 3, or "adult", not ${age}.`,
    "BAD_OPTION",
  );
}
