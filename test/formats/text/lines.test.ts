import { drawn, wallsOf } from "../../support/drawn";
import { essence, read } from "../mazes";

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

describe("a mark among half blocks", () => {
  test("keeps the wall that it hides", () => {
    const maze = drawn("#####", "#S  #", "### #", "#E  #", "#####");
    expect(essence(read(["█S▀▀█", "█E▀ █", "▀▀▀▀▀"]))).toEqual(essence(maze));
  });

  test("keeps the passage that it hides", () => {
    const maze = drawn("#####", "#S  #", "# ###", "#E  #", "#####");
    expect(essence(read(["█S▀▀█", "█E▀▀█", "▀▀▀▀▀"]))).toEqual(essence(maze));
  });

  test("is refused where loops leave that open", () => {
    expect(() => read(["█S▀▀▀▀█", "█E▀ ▀ █", "▀▀▀▀▀▀▀"])).toThrow(/^Line 1, column 2: .* may hide a wall/);
  });
});

test("a wall that stops halfway shows the size of a cell", () => {
  const rows = ["┌───┐", "│   │", "├── │", "│   │", "└───┘"];
  expect(wallsOf(read(rows))).toEqual(["#####", "#   #", "### #", "#   #", "#####"]);
});

test("a mark in the last row of underscores does not open the outer wall", () => {
  expect(wallsOf(read([" ___", "|S  |", "|_|E|"])).at(-1)).toBe("#####");
});

test("lines with no even spacing are a tile a character", () => {
  const maze = read(["+----+", "|S | |", "| |  E", "+----+"]);
  expect(wallsOf(maze)).toEqual(["######", "#  # #", "# #   ", "######"]);
});

test("a wall that is out of line is refused", () => {
  const rows = ["+--+--+", "|   | |", "+  +  +", "|     |", "+--+--+"];
  expect(() => read(rows)).toThrow(/^Line 2, column 5: this wall is not in line.*\n.*--wall/);
});
