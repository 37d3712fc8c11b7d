import type { ShapeOptions } from "../options";
import type { OutlineName } from "../outlines/names";

/** The shape of a maze's cells, and its outline. */
export type Form = Pick<ShapeOptions, "shape" | "mask">;

/** The columns that each outline needs in order to be recognised. */
export const LEAST_COLUMNS: Record<OutlineName, number> = {
  heart: 7,
  circle: 7,
  star: 12,
  tree: 12,
  house: 12,
  cat: 16,
  rabbit: 16,
  fish: 16,
  butterfly: 16,
  dinosaur: 16,
  rocket: 16,
  car: 16,
};

/** About the share of its box that an outline fills. */
export const OUTLINE_FILL = 0.6;

/** A mixed book's forms in turn, each with the columns that it needs. */
const MIXED_FORMS: readonly (readonly [form: Form, leastColumns: number])[] = [
  [{ shape: "square" }, 0],
  [{ shape: "hex" }, 0],
  [{ shape: "round" }, 4],
  outlined("heart"),
  [{ shape: "triangle" }, 4],
  outlined("star", "hex"),
  [{ shape: "weave" }, 12],
  outlined("cat"),
  outlined("house"),
  outlined("fish", "hex"),
  outlined("rocket"),
  outlined("circle", "hex"),
  outlined("butterfly", "hex"),
  outlined("dinosaur"),
  outlined("tree", "hex"),
  outlined("rabbit"),
  outlined("car"),
];

function outlined(mask: OutlineName, shape: Form["shape"] = "square"): [Form, number] {
  return [{ shape, mask }, LEAST_COLUMNS[mask]];
}

/** Deals out the forms of a mixed book. */
export class FormMixer {
  private readonly waiting: (typeof MIXED_FORMS)[number][];

  /** A book that has an outline of its own varies only its cells, and round mazes take no outline. */
  constructor(hasOutline: boolean) {
    this.waiting = MIXED_FORMS.filter(([{ shape, mask }]) => !hasOutline || (!mask && shape !== "round"));
  }

  /** The form that has waited longest, of those that look right at this many columns. */
  next(columns: number): Form {
    const [dealt] = this.waiting.splice(
      this.waiting.findIndex(([, least]) => least <= columns),
      1,
    );
    this.waiting.push(dealt);
    return dealt[0];
  }
}
