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

interface Description {
  /** What the algorithm is doing, in at most 76 characters. */
  readonly summary: string;
  /** What its `ACTIVE` and `FRONTIER` tiles are, where it has any. */
  readonly active?: string;
  readonly frontier?: string;
  /** Whether it walks at random through walls, which takes long in a long, thin maze. */
  readonly wanders?: boolean;
}

/**
 * `carve` joins all the cells of a carving, leaving exactly one route between any two. An algorithm
 * that needs whole rows of squares can make no other shape, and cannot follow a mask.
 */
export type Generator = Description &
  (
    | { readonly needsRows: false; readonly carve: (carving: Carving, branches: number) => void }
    | { readonly needsRows: true; readonly carve: (carving: SquareCarving, branches: number) => void }
  );

/** Codes hold a place in this table, so add only at its end. */
const TABLE = {
  backtracker: {
    carve: backtracker,
    summary: "Digs on into any closed cell, and backs up its stack when there is none.",
    active: "stack",
    needsRows: false,
  },
  prim: {
    carve: prim,
    summary: "Takes a random wall off its list, and opens it if the cell behind is closed.",
    frontier: "wall list",
    needsRows: false,
  },
  "restart-walk": {
    carve: restartWalk,
    summary: "Walks at random until it is stuck, then starts again from any open cell.",
    active: "walk",
    needsRows: false,
  },
  branching: {
    carve: branching,
    summary: "Carves a route to the far edge, branches off each route, then fills in.",
    active: "route",
    frontier: "left to join",
    needsRows: false,
  },
  kruskal: {
    carve: kruskal,
    summary: "Opens walls in random order, wherever that joins two separate pieces.",
    needsRows: false,
  },
  wilson: {
    carve: wilson,
    summary: "Wanders until it meets the maze, erasing its loops, then keeps that walk.",
    wanders: true,
    active: "walk",
    needsRows: false,
  },
  "aldous-broder": {
    carve: aldousBroder,
    summary: "Wanders anywhere, and opens a wall only to enter a cell for the first time.",
    wanders: true,
    active: "walker",
    needsRows: false,
  },
  eller: {
    carve: eller,
    summary: "Joins cells along one row, then carries each group down into the next.",
    frontier: "carried down",
    needsRows: true,
  },
  "hunt-and-kill": {
    carve: huntAndKill,
    summary: "Walks until it is stuck, then hunts row by row for the next closed cell.",
    active: "walk",
    needsRows: false,
  },
  "growing-tree": {
    carve: growingTree,
    summary: "Digs on from the newest cell on its list, or now and then from a random one.",
    frontier: "cell list",
    needsRows: false,
  },
  division: {
    carve: division,
    summary: "Splits a room by a wall with one door, then splits each half the same way.",
    needsRows: true,
  },
  sidewinder: {
    carve: sidewinder,
    summary: "Cuts each row into runs, and opens the way up from one cell of each run.",
    active: "run",
    needsRows: true,
  },
  "binary-tree": {
    carve: binaryTree,
    summary: "Tosses a coin in each cell, and opens the way either right or down.",
    needsRows: true,
  },
} satisfies Record<string, Generator>;

export type GeneratorName = keyof typeof TABLE;

export const GENERATORS: Readonly<Record<GeneratorName, Generator>> = TABLE;
export const GENERATOR_NAMES: readonly GeneratorName[] = namesOf(TABLE);

/** The generator that a user's word names. */
export function generatorNamed(name: string): GeneratorName {
  return name === "dfs" ? "backtracker" : oneOf("algorithm", name, GENERATOR_NAMES);
}
