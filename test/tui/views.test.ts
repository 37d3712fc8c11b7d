import { tileAt } from "../../src/core/grid";
import { parse } from "../../src/formats/parse";
import { MazeGame } from "../../src/game/play/maze-game";
import { LETTER_ART } from "../../src/tui/look/letter-art";
import { THEME_NAMES } from "../../src/tui/look/names";
import { PIXEL_ART } from "../../src/tui/look/pixel-art";
import { SCENERY_NAMES } from "../../src/tui/look/sceneries";
import { SPRITES } from "../../src/tui/look/sprites";
import { Theme } from "../../src/tui/look/theme";
import { Canvas } from "../../src/tui/terminal/canvas";
import { backgroundOf, inkOf } from "../../src/tui/terminal/style";
import { BoardView } from "../../src/tui/view/board-view";
import { Glides } from "../../src/tui/view/glides";
import { COLOURS_24_BIT, KEY, PLAIN, Screen } from "../support/screen";

const maze = parse(["#########", "#S      #", "####### #", "#E      #", "#########"].join("\n"));

function drawn(viewName, theme, changes = {}, [width, height] = [60, 20]) {
  const board = { grid: maze, player: { sprite: "player", x: 1, y: 1 }, entities: [], ...changes };
  const canvas = new Canvas(width, height);
  canvas.fill(canvas, theme.page.text);
  new BoardView(() => board, { viewName }).draw(canvas, theme, canvas);
  return canvas;
}

const imageOf = ({ characters, styles }) => characters.join("") + styles.join();

async function playInside() {
  const screen = new Screen();
  const game = new MazeGame({ maze, fog: false });
  screen.arcade.play(game);
  await screen.press("v");
  return { screen, game };
}

test("in first person a turn costs no step, and no key of a burst is lost to a glide", async () => {
  const { screen, game } = await playInside();
  await screen.press(KEY.left, KEY.left, KEY.left, KEY.left);
  expect(game.walk.steps).toBe(0);
  screen.input.write(KEY.up.repeat(6) + KEY.right + KEY.up.repeat(2) + KEY.right + KEY.up + KEY.down);
  await screen.shows("Steps 10");
  expect(game.walk.position).toBe(tileAt(maze, 7, 3));
  await screen.shows(/S {2}\. {2}W {2}\. {2}N/);
  await screen.press("v", KEY.left);
  expect(game.walk.position).toBe(tileAt(maze, 6, 3));
});

test("in first person the hint says which way to turn, and the computer walks to the exit", async () => {
  const { screen } = await playInside();
  await screen.press(KEY.left, " ");
  expect(screen.text).toContain("turn right");
  await screen.press("g");
  await screen.shows("Solved");
});

test.each([
  ["pixels", COLOURS_24_BIT],
  ["characters", PLAIN],
])("in %s, a wall hides a monster, but the exit's light shows over it", (_, capabilities) => {
  const theme = new Theme("night", capabilities);
  // This window is too narrow for the small map, which would show the monster too.
  const seen = (entities, facing) => {
    const canvas = drawn(
      "first-person",
      theme,
      { entities, player: { sprite: "player", x: 1, y: 1, facing } },
      [46, 20],
    );
    return imageOf({ characters: canvas.characters.slice(2 * 46), styles: canvas.styles.slice(2 * 46) });
  };
  expect(seen([{ sprite: "minotaur", x: 4, y: 1 }], 1)).not.toBe(seen([], 1));
  expect(seen([{ sprite: "minotaur", x: 6, y: 3 }], 1)).toBe(seen([], 1));
  expect(seen([{ sprite: "exit", x: 7, y: 3 }], 1)).not.toBe(seen([], 1));
});

test("a glide follows the corridor round a corner, and a jump does not glide", () => {
  const glides = new Glides();
  const at = (x, y) => ({ grid: maze, player: { sprite: "player", id: "player", x, y }, entities: [] });
  for (const board of [at(6, 1), at(7, 1), at(7, 2)]) glides.follow(board, 0);
  expect(glides.applyTo(at(7, 2), 25).player).toMatchObject({ x: 6.5, y: 1 });
  expect(glides.applyTo(at(7, 2), 75).player).toMatchObject({ x: 7, y: 1.5 });
  expect(glides.isMoving(100)).toBe(false);
  glides.follow(at(1, 3), 200);
  expect(glides.applyTo(at(1, 3), 200).player).toMatchObject({ x: 1, y: 3 });
});

