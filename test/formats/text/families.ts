import { tileAt, WALL } from "../../../src/core/grid";
import { ringOf } from "../../../src/formats/ends";
import { wallsOf } from "../../support/drawn";

const tiles =
  (wall, floor, separator = "") =>
  (maze) =>
    wallsOf(maze).map((row) => Array.from(row, (char) => (char === "#" ? wall : floor)).join(separator));

const posts = (post, pitch) => (maze) =>
  wallsOf(maze).map((row, y) =>
    Array.from(row, (char, x) => {
      const wall = x % 2 === 1 ? "-" : y % 2 === 1 ? "|" : post;
      return (char === "#" ? wall : " ").repeat(x % 2 === 1 ? pitch - 1 : 1);
    }).join(""),
  );

/** One line for each row of posts. */
const compactly = (charAt) => (maze) => {
  const rows = wallsOf(maze);
  const isWall = (x, y) => rows[y]?.[x] === "#";
  return rows.flatMap((row, y) =>
    y % 2 === 0 ? Array.from(row, (_, x) => charAt(isWall, x, y)).join("") : [],
  );
};

/** Other people's ways to write a maze, each giving the lines of a file. */
export const FAMILIES = {
  "# and spaces": tiles("#", " "),
  "## and spaces": tiles("##", "  "),
  "# and dots, spaced out": tiles("#", ".", " "),
  "X and *": tiles("X", "*"),
  "* and spaces": tiles("*", " "),
  "whole blocks": tiles("█", " "),
  emoji: tiles("⬛️", "⬜️"),
  "emoji and spaces": tiles("🧱", "  "),
  "packed digits": tiles("1", "0"),
  "0 as wall": tiles("0", "1", " "),
  "0 and spaces": tiles("0", " "),
  "decimals and semicolons": tiles("1,0", "0,0", ";"),
  "quoted values": tiles('"w"', '"c"', ", "),
  "tabs and empty cells": tiles("x", "", "\t"),
  "a JSON array": (maze) =>
    JSON.stringify(
      tiles(1, 0)(maze).map((row) => [...row].map(Number)),
      null,
      1,
    ).split("\n"),
  "a Python list": (maze) => [
    "grid = [",
    ...tiles("True", "False", ", ")(maze).map((row) => `  [${row}],`),
    "]",
  ],
  "+-+": posts("+", 2),
  "+--+": posts("+", 3),
  "o---o": posts("o", 4),
  underscores: compactly((isWall, x, y) =>
    x % 2 === 0 ? (isWall(x, y - 1) ? "|" : " ") : isWall(x, y) ? "_" : " ",
  ),
  "half blocks": compactly((isWall, x, y) => " ▀▄█"[+isWall(x, y) + 2 * +isWall(x, y + 1)]),
  "compact boxes": compactly((isWall, x, y) => {
    const arms = [isWall(x, y - 1), isWall(x + 1, y), isWall(x, y + 1), isWall(x - 1, y)];
    return isWall(x, y) ? " ╵╶└╷│┌├╴┘─┴┐┤┬┼"[arms.reduce((bits, arm, at) => bits | (+arm << at), 0)] : " ";
  }),
};

/** The wall bits of each cell: north 1, east 2, south 4 and west 8. */
export function wallBitsOf(maze) {
  const rows = wallsOf(maze);
  const sidesOf = (x, y) => [rows[y - 1][x], rows[y][x + 1], rows[y + 1][x], rows[y][x - 1]];
  const bitsOf = (x, y) => sidesOf(x, y).reduce((bits, tile, side) => bits | (+(tile === "#") << side), 0);
  return Array.from({ length: maze.height >> 1 }, (_, y) =>
    Array.from({ length: maze.width >> 1 }, (_, x) => bitsOf(x * 2 + 1, y * 2 + 1)),
  );
}

const marked = (wall, floor, start, exit) => (maze) =>
  tiles(
    wall,
    floor,
  )(maze).map((row, y) =>
    Array.from(
      row,
      (tile, x) => ({ [String(maze.start)]: start, [String(maze.goal)]: exit })[`${x},${y}`] ?? tile,
    ).join(""),
  );

const widened = (write, widen) => (maze) => write(maze).map((row) => [...row].map(widen).join(""));

/** These mark the ends, wherever they are. */
export const MARKED_FAMILIES = {
  "# and dots, marked": marked("#", ".", "S", "G"),
  "## with marks": widened(marked("#", " ", "S", "E"), (tile) => (tile === "#" ? "##" : `${tile} `)),
  "2 and 3 among spaced digits": widened(marked("1", "0", "2", "3"), (tile) => `${tile} `),
};

/** These hold a maze with no gaps in its outer wall. */
export const CLOSED_FAMILIES = {
  ".ber": marked("1", "0", "P", "E"),
  "a list of strings": (maze) => [
    "maze = [",
    ...marked("#", " ", "S", "E")(maze).map((row) => `  "${row}",`),
    "]",
  ],
  "Moving AI": (maze) => [
    "type octile",
    `height ${maze.height}`,
    `width ${maze.width}`,
    "map",
    ...tiles("@", ".")(maze),
  ],
  NumPy: (maze) =>
    `[${tiles(
      1,
      0,
      " ",
    )(maze)
      .map((row) => `[${row}]`)
      .join("\n ")}]`.split("\n"),
  "a C array": (maze) => ["int maze[][] = {", ...tiles(1, 0, ",")(maze).map((row) => `  {${row}},`), "};"],
  "a sized matrix": (maze) => [`${maze.width} ${maze.height}`, ...tiles(1, 0, " ")(maze)],
  hexadecimal: (maze) => [
    ...wallBitsOf(maze).map((row) => row.map((bits) => bits.toString(16).toUpperCase()).join("")),
    "",
    ...[maze.start, maze.goal].map(([x, y]) => `${x >> 1},${y >> 1}`),
  ],
  ".num": (maze) =>
    wallBitsOf(maze)
      .toReversed()
      .flatMap((row, y) =>
        row.map((bits, x) => [x, y, ...[0, 1, 2, 3].map((side) => (bits >> side) & 1)].join(" ")),
      ),
};

/** The same maze with no gaps in its outer wall, and its ends in the corner cells. */
export function closed(maze) {
  const tiles = maze.tiles.slice();
  for (const [x, y] of ringOf(maze.width, maze.height)) tiles[tileAt(maze, x, y)] = WALL;
  return { ...maze, tiles, start: [1, 1], goal: [maze.width - 2, maze.height - 2] };
}
