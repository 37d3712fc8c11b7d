import { namesOf, oneOf } from "../core/errors";
import { carve as aldousBroder } from "./algorithms/aldous-broder";
import { carve as backtracker } from "./algorithms/backtracker";
import { carve as binaryTree } from "./algorithms/binary-tree";
import { carve as branching } from "./algorithms/branching";
import { carve as division } from "./algorithms/division";
import { carve as eller } from "./algorithms/eller";
import { carve as growingTree } from "./algorithms/growing-tree";
import { carve as huntAndKill } from "./algorithms/hunt-and-kill";
import { carve as kruskal } from "./algorithms/kruskal";
import { carve as prim } from "./algorithms/prim";
import { carve as restartWalk } from "./algorithms/restart-walk";
import { carve as sidewinder } from "./algorithms/sidewinder";
import { carve as wilson } from "./algorithms/wilson";
import type { Carving } from "./carving/carving";
import type { SquareCarving } from "./carving/square-carving";

interface Traits {
  /** Whether it walks at random through walls, which takes long in a long, thin maze. */
  readonly wanders?: boolean;
}

/**
 * `carve` joins all the cells of a carving, leaving exactly one route between any two. An algorithm
 * that needs whole rows of squares can make no other shape, and cannot follow a mask.
 */
export type Generator = Traits &
  (
    | { readonly needsRows: false; readonly carve: (carving: Carving, branches: number) => void }
    | { readonly needsRows: true; readonly carve: (carving: SquareCarving, branches: number) => void }
  );

/** Codes hold a place in this table, so add only at its end. */
const TABLE = {
  backtracker: { carve: backtracker, needsRows: false },
  prim: { carve: prim, needsRows: false },
  "restart-walk": { carve: restartWalk, needsRows: false },
  branching: { carve: branching, needsRows: false },
  kruskal: { carve: kruskal, needsRows: false },
  wilson: { carve: wilson, wanders: true, needsRows: false },
  "aldous-broder": { carve: aldousBroder, wanders: true, needsRows: false },
  eller: { carve: eller, needsRows: true },
  "hunt-and-kill": { carve: huntAndKill, needsRows: false },
  "growing-tree": { carve: growingTree, needsRows: false },
  division: { carve: division, needsRows: true },
  sidewinder: { carve: sidewinder, needsRows: true },
  "binary-tree": { carve: binaryTree, needsRows: true },
} satisfies Record<string, Generator>;

export type GeneratorName = keyof typeof TABLE;

export const GENERATORS: Readonly<Record<GeneratorName, Generator>> = TABLE;
export const GENERATOR_NAMES: readonly GeneratorName[] = namesOf(TABLE);

/** The generator that a user's word names. */
export function generatorNamed(name: string): GeneratorName {
  return name === "dfs" ? "backtracker" : oneOf("algorithm", name, GENERATOR_NAMES);
}
