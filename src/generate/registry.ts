import { namesOf, oneOf } from "../core/errors";
import type { Carving } from "./carving/carving";
import type { SquareCarving } from "./carving/square-carving";

interface Traits {
  /** Whether it walks at random through walls, which takes long in a long, thin maze. */
  readonly wanders?: boolean;
}

interface Algorithm<Kind extends Carving> {
  /** Joins all the cells of a carving, leaving exactly one route between any two. */
  readonly carve: (carving: Kind, branches: number) => void;
}

/** An algorithm that needs whole rows of squares can make no other shape, and cannot follow a mask. */
export type Generator = Traits &
  (
    | { readonly needsRows: false; readonly load: () => Algorithm<Carving> }
    | { readonly needsRows: true; readonly load: () => Algorithm<SquareCarving> }
  );

/* eslint-disable @typescript-eslint/no-require-imports -- each is loaded on use, to keep start-up short */
/** Codes hold a place in this table, so add only at its end. */
const TABLE = {
  backtracker: { load: () => require("./algorithms/backtracker"), needsRows: false },
  prim: { load: () => require("./algorithms/prim"), needsRows: false },
  "restart-walk": { load: () => require("./algorithms/restart-walk"), needsRows: false },
  branching: { load: () => require("./algorithms/branching"), needsRows: false },
  kruskal: { load: () => require("./algorithms/kruskal"), needsRows: false },
  wilson: { load: () => require("./algorithms/wilson"), wanders: true, needsRows: false },
  "aldous-broder": { load: () => require("./algorithms/aldous-broder"), wanders: true, needsRows: false },
  eller: { load: () => require("./algorithms/eller"), needsRows: true },
  "hunt-and-kill": { load: () => require("./algorithms/hunt-and-kill"), needsRows: false },
  "growing-tree": { load: () => require("./algorithms/growing-tree"), needsRows: false },
  division: { load: () => require("./algorithms/division"), needsRows: true },
  sidewinder: { load: () => require("./algorithms/sidewinder"), needsRows: true },
  "binary-tree": { load: () => require("./algorithms/binary-tree"), needsRows: true },
} satisfies Record<string, Generator>;
/* eslint-enable @typescript-eslint/no-require-imports */

export type GeneratorName = keyof typeof TABLE;

export const GENERATORS: Readonly<Record<GeneratorName, Generator>> = TABLE;
export const GENERATOR_NAMES: readonly GeneratorName[] = namesOf(TABLE);

/** The generator that a user's word names. */
export function generatorNamed(name: string): GeneratorName {
  return name === "dfs" ? "backtracker" : oneOf("algorithm", name, GENERATOR_NAMES);
}
