import { drawn, wallsOf } from "../../support/drawn";
import { essence, read } from "../mazes";
import { FAMILIES } from "./families";

const MARKED = essence(drawn("#######", "#S#  E#", "# # ###", "#     #", "#######"));
const GAPPED = essence(drawn("#S#####", "# #   #", "# # ###", "#     E", "#######"));

test.each([
  [
    "wide cells",
    ["+----+----+----+", "| S  |       E |", "+    +    +----+", "|              |", "+----+----+----+"],
  ],
  [
    "tall cells",
    ["+--+--+--+", "|S |     |", "|  |    E|", "+  +  +--+", "|        |", "|        |", "+--+--+--+"],
  ],
  ["uneven cells", ["+-+----+--+", "|S|      E|", "+ +    +--+", "|         |", "+-+----+--+"]],
  ["an underlined title", ["Example", "-------", "+-+-+-+", "|S|  E|", "+ + +-+", "|     |", "+-+-+-+"]],
  ["spaced dashes", ["+ - + - + - +", "| S |     G |", "+   +   + - +", "|           |", "+ - + - + - +"]],
  ["only the posts at corners", ["+--+-----+", "|S |    E|", "|  |  +--+", "|        |", "+--------+"]],
  ["no posts", [" -- -- --", "|S |    E|", "       --", "|        |", " -- -- --"]],
  ["dots for posts", [".--.--.--.", "|S |    E|", ":  :  :--:", "|        |", ":--:--:--:"]],
  ["the letter I", [".--.--.--.", "IS I    EI", ":  :  :--.", "I        I", ":--:--:--."]],
  ["a route of #", ["+---+---+---+", "| S | ### E |", "+ # + # +---+", "| #####     |", "+---+---+---+"]],
  ["a route of lines", ["+---+---+---+", "| S | +---E |", "+ | + | +---+", "| +---+     |", "+---+---+---+"]],
  [
    "a route of box lines",
    ["┌───┬───────┐", "│ S │ ┌───E │", "│ │ │ │ ╶───┤", "│ └───┘     │", "└───────────┘"],
  ],
  [
    "a route of heavy lines",
    ["+---+---+---+", "| S | ┏━━ E |", "+ ┃ + ┃ +---+", "| ┗━━━┛     |", "+---+---+---+"],
  ],
  ["unusual marks", ["+--+--+--+", "|M |    C|", "+  +  +--+", "|        |", "+--+--+--+"]],
  ["a route of posts", ["o---o---o---o", "| S | o   G |", "o   o   o---o", "| o   o     |", "o---o---o---o"]],
  ["numbered cells", ["+---+---+---+", "| S | 3   E |", "+   +   +---+", "| 1   2   3 |", "+---+---+---+"]],
  ["double lines", ["╔══╦═════╗", "║S ║    E║", "║  ║  ═══╣", "║        ║", "╚════════╝"]],
  ["underscores", [" ________", "|S |   _E|", "|________|"]],
])("reads a drawing with %s", (_, rows) => {
  expect(essence(read(rows))).toEqual(MARKED);
});

test.each([
  ["labels", ["Start", " v", "+  +--+--+", "|  |     |", "+  +  +--+", "|           -> END", "+--+--+--+"]],
  ["marks outside the wall", [" S", "+  +--+--+", "|  |     |", "+  +  +--+", "|          E", "+--+--+--+"]],
  [
    "a spreadsheet's quotes",
    ["╷ ┌───┐", "│ │   │", "│ ╵ ──┘", "│      ", "└──────"].map((row) => `""\t"${row}"`),
  ],
  ["arrows", ["╷↓┌───┐", "│ │   │", "│ ╵ ──┘", "│     →", "└──────"]],
  [
    "a route of box lines",
    ["╷ │ ┌───────┐", "│ │ │       │", "│ │ ╵   ╶───┘", "│ └──────────", "└───────────╴"],
  ],
  ["a post in every column", ["╷┌─┐", "│╵╶┘", "└──╴"]],
  ["half blocks that begin half a line down", ["▄ ▄▄▄▄▄", "█ █ ▄▄█", "█▄▄▄▄▄▄"]],
  ["quarter blocks", ["▌▛▀▌", "▌▘▀▘", "▀▀▀▘"]],
])("finds the gaps of a drawing with %s", (_, rows) => {
  expect(essence(read(rows))).toEqual(GAPPED);
});