test("a view asks for no frames while nothing moves", () => {
  const board = { grid: maze, player: { sprite: "player", id: "player", x: 1, y: 1 }, entities: [] };
  const view = new BoardView(() => board, { viewName: "first-person" });
  expect(view.tick()).toBe(Infinity);
  view.press("left");
  expect(view.tick()).toBeLessThan(Infinity);
});

test.each(["above", "first-person"])(
  "%s, every world has a picture of its own in every theme",
  (viewName) => {
    for (const name of THEME_NAMES.filter((name) => name !== "ascii")) {
      const theme = new Theme(name, COLOURS_24_BIT);
      const pictures = SCENERY_NAMES.map((scenery) => imageOf(drawn(viewName, theme, { scenery }, [30, 7])));
      expect(new Set(pictures).size).toBe(SCENERY_NAMES.length);
    }
  },
);

test("with no colours and no Unicode, both views draw every sprite in plain ASCII", () => {
  const theme = new Theme("night", PLAIN);
  for (const sprite of Object.keys(SPRITES)) {
    for (const viewName of ["above", "first-person"]) {
      const { characters } = drawn(viewName, theme, { entities: [{ sprite, x: 3, y: 1 }] }, [30, 7]);
      expect(characters.join("")).toMatch(/^[ -~]{210}$/);
    }
  }
});

test("pixel art is square, and letter art is four columns by two rows", () => {
  for (const rows of Object.values(PIXEL_ART)
    .flat()
    .map((drawing) => drawing.split(" "))) {
    for (const row of rows) expect(row).toMatch(new RegExp(`^[-#+ox.]{${rows.length}}$`));
  }
  for (const rows of Object.values(LETTER_ART)) expect(rows.map((row) => row.length)).toEqual([4, 4]);
});

test.each([1, 2, 3, 4, 6, 8])(
  "at %i pixels a tile, footprints of one colour still differ by shape",
  (scale) => {
    const theme = new Theme("colorblind", COLOURS_24_BIT);
    const white = 0xffffff;
    theme.colourOf = () => white;
    theme.palette = { ...theme.palette, trailBackground: white, oldTrail: white, abandoned: white };
    const pictures = ["trail", "abandoned", "route", "wrong"].map((footprint) => {
      const size = [maze.width * scale, Math.ceil((maze.height * scale) / 2)];
      const canvas = drawn("above", theme, { footprintAt: () => footprint }, size);
      const isBright = (style) => [inkOf(style), backgroundOf(style)].map((colour) => colour === white);
      return canvas.characters.join("") + Array.from(canvas.styles, isBright);
    });
    expect(new Set(pictures).size).toBe(4);
  },
);

test.each([
  ["half blocks", 20],
  ["braille", 6],
  ["a shrunken map", 2],
])("in %s, a map's trail and hint differ even in one colour", (_, rows) => {
  const theme = new Theme("night", COLOURS_24_BIT);
  for (const look of Object.values(theme.looks)) look.pixel = 0xffffff;
  const field = parse(
    ["S".padEnd(24, "."), ...Array(22).fill(".".repeat(24)), "E".padStart(24, ".")].join("\n"),
  );
  const everyTile = [...field.tiles.keys()].filter((tile) => field.tiles[tile]);
  const [trail, hint] = [
    { footprintAt: () => "trail", trail: everyTile },
    { hintAt: () => 1, route: everyTile },
  ].map((marks) => {
    const board = { grid: field, player: { sprite: "player", x: 0, y: 0 }, entities: [], ...marks };
    const canvas = new Canvas(40, rows + 1);
    new BoardView(() => board, { viewName: "above" }).drawMap(canvas, theme, canvas);
    return imageOf(canvas);
  });
  expect(trail).not.toBe(hint);
});
