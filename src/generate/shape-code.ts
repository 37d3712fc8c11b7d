// M2 codes, which name the mazes that have a shape other than square, a built-in outline or a word.
import { type CodeLayout, decodeCode, encodeCode, newerCodeError } from "../core/code";
import { SHAPE_NAMES, type ShapeName } from "../core/shapes/shaped-maze";
import { OUTLINE_NAMES, type OutlineName } from "./outlines/names";
import { CHARACTERS, MOST_CHARACTERS } from "./outlines/text";

/** The parts of a recipe that only an M2 code can hold. */
export interface ShapeChoices {
  /** Left out for square cells. */
  readonly shape?: Exclude<ShapeName, "square">;
  /** A built-in outline. */
  readonly mask?: OutlineName;
  readonly text?: string;
}

const VERSION = 2;

const CHARACTER_FIELDS = Array.from({ length: MOST_CHARACTERS }, (_, at) => [`character ${at}`, 6] as const);

/** This must never change. A shape of up to 63x63 has the shortest code, and an outline the next shortest. */
const LAYOUT: CodeLayout<string> = [
  ["seed", 30],
  ["algo", 4],
  ["ends", 1],
  ["shape", 3],
  ["width", 6],
  ["height", 6],

  ["outline", 5],
  ["braid", 7],
  ["branches", 4],
  ["width", 2],
  ["height", 2],

  ...CHARACTER_FIELDS.slice(0, 6),
  ["branches", 3],
  ["width", 7],
  ["height", 7],
  ...CHARACTER_FIELDS.slice(6, 12),
  ["fingerprint", 31],
  ...CHARACTER_FIELDS.slice(12),
];

/** `values` are the fields that every code has. In the others, 0 stands for a part that the recipe lacks. */
export function encodeShapeCode(values: Record<string, number>, { shape, mask, text }: ShapeChoices): string {
  const characters = CHARACTER_FIELDS.map(([field], at) => [
    field,
    text?.[at] ? CHARACTERS.indexOf(text[at]) + 1 : 0,
  ]);
  const choices = {
    shape: SHAPE_NAMES.indexOf(shape ?? "square"),
    outline: mask ? OUTLINE_NAMES.indexOf(mask) + 1 : 0,
    ...Object.fromEntries(characters),
  };
  return encodeCode("M", LAYOUT, { ...values, ...choices }, VERSION);
}

export function decodeShapeCode(code: string): [values: Record<string, number>, choices: ShapeChoices] {
  const values = decodeCode("M", LAYOUT, code, VERSION);
  const entryOf = <Entry>(list: ArrayLike<Entry>, index: number): Entry => {
    if (index >= list.length) throw newerCodeError(code);
    return list[index];
  };
  const shape = entryOf(SHAPE_NAMES, values.shape);
  const text = CHARACTER_FIELDS.map(([field]) =>
    values[field] ? entryOf(CHARACTERS, values[field] - 1) : "",
  ).join("");
  const mask = values.outline > 0 && entryOf(OUTLINE_NAMES, values.outline - 1);
  return [values, { ...(shape !== "square" && { shape }), ...(mask && { mask }), ...(text && { text }) }];
}
