import type { GeneratorName } from "./registry";

interface Description {
  /** What the algorithm is doing, in at most 76 characters. */
  readonly summary: string;
  /** What its `ACTIVE` and `FRONTIER` tiles are, where it has any. */
  readonly active?: string;
  readonly frontier?: string;
}

/** The words that `watch` shows. They stand apart from the registry so that a browser need not load them. */
export const DESCRIPTIONS: Readonly<Record<GeneratorName, Description>> = {
  backtracker: {
    summary: "Digs on into any unvisited cell, and backs up its stack when there is none.",
    active: "stack",
  },
  prim: {
    summary: "Takes a random wall off its list, and opens it if the cell behind it is new.",
    frontier: "wall list",
  },
  "restart-walk": {
    summary: "Walks at random until it is stuck, then starts again from any visited cell.",
    active: "walk",
  },
  branching: {
    summary: "Carves a route to the far edge, branches off each route, then fills in.",
    active: "route",
    frontier: "left to join",
  },
  kruskal: {
    summary: "Opens walls in random order, wherever that joins two different sets.",
  },
  wilson: {
    summary: "Wanders until it meets the maze, erasing its loops, then keeps that walk.",
    active: "walk",
  },
  "aldous-broder": {
    summary: "Wanders anywhere, and opens a wall only to enter a cell for the first time.",
    active: "walker",
  },
  eller: {
    summary: "Joins cells along one row, then carries each set down into the next.",
    frontier: "carried down",
  },
  "hunt-and-kill": {
    summary: "Walks until it is stuck, then hunts row by row for the next unvisited cell.",
    active: "walk",
  },
  "growing-tree": {
    summary: "Digs on from the newest cell on its list, or now and then from a random one.",
    frontier: "cell list",
  },
  division: {
    summary: "Splits a room by a wall with one door, then splits each half the same way.",
  },
  sidewinder: {
    summary: "Cuts each row into runs, and opens the way up from one cell of each run.",
    active: "run",
  },
  "binary-tree": {
    summary: "Tosses a coin in each cell, and opens the way either right or down.",
  },
};