test.each([
  ["half blocks", ["█S▀▀█", "█E▀ █", "▀▀▀▀▀"], /^Line 1, column 2: "S" may hide a wall/],
  ["underscores", [" ___", "|S  |", "|_|E|"], /^Line 2, column 2: "S" may hide a wall/],
])("a tile that a mark hides among %s is not made up", (_, rows, message) => {
  expect(() => read(rows)).toThrow(message);
});

test("a mark may stand where a room has no post", () => {
  const rows = ["+---+---+", "|       |", "+   &   +", "|       |", "+---+---+"];
  expect([read(rows).start, read(rows).goal]).toEqual([
    [2, 2],
    [2, 2],
  ]);
});

test("a wall that stops halfway shows the size of a cell", () => {
  const rows = ["┌───┐", "│   │", "├── │", "│   │", "└───┘"];
  expect(wallsOf(read(rows))).toEqual(["#####", "#   #", "### #", "#   #", "#####"]);
});

test("a mark in the last row of underscores does not open the outer wall", () => {
  expect(wallsOf(read([" ___", "|   |", "|S|E|"])).at(-1)).toBe("#####");
});

test.each([
  ["underscores", 3, 3, [" _ _ _ ", "|_ _  |", "|  _ _|", "|_ _ _|"]],
  ["underscores", 2, 2, ["   _ ", "|   |", "|_|_ "]],
  ["underscores", 1, 2, [" _ ", "| |", "|_|"]],
  ["compact boxes", 1, 4, ["╷ ╷", "│ │", "│ │", "│ ╵", "└─╴"]],
  ["compact boxes", 2, 4, ["┌───┐", "│ ╷ │", "│ │ │", "│ │ │", "└─┴─┘"]],
  ["o---o", 1, 2, ["o   o", "|   |", "o   o", "|    ", "o---o"]],
])("reads %s of only %ix%i cells", (family, width, height, rows) => {
  const maze = read(rows);
  expect([maze.width, maze.height]).toEqual([width * 2 + 1, height * 2 + 1]);
  expect(FAMILIES[family](maze)).toEqual(rows);
});

test("lines with no even spacing are a tile a character", () => {
  const maze = read(["+-----+", "|S |  |", "|   | |", "||-|  E", "+-----+"]);
  expect(wallsOf(maze)).toEqual(["#######", "#  #  #", "#   # #", "####   ", "#######"]);
});

test.each([
  [["+----+", "|S | |", "| |  E", "+----+"], "-|+", "#  # #"],
  [["┌───────┐", "│ S   E │", "└───────┘"], "─│┌┐└┘", "#       #"],
])("small lines that make no cells are refused, and the advice works: %j", (rows, wall, second) => {
  expect(() => read(rows)).toThrow(
    `make no cells.\nLine them up. If each character is a tile, give \`wall: "${wall}"\``,
  );
  expect(wallsOf(read(rows, { wall }))[1]).toBe(second);
});

test("a frame round a path of stars does not suggest that only the frame is wall", () => {
  const rows = ["+-----+", "|E   S|", "|*   *|", "|*****|", "+-----+"];
  expect(() => read(rows)).toThrow("name the walls with `wall`, with a space among them");
  expect(wallsOf(read(rows, { wall: "-|+ " }))[2]).toBe("# ### #");
});

test.each([
  [
    "a wall out of line",
    ["+--+--+", "|   | |", "+  +  +", "|     |", "+--+--+"],
    /^Line 2, column 5: .* not in line/,
  ],
  ["a long row of compact boxes", ["┌───────┐", "│ ╶──────┤", "└───────┘"], /^Line 2, .* not in line/],
  [
    "a missing dash",
    ["+--+--+", "|     |", "+  +  +", "|     |", "+-+--+"],
    /^Line 5, column 3: .* not in line/,
  ],
  [
    "half a wall",
    ["+--+--+", "|     |", "+- +  +", "|     |", "+--+--+"],
    /^Line 3, column 2: .* partly drawn/,
  ],
  [
    "a filled cell",
    ["+--+--+", "|S  ##|", "+  +  +", "|    E|", "+--+--+"],
    /^Line 2, column 5: cannot tell/,
  ],
])("refuses %s", (_, rows, message) => {
  expect(() => read(rows)).toThrow(message);
});
