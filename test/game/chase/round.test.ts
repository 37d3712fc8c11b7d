import { DOWN, LEFT, RIGHT, UP } from "../../../src/core/directions";
import { pointOf } from "../../../src/core/grid";
import { drawnRound } from "./support";

// prettier-ignore
const LOOP = [
  "#######E#",
  "#       #",
  "# ## ## #",
  "#S      #",
  "#########",
];

describe("steering", () => {
  test("a heading holds until a wall", () => {
    const { player, run } = drawnRound(...LOOP);
    player.steer(RIGHT);
    run(100);
    expect(player.position).toEqual([7, 3]);
  });

  test.each([
    ["early", 4],
    ["on time", 18],
    ["a little late", 20],
  ])("a turn that is pressed %s is taken", (_, tick) => {
    const { player, run } = drawnRound(...LOOP);
    player.steer(RIGHT);
    run(tick);
    player.steer(UP);
    run(100);
    expect(player.position).toEqual([4, 1]);
  });

  test("turning back takes effect at once, between two tiles", () => {
    const { player, run } = drawnRound(...LOOP);
    player.steer(RIGHT);
    run(10);
    player.steer(LEFT);
    run(1);
    expect(player.position).toEqual([2.5, 3]);
  });
});

describe("the monsters", () => {
  // prettier-ignore
  const pocket = (monster) => [
    "#E#######",
    "#       #",
    `# # ${monster} # #`,
    "# #   # #",
    "# ##### #",
    "#   S   #",
    "#########",
  ];

  test("A* finds its way out of a pocket", () => {
    const { monsters, kinds, run } = drawnRound(...pocket("X"));
    expect(monsters[0].plan).toHaveLength(12);
    run(100);
    expect(kinds()).toEqual(["capture"]);
  });

  test("Greedy stays stuck in it", () => {
    const { monsters, kinds, run } = drawnRound(...pocket("G"));
    run(300);
    expect([monsters[0].position, kinds()]).toEqual([[4, 3], []]);
  });

  test("Greedy catches a player in the open", () => {
    const { kinds, run } = drawnRound("#E######", "#G    S#", "########");
    run(40);
    expect(kinds()).toEqual(["capture"]);
  });

  test("Seer aims ahead of the player, and not at them", () => {
    const { round, monsters } = drawnRound(
      "#E###########",
      "#    R      #",
      "# ######### #",
      "#S          #",
      "#############",
    );
    expect(pointOf(round.corridors, monsters[0].plan.at(-1))).toEqual([9, 3]);
  });

  test("Lefty keeps to the outer wall, and never finds a player inside", () => {
    const { monsters, kinds, run } = drawnRound(
      "#E#####",
      "# L   #",
      "# # # #",
      "#  S  #",
      "# # # #",
      "#     #",
      "#######",
    );
    const visited = new Set();
    for (let tick = 0; tick < 200; tick++) {
      run(1);
      visited.add(monsters[0].tile);
    }
    expect([visited.size, kinds()]).toEqual([16, []]);
  });

  test.each([0, 1, 2, 3, 4, 5])("the player cannot run through one, starting %i ticks late", (delay) => {
    for (const floor of [" ", "_"]) {
      const { player, kinds, run } = drawnRound("############", `#S${floor.repeat(8)}LE`, "############");
      run(delay);
      player.steer(RIGHT);
      run(60);
      expect(kinds()).toEqual(["capture"]);
    }
  });
});

describe("fighting back", () => {
  const RING = ["#E#########", "#         #", "# ####### #", "#X  S     #", "###########"];

  test("a dropped wall sends A* the long way round, and later falls", () => {
    const { round, player, monsters, run } = drawnRound(...RING);
    player.steer(RIGHT);
    run(10);
    round.dropWall();
    expect(monsters[0].plan.map((tile) => pointOf(round.corridors, tile))).toContainEqual([5, 1]);
    expect(round.canDropWall).toBe(false);
    for (let tick = 0; tick < 144; tick++) round.tick();
    expect(round.corridors.tiles).toEqual(round.arena.corridors.tiles);
  });

  test("a wall that lands on a monster knocks it back, away from the player", () => {
    const { round, player, monsters, run } = drawnRound(...RING);
    run(14);
    player.steer(RIGHT);
    run(8);
    expect(monsters[0].tile).toBe(player.behind);
    round.dropWall();
    expect(monsters[0].position).toEqual([3, 3]);
  });

  test("a power gem lets the player eat a monster, which sleeps until the player has gone", () => {
    const { player, monsters, kinds, run } = drawnRound("#E######", "#SO   X#", "########");
    player.steer(RIGHT);
    run(400);
    expect([kinds(), monsters[0].mood]).toEqual([["power", "eat"], "asleep"]);
    player.steer(LEFT);
    run(200);
    expect(kinds().at(-1)).toBe("capture");
  });

  test("a gem is daring with a monster near, but not across a wall", () => {
    const daringOf = (...rows) => {
      const { player, events, run } = drawnRound(...rows);
      player.steer(RIGHT);
      run(4);
      return events[0].isDaring;
    };
    expect(daringOf("#E######", "#S*   X#", "########")).toBe(true);
    expect(daringOf("#E######", "#S*    #", "###### #", "# X    #", "########")).toBe(false);
  });
});

describe("the campaign's rules", () => {
  test("the exit opens with the last gem", () => {
    const { player, kinds, run } = drawnRound("######", "E S *#", "######");
    player.steer(LEFT);
    run(30);
    expect(kinds()).toEqual([]);
    player.steer(RIGHT);
    run(30);
    player.steer(LEFT);
    run(30);
    expect(kinds()).toEqual(["gem", "exit", "escape"]);
  });

  test("there is no turning back on ice", () => {
    const { player, run } = drawnRound("#E######", "#S____ #", "########");
    player.steer(RIGHT);
    run(8);
    player.steer(LEFT);
    run(8);
    expect([player.heading, Math.round(player.position[0])]).toEqual([RIGHT, 5]);
  });

  test("a portal keeps the heading, and cannot be hidden in", () => {
    const { player, kinds, run } = drawnRound("#E#####", "1S    1", "#######");
    player.steer(LEFT);
    run(3);
    expect(player.position).toEqual([5.5, 1]);
    player.steer(RIGHT);
    run(1);
    expect([player.position, kinds()]).toEqual([
      [0.5, 1],
      ["portal", "portal"],
    ]);
  });

  test("a door opens to the key, and a monster keeps to its corridors", () => {
    const { player, monsters, run } = drawnRound(
      "#E###",
      "#X###",
      "# ###",
      "#S###",
      "#a###",
      "#A###",
      "# ###",
      "#####",
    );
    player.steer(DOWN);
    run(200);
    expect([player.position, monsters[0].position[1] < 5]).toEqual([[1, 6], true]);
  });
});
