import {
  BEE,
  BOAT,
  BONE,
  CARROT,
  CHEESE,
  DOG,
  DOT,
  FLOWER,
  type Icon,
  ISLAND,
  MOUSE,
  PLANET,
  RABBIT,
  ROCKET,
  STAR,
} from "./icons";

/** The icons at the two ends of a maze, and the sentence that goes with them. */
export interface Story {
  readonly start: Icon;
  readonly goal: Icon;
  readonly task: string;
}

export const STORIES: readonly Story[] = [
  { start: MOUSE, goal: CHEESE, task: "Help the mouse find the cheese." },
  { start: ROCKET, goal: PLANET, task: "Fly the rocket to the planet." },
  { start: BEE, goal: FLOWER, task: "Lead the bee to the flower." },
  { start: RABBIT, goal: CARROT, task: "Hop the rabbit to the carrot." },
  { start: BOAT, goal: ISLAND, task: "Sail the boat to the island." },
  { start: DOG, goal: BONE, task: "Take the dog to the bone." },
];

/** This story is for solvers who have outgrown the animals and vehicles. */
export const PLAIN_STORY: Story = { start: DOT, goal: STAR, task: "Find the way from the dot to the star." };
