import { parse } from "../../../src/formats/parse";
import { drawn, wallsOf } from "../../support/drawn";
import { essence, read } from "../mazes";

const HOOK = essence(drawn("#######", "#S#  E#", "# # ###", "#     #", "#######"));

describe("tile grids", () => {
  test.each([
    ["S and G", ["#######", "#S#  G#", "# # ###", "#     #", "#######"]],
    ["s and t", ["#######", "#s#..t#", "#.#.###", "#.....#", "#######"]],
    ["A and B", ["#######", "#A#  B#", "# # ###", "#     #", "#######"]],
    ["O and X", ["#######", "#O#  X#", "# # ###", "#     #", "#######"]],
    ["a game map", ["WWWWWWW", "WSW..EW", "W.W.WWW", "W.....W", "WWWWWWW"]],
    ["letters for wall and path", ["wwwwwww", "wswppew", "wpwpwww", "wpppppw", "wwwwwww"]],
    ["dots round spaces", [".......", ".S.  E.", ". . ...", ".     .", "......."]],
    ["1 round spaces", ["1111111", "1S1  E1", "1 1 111", "1     1", "1111111"]],
    ["a floor of 2", ["1111111", "1312241", "1212111", "1222221", "1111111"]],
    ["a wall of 8, and 1 as a mark", ["8888888", "8S80018", "8080888", "8000008", "8888888"]],
    [
      "a legend in comments",
      ["0000000", "0S01120", "0101000", "0111110", "0000000", "//0 = wall", "//2 = exit"],
    ],
    ["2 and 3", ["1111111", "1210031", "1010111", "1000001", "1111111"]],
    [
      "-1 as wall",
      [
        "-1 -1 -1 -1 -1 -1 -1",
        "-1 S -1 0 0 E -1",
        "-1 0 -1 0 -1 -1 -1",
        "-1 0 0 0 0 0 -1",
        "-1 -1 -1 -1 -1 -1 -1",
      ],
    ],
    ["emoji", ["⬜⬜⬜⬜⬜⬜⬜", "⬜🟩⬜⬛⬛🟥⬜", "⬜⬛⬜⬛⬜⬜⬜", "⬜⬛⬛⬛⬛⬛⬜", "⬜⬜⬜⬜⬜⬜⬜"]],
    [
      "full-width signs",
      [
        "＃＃＃＃＃＃＃",
        "＃Ｓ＃\u3000\u3000Ｇ＃",
        "＃\u3000＃\u3000＃＃＃",
        "＃\u3000\u3000\u3000\u3000\u3000＃",
        "＃＃＃＃＃＃＃",
      ],
    ],
    [
      "two characters a tile",
      ["##############", "##S ##     E##", "##  ##  ######", "##          ##", "##############"],
    ],
    [
      "doubled marks",
      ["##############", "##SS##....EE##", "##..##..######", "##......    ##", "##############"],
    ],
    ["a route of stars", ["#######", "#S#**E#", "#*#*###", "#***  #", "#######"]],
    ["a route of any other symbol", ["#######", "#S#XXE#", "#X#X###", "#XXX  #", "#######"]],
    ["a route of # between other walls", ["XXXXXXX", "XSX##EX", "X#X#XXX", "X###  X", "XXXXXXX"]],
    ["brackets", ["[][][][][][][]", "[]S []     E[]", "[]  []  [][][]", "[]          []", "[][][][][][][]"]],
    ["a quoted message", ["> #######", "> #S#  E#", "> # # ###", "> #     #", "> #######"]],
    ["quoted lines", ['"#######",', '"#S#  E#",', '"# # ###",', '"#     #",', '"#######"']],
    ["a comment", ["// #######", "// #S#  E#", "// # # ###", "// #     #", "// #######"]],
    [
      "joined strings",
      ['"#######\\n" +', '"#S#  E#\\n" +', '"# # ###\\n" +', '"#     #\\n" +', '"#######";'],
    ],
    ["one long string", ['maze = """#######', "#S#  E#", "# # ###", "#     #", '#######"""']],
    ["a template string", ["const maze = `", "#######", "#S#  E#", "# # ###", "#     #", "#######", "`;"]],
    ["any two symbols that occur once", ["#######", "#M#  C#", "# # ###", "#     #", "#######"]],
    ["a start and one other symbol", ["#######", "#S#  *#", "# # ###", "#     #", "#######"]],
    [
      "any two numbers that occur once",
      ["1,1,1,1,1,1,1", "1,50,1,0,0,90,1", "1,0,1,0,1,1,1", "1,0,0,0,0,0,1", "1,1,1,1,1,1,1"],
    ],
    ["emoji marks among letters", ["#######", "#🐭#  🧀#", "# # ###", "#     #", "#######"]],
    [
      "emoji marks two columns wide",
      ["##############", "##🐭##    🧀##", "##  ##  ######", "##          ##", "##############"],
    ],
    ["black and white", ["BBBBBBB", "BSBWWEB", "BWBWBBB", "BWWWWWB", "BBBBBBB"]],
    ["& as wall", ["&&&&&&&", "&S&  E&", "& & &&&", "&     &", "&&&&&&&"]],
    ["a route of lines", ["#######", "#S#┌─E#", "#│#│###", "#└─┘  #", "#######"]],
    ["a route of bars and dashes", ["#######", "#S#+-E#", "#|#|###", "#+-+  #", "#######"]],
    ["a named size", ["w=7 h=5", "#######", "#S#  E#", "# # ###", "#     #", "#######"]],
    ["a frame", ["+-----+", "|S#  E|", "| # ##|", "|     |", "+-----+"]],
    [
      "a header with the size and legend",
      ["5x7* o12", "*******", "*1*  2*", "* * ***", "*     *", "*******"],
    ],
    [
      "that header with trailing spaces",
      ["5x7* o12  ", "*******", "*1*  2*", "* * ***", "*     *", "*******"],
    ],
    [
      "a header with a list of bonuses",
      ["1", "3 2 -10", "xxxxxxx", "xSx  Ex", "x x xxx", "x +   x", "xxxxxxx"],
    ],
    [
      "notes that name the ends",
      ["M = exit, C = start", "#######", "#C#  M#", "# # ###", "#     #", "#######"],
    ],
    ["a legend", ["Key: + = wall", "+++++++", "+S+--E+", "+-+-+++", "+-----+", "+++++++"]],
    ["an underlined title", ["My maze", "=======", "#######", "#S#  E#", "# # ###", "#     #", "#######"]],
    ["a banner", ["### Level 1 ###", "#######", "#S#  E#", "# # ###", "#     #", "#######"]],
    ["a title in another script", ["迷路", "#######", "#S#  E#", "# # ###", "#     #", "#######"]],
    ["tabs for indentation", ["\t#######", "        #S#  E#", "\t# # ###", "\t#     #", "\t#######"]],
    [
      "a list of strings",
      ["const maze = [", '"#######", "#S#  E#",', "'# # ###', // a bend", '"#     #", "#######"];'],
    ],
  ])("reads %s", (_, rows) => {
    expect(essence(read(rows))).toEqual(HOOK);
  });

  test("reads walls that are only reverse video, but not a choice of colours", () => {
    const rows = ["#######", "#S#  E#", "# # ###", "#     #", "#######"];
    const painted = rows.map((row) => row.replace(/#/g, "\x1b[7m \x1b[0m"));
    expect(essence(read(painted))).toEqual(HOOK);
    expect(() => read(["\x1b[40m \x1b[47m \x1b[40m \x1b[0m"])).toThrow(/only in colours/);
  });

  test("says which unusual symbols it took for the ends, and takes none where there is a choice", () => {
    expect(read(["#####", "#M C#", "#####"]).readAs).toBe("text, # is wall, M and C are the ends");
    expect(() => read(["#######", "#M K C#", "#######"])).toThrow(/cannot tell what "M" is/);
  });

  test("a lone small letter might be either end, so it needs the other to be marked", () => {
    expect(() => read(["#####", "# b #", "#   #", "#####"])).toThrow(/cannot tell what "b" is/);
    expect(read(["#####", "# b #", "#a  #", "#####"]).goal).toEqual([2, 1]);
  });

  test("Pacman's dots are exits, and ghosts are floor", () => {
    const maze = read(["%%%%%%", "%P G.%", "%.o  %", "%%%%%%"]);
    expect(essence(maze)).toEqual(essence(drawn("######", "#S  E#", "#E   #", "######")));
    expect(maze.readAs).toBe("Pacman layout, % is wall");
  });

  test("a short row ends in floor among spaces, and otherwise in wall", () => {
    expect(wallsOf(read(["#####", "S #", "#####"]))[1]).toBe("  #  ");
    expect(wallsOf(read(["####", "S..", ".E", "###"]))).toEqual(["####", "   #", "  ##", "####"]);
  });

  test("spaces that pad every line of an open field might be floor, so they are refused", () => {
    const rows = ["  *  ", "S ***", "  * E"];
    expect(() => read(rows.map((row) => `${row} `))).toThrow(/^Line 1, column 6: this column is empty/);
    expect(read(rows.map((row) => `${row}.`)).width).toBe(6);
  });

  test.each([
    ["its posts show where it stops", ["   #   ", " # ####", " #     ", "###### ", "     # "]],
    ["they could join no two openings", ["S  *", "** *", "E   "]],
  ])("spaces that pad a maze with no outer wall are a margin where %s", (_, rows) => {
    expect(wallsOf(read(rows.map((row) => `${row}   `)))).toEqual(
      rows.map((row) => row.replace(/[SE]/, " ").replaceAll("*", "#")),
    );
  });

  test("a line of spaces above an outer wall is a margin, even at a gap", () => {
    const { height, start, goal } = read(["     ", "XXX X", "X   X", "X XXX"]);
    expect([height, start, goal]).toEqual([3, [3, 0], [1, 2]]);
  });

  test.each([
    ["open matrices", "0 0 1/1 0 1/1 0 0//0 0 0/1 1 0/0 0 0", 5],
    ["walled matrices", "1,0,1,1/1,0,0,1/1,1,0,1//1,1,0,1/1,0,0,1/1,0,1,1", 5],
    ["sheets with an empty row between", "0,1,0/0,0,0/,,/0,1,0/0,0,0", 4],
    ["NumPy arrays", "[[0 1 0]/ [0 0 0]]//[[0 1 0]/ [0 0 0]]", 4],
    ["fields with walls at their edges", "#.#/..#//#../#.#", 4],
    ["floors of one dungeon", "S..#/.#..//..../##.E", 4],
    ["drawings in letters", "XXXXX/XS  X/XXXXX//XXXXX/X  EX/XXXXX", 5],
    ["double-spaced matrices", "001//100///010//000", 6],
    ["hexadecimal mazes", "D3/D6//93/EE", 4],
    ["hexadecimal mazes with their ends", "D3/D6//0,0/1,1//D3/D6", 7],
  ])("two %s are not joined", (_, lines, line) => {
    expect(() => read(lines.split("/"))).toThrow(`Line ${line}, column 1: a second maze`);
  });

  test("a blank line inside an outer wall is only spacing", () => {
    expect(wallsOf(read("1 1 1 1/1 0 0 1/1 0 0 1//1 0 1 1/1 0 0 1/1 1 1 1".split("/"))).join("/")).toBe(
      "####/#  #/#  #/# ##/#  #/####",
    );
  });

  test.each(["5 4", "4\n6", "1\n6x7", "6", "Size: 4x7", "width = 7\nheight = 4", "4x7# o12"])(
    "the wrong size %j is refused",
    (header) => {
      expect(() => read([header, "#######", "#S#  E#", "# # ###", "#     #", "#######"])).toThrow(
        /^Line 1, column 1: the file gives .* 7 tiles wide and 5 high/,
      );
    },
  );

  test.each(["5 7", "7x5", "1\n5 7", "2 3", "3 5", "7", "rows: 5"])(
    "the size %j fits in tiles, in cells or inside the wall",
    (header) => {
      expect(essence(read([header, "#######", "#S#  E#", "# # ###", "#     #", "#######"]))).toEqual(HOOK);
    },
  );

  test("a wrong size is refused above a matrix and in JSON", () => {
    expect(() => read(["4 3", "0 1 0", "0 1 0", "0 0 0"])).toThrow(/^Line 1, column 1: the file gives 4 3/);
    expect(() => parse('{"width": 3, "height": 3, "grid": [[0,1,0],[0,0,0]]}')).toThrow(/the file gives 3 3/);
  });

  test.each([
    ["cost", ["XXXXX", "XS X#", "X   X", "XXXXX"], { cost: { "#": 1 } }, '"#", at 4,1'],
    ["wall", ["0 0 0 0", "1 1 1 0", "0 2 1 1"], { wall: 0 }, '"2", at 1,2'],
  ])("a lone symbol that `%s` makes floor is not passed over for another end", (_, rows, options, symbol) => {
    expect(() => read(rows, options)).toThrow(`${symbol}, may be an end`);
    expect(read(rows, { ...options, from: [1, 1], to: [2, 2] }).goal).toEqual([2, 2]);
  });

  test("a line of # from one mark to the other may be the path", () => {
    const rows = ["oooo##E", "oooo#oo", "S####oo", "ooooooo", "ooooooo"];
    expect(() => read(rows)).toThrow(/cannot tell whether "#" or "o" is wall/);
    expect(wallsOf(read(rows, { wall: "o" }))[2]).toBe("     ##");
  });

  test("no cost is suggested for a value with a separator in it", () => {
    expect(() => read(["[0 0 1; 1 0 1; 1 0 0]"])).toThrow(/"1;" is not one value/);
  });

  test("a line of spaces beside an open edge might be a way round, so it is refused", () => {
    expect(() => read(["     ", " S#E ", "  #  ", "#####"])).toThrow(/^Line 1, column 1: this row is empty/);
    expect(() => read(["#####", " S#E ", "     "])).toThrow(/^Line 3, column 1: this row is empty/);
    expect(read(["     ", "#####", "#S E#", "#####"]).height).toBe(3);
  });

  test("one # among two other symbols is not taken for the only wall", () => {
    expect(() => read(["$**-*", "*--**", "#***-"])).toThrow(/cannot tell what "#" is/);
  });

  test("a straight corridor of an even length is not halved", () => {
    expect(read(["######", "######", "      ", "######", "######"]).width).toBe(6);
  });

  test("a few X among floor and route are the walls", () => {
    expect(wallsOf(read(["ooo*", "*Xo*", "*Xoo"]))).toEqual(["    ", " #  ", " #  "]);
  });

  test("an empty line in an open field is a row", () => {
    expect(wallsOf(read(["S  #", "  #", "", " #", "#  E"]))).toEqual([
      "   #",
      "  # ",
      "    ",
      " #  ",
      "#   ",
    ]);
  });

  test("an empty line is a corridor where there is no other way through", () => {
    expect(wallsOf(read(["####", "", "####"]))).toEqual(["####", "    ", "####"]);
    expect(wallsOf(read(["#####", "# # #", "", "# # #", "#####"]))[2]).toBe("     ");
    expect(read(["##S##", "", "##E##"]).height).toBe(3);
    expect(read(["#####", "#S  #", "", "#  E#", "#####"]).height).toBe(4);
  });

  test("a size between rows begins a second maze", () => {
    const maze = ["3 5", "#####", "#...#", "#####"];
    expect(() => read([...maze, ...maze])).toThrow(/^Line 5, column 1: "3 5" stands between two drawings/);
  });

  test("a .ber map runs from P to E, and has gems", () => {
    const maze = read(["1111111", "1P1C0E1", "1010111", "10C0001", "1111111"]);
    expect([essence(maze), maze.gems]).toEqual([
      HOOK,
      [
        [3, 1],
        [2, 3],
      ],
    ]);
  });

  test.each([
    ["might be the ends", ["#######", "#.#.#*#", "#o....#", "#*###.#", "#######"], "*"],
    ["might be water", ["S...~~.", "....~~E", "#......"], "~"],
    ["is no route", ["#######", "#S   E#", "#     #", "# + + #", "#######"], "+"],
  ])("refuses a symbol that %s, and the advice works", (_, rows, symbol) => {
    expect(() => read(rows)).toThrow(`\`cost: "${symbol}=1"\` if it is floor, or \`cost: "${symbol}=0"\``);
    const [x, y] = [rows.join("").indexOf(symbol) % 7, rows.findIndex((row) => row.includes(symbol))];
    expect(
      [1, 0].map(
        (cost) => wallsOf(read(rows, { cost: { o: 1, [symbol]: cost }, from: [1, 1], to: [3, 1] }))[y][x],
      ),
    ).toEqual([" ", "#"]);
  });

  test("walls that pair up by chance are not halved", () => {
    expect(read(["S  E"]).width).toBe(4);
    expect(read(["##########", "##S     ##", "##      ##", "## #   E##", "##########"]).width).toBe(10);
    expect(read(["S.......", "..####..", ".......E"]).width).toBe(8);
    expect(read(["######", "######", "##S ##", "## E##", "######", "######"]).width).toBe(6);
  });

  test("a _ in a drawing with two characters a tile is floor, or else refused", () => {
    const rows = ["##############", "##S ##     E##", "##  ##  ######", "##          ##", "##############"];
    expect(essence(read(rows.with(3, "##   _      ##")))).toEqual(HOOK);
    const broken = rows.with(0, "####_#########").map((row) => row.replace("E", "G"));
    expect(() => read(broken)).toThrow(/^Line 1, column 5: only this line/);
  });

  test.each([
    ["in all rows but one", ["##########", "## E##  ##", "#   S   ##", "##      ##", "##########"]],
    ["with an open corner", ["  ########", "## S##  E ", "####    ##", "##      ##", "##########"]],
    ["beside an open edge", ["########## ", "##S ##   E ", "##  ##  ## ", "##      ## ", "##########_"]],
  ])("our own text is not halved where its walls are paired %s", (_, rows) => {
    expect(essence(read(rows))).toEqual(essence(drawn(...rows)));
  });

  test("a typo in a small spaced-out drawing is refused", () => {
    const rows = ["# . # # #", "# . .#. #", "# # # . #", "# . . . .", "# # # # #"];
    expect(() => read(rows)).toThrow(/^Line 2, column 6: this symbol is not in line/);
  });

  test("a corridor between walls of digits is not a table", () => {
    expect(wallsOf(read(["0 0", "0 0", "0 0", "0 0", "0 0", "0  ", "000"])).at(-2)).toBe("#  ");
  });

  test("--wall names the walls, and all else is floor", () => {
    expect(wallsOf(read(["#####", "#SKXE", "#####"], { wall: "#X" }))[1]).toBe("#  # ");
    expect(wallsOf(read(["0 -1 5", "7 10 0"], { wall: "-1,10" }))).toEqual([" # ", " # "]);
    expect(() => read(["###", "S E"], { wall: "X" })).toThrow(/no "X" in it/);
  });
});

describe("whether 0 or 1 is wall", () => {
  const ZERO_RIM = ["00000", "01110", "00010", "01110", "00000"];
  const MANY_GAPS = ["1010101", "1000001", "1011101", "0010000", "1010111", "1000001", "1111101"];
  const SCATTERED = ["1011111", "1110010", "0001110", "1111001", "1000111", "1011111", "1110111"];
  const FIELD = ["00000", "00000", "00100", "00000", "00000"];

  test.each([
    ["an outer wall", ZERO_RIM, {}, "0"],
    ["an outer wall, whatever one end says", ZERO_RIM, { from: [1, 1] }, "0"],
    ["the given ends", ["1101", "0110", "0010"], { from: [0, 0], to: [2, 2] }, "0"],
    ["ends in the corners of 0", ["0010", "1000", "1110"], {}, "1"],
    ["ends in the corners of 1", ["1000", "1101", "0100", "0111"], {}, "0"],
    ["ends in the corners of 1, with much of the edge", ["101111", "101010", "101011", "111011"], {}, "0"],
    ["an outer wall with many gaps", MANY_GAPS, {}, "1"],
    ["a small outer wall with every post", ["10111", "10000", "10111", "10001", "11101"], {}, "1"],
    ["posts and cells, with one out of place", ["11001", "10001", "10111", "10000", "11111"], {}, "1"],
    ["posts and cells, where they are 0", ["0100000", "0111110", "0100010", "0101111", "0000000"], {}, "0"],
    [
      "the corners, where cells have no outer wall",
      ["0100010", "0101010", "0001000", "1101011", "0001000"],
      {},
      "1",
    ],
    ["the corners, where a broken wall crosses three rows", ["0000", "1101", "0000"], {}, "1"],
    ["ends in the corners of a field that is nearly all 1", ["110111", "111111", "111111"], {}, "0"],
    ["ends in the corners round one obstacle", ["111", "101", "111"], {}, "0"],
    ["ends in the corners of 1, with scattered 0", SCATTERED, {}, "0"],
    ["an outer wall with a gap in a corner", ["110", "101", "101", "111"], {}, "1"],
    ["custom, where nothing shows it", ["1101", "0110", "0010"], {}, "1"],
    ["custom, where a wall juts into a field", ["000", "110", "000"], {}, "1"],
    ["custom, where a long wall does", ["00000", "11110", "00000"], {}, "1"],
    ["custom, in an open field", FIELD, {}, "1"],
    ["custom, where a clear rim has no maze inside", ["0000", "1110", "0110", "0000"], {}, "1"],
    ["custom, and never by which leaves a route", ["S10", "110", "01E"], {}, "1"],
  ])("is settled by %s", (_, rows, options, wall) => {
    expect(read(rows, options).readAs).toBe(
      `matrix, ${wall} is wall (\`wall: "${1 - +wall}"\` changes that)`,
    );
    if (/S/.test(rows[0])) return;
    const numbers = rows.map((row) => [...row].map(Number));
    expect(parse(numbers, options)).toEqual(read(rows, options));
  });

  test.each([
    [ZERO_RIM, { wall: 1 }, "1"],
    [["0 is wall", ...FIELD], {}, "0"],
    [["1 = path", ...FIELD], {}, "0"],
    [["# 0 for wall and 1 for path", ...FIELD], {}, "0"],
    [["0 -> wall", ...FIELD], {}, "0"],
    [["0 denotes a wall", ...FIELD], {}, "0"],
    [["walls are 0", ...FIELD], {}, "0"],
  ])("is what the user or the file says: %j %j", (rows, options, wall) => {
    expect(read(rows, options).readAs).toBe(`matrix, ${wall} is wall`);
  });

  test("is refused where a small grid is a fair maze either way", () => {
    const rows = ["01000", "01110", "00000", "01111", "00000"];
    expect(() => read(rows)).toThrow(/cannot tell whether "1" or "0" is wall/);
    expect(() => parse(rows.map((row) => [...row].map(Number)))).toThrow(/cannot tell whether/);
    expect(wallsOf(read(rows, { wall: 1 }))[0]).toBe(" #   ");
  });

  test.each([
    ["one tile", "1111111/1111111/1110111/1111111/1111111"],
    ["a small block", "1111111/1001111/1111111/1111111/1111111"],
    ["specks", "1111111/1011101/1110111/1011101/1111111"],
  ])("an outer wall of 1 round %s is wall, unless the ends stand on it", (_, lines) => {
    const rows = lines.split("/").map((row) => [...row].join(","));
    expect(read(rows).readAs).toMatch(/1 is wall/);
    expect(read(rows, { from: [0, 0], to: [6, 4] }).readAs).toMatch(/0 is wall/);
  });

  test("is refused where three gaps might be the walls of a maze with no outer wall", () => {
    const rows = ["0100000", "0111110", "0100010", "0101111", "0000010"];
    expect(() => read(rows)).toThrow(/cannot tell whether "1" or "0" is wall/);
  });

  test("is refused where one line might be a corridor or a wall", () => {
    const rows = ["0010000", "0011000", "0001000", "0001000", "0001000"];
    expect(() => read(rows)).toThrow(/cannot tell whether "1" or "0" is wall/);
    expect(read(rows, { from: [2, 0] }).readAs).toMatch(/0 is wall/);
  });

  test("the clear rim of a field of other symbols is not taken for a wall", () => {
    const field = (floor) =>
      ["_____", "_S___", "_____", "__BBE", "_____"].map((row) => row.replaceAll("_", floor));
    expect(wallsOf(read(field("*")))[3]).toBe("  ## ");
    expect(() => read(field("k"))).toThrow(/cannot tell whether/);
  });

  test("follows stated ends in the one order that puts both on the same value", () => {
    expect(read(["3 3", "0 0", "2 0", "1 0 1", "1 1 1", "0 0 0"]).readAs).toMatch(/0 is wall/);
  });

  test("has no custom among other symbols", () => {
    expect(() => read(["MxxMMAM", "MMxxxxM", "DxxMMxx", "MMxMMMM"])).toThrow(/cannot tell whether/);
    expect(() => read(["D--PP", "PPPP-", "---PA"])).toThrow(/cannot tell whether/);
    expect(() => read(["kkjk", "jkkj", "jjkj"])).toThrow(/cannot tell whether .*\n.*`wall: "[jk]"` or/);
  });

  test("ends in an outer wall are refused, and do not turn the maze inside out", () => {
    const rows = ["11111", "10001", "11101", "10001", "11111"];
    expect(() => read(rows, { from: [0, 0], to: [4, 4] })).toThrow(/start 0,0 is in a wall/);
  });
});

describe("tables", () => {
  const WALLS = [" ## ", "   #", "# # ", "#   "];
  const ROWS = ["0,1,1,0", "0,0,0,1", "1,0,1,0", "1,0,0,0"];

  test.each([
    ["a spreadsheet's title and empty rows", ["sep=,", "My maze,,,", ",,,", ...ROWS, ",,,"]],
    ["named columns", ["V1,V2,V3,V4", ...ROWS]],
    ["a data frame", [",0,1,2,3", ...ROWS.map((row, y) => `${y},${row}`)]],
    ["bars", ROWS.map((row) => row.replaceAll(",", "|"))],
    [
      "a Markdown table",
      ROWS.map((row) => `| ${row.replaceAll(",", " | ")} |`).toSpliced(1, 0, "|---|---|---|---|"),
    ],
    ["trailing separators", ROWS.map((row) => `${row},`)],
    ["numpy's printing", ["[[0. 1. 1. 0.]", " [0. 0. 0. 1.]", " [1. 0. 1. 0.]", " [1. 0. 0. 0.]]"]],
    ["numpy's saving", ROWS.map((row) => row.replace(/\d/g, "$&.000e+00").replaceAll(",", " "))],
    ["a C array", ["int maze[4][4] = {", ...ROWS.map((row) => `  {${row}}, /* row */`), "};"]],
    [
      "a program",
      ["DIRS = [(0, 1), (1, 0)]", "grid = [", ...ROWS.map((row) => `  [${row}],  # a row`), "]", "go(grid)"],
    ],
    ["named values", [`{${ROWS.map((row) => `{${row.replaceAll("1", "X").replaceAll("0", "_")}}`)}}`]],
    ["true and false", [JSON.stringify(ROWS.map((row) => row.split(",").map((value) => value === "1")))]],
    ["printed lists", ROWS.map((row) => `[${row}]`)],
    ["printed lists of strings", ROWS.map((row) => `[${row.replace(/\d/g, "'$&'")}]`)],
    ["an object with one table and a trailing comma", [`{"labyrinth": [${ROWS.map((row) => `[${row}]`)}],}`]],
    ["an object", [`{"name": "x", "grid": [${ROWS.map((row) => `[${row}]`)}]}`]],
  ])("reads %s", (_, rows) => {
    expect(wallsOf(read(rows))).toEqual(WALLS);
  });

  test("takes the ends from a header or from JSON", () => {
    const ends = ({ start, goal }) => [start, goal].join(" ");
    expect(ends(read(["4 4", "1 1", "3 0", ...ROWS]))).toBe("1,1 3,0");
    expect(ends(read(["2 3", "0 2", "1 0", "0 1 0", "0 0 0"]))).toBe("2,0 0,1");
    expect(ends(read(["2 7 0 2 1 0", "0 1 0 0 0 0 0", "0 0 0 0 0 0 0"]))).toBe("2,0 0,1");
    expect(ends(read(["0 2", "1 0", "2 3", "0 1 0", "0 0 0"]))).toBe("2,0 0,1");
    expect(ends(read(["0 1 0", "0 0 0", "Start: 2,0", "Exit: 0,1"]))).toBe("2,0 0,1");
    expect(ends(read(["maze = [[0, 1, 0], [0, 0, 0]]", "start = (0, 2)", "end = (1, 0)"]))).toBe("2,0 0,1");
    expect(ends(read(["Start: 0-2", "End: 1-0", "0 1 0", "0 0 0"]))).toBe("2,0 0,1");
    expect(ends(read(["0 1 0 0", "0 0 0 0", "2,0", "3,1"]))).toBe("2,0 3,1");
    const json = {
      maze: [
        [0, 0, 0],
        [0, 1, 0],
      ],
      start: { row: 1, col: 2 },
      end: { x: 0, y: 1 },
    };
    expect(ends(parse(JSON.stringify(json)))).toBe("2,1 0,1");
  });

  test.each([
    ["start_pos = (0, 2)", "end_pos = (1, 0)"],
    ["src = [0, 2]; // row first", "target = [1, 0];"],
    ["start, end = (0, 2), (1, 0)"],
    ["Start: (0,2) End: (1,0)"],
    ["const start = {x: 2, y: 0};", "const goal = {x: 0, y: 1};"],
    ["last = end[0] - 1", "int end = 0;", "start = (0, 2)", "end = (1, 0)"],
  ])("takes the ends from the note %j", (...notes) => {
    const { start, goal } = read(["maze = [[0, 1, 0], [0, 0, 0]]", ...notes]);
    expect(`${start} ${goal}`).toBe("2,0 0,1");
  });

  test("a lone 2 is the exit, unless two gaps might be the ends", () => {
    const rows = ["11111", "10001", "12101", "11111"];
    expect(read(rows).goal).toEqual([1, 2]);
    expect(() => read(rows.with(1, "00000"))).toThrow(/cannot tell what "2" is.*\n.*`from` and `to` as well/);
  });

  test("two lone numbers in an open grid might be costs, until the wall is named", () => {
    const rows = ["0 1 3 1", "0 0 0 0", "1 4 1 0"];
    expect(() => read(rows)).toThrow(/several numbers/);
    expect(read(rows, { wall: 1 }).readAs).toBe("matrix, 1 is wall, 3 and 4 are the ends");
  });

  test("numbers that might be an end are not passed over", () => {
    const rows = ["2 6 2 5", "0 1 0 0 0 0", "0 0 0 1 0 0"];
    expect(() => read(rows)).toThrow(/has the numbers 2 6 2 5.*`from` and `to`/);
    expect(read(rows, { from: [4, 1] }).start).toEqual([4, 1]);
  });

  test("an empty column is left out only where no route could use it", () => {
    expect(wallsOf(read(["x,,x,x,", "x,,,,", "x,x,x,x,"]))).toEqual(["# ##", "#   ", "####"]);
    const rows = ["S,,,", "x,x,x,", "E,,,"];
    expect(() => read(rows)).toThrow(/^Line 1, value 4: this column is empty/);
    expect(wallsOf(read(rows.with(0, "S,,,.")))).toEqual(["    ", "### ", "    "]);
    expect(() => read([",,,S", ",x,x,x", ",,,E"])).toThrow(/^Line 1, value 1: this column is empty/);
  });

  test("an empty row is left out only where no route could use it", () => {
    const rows = ["S,x,E", ",x,", "x,x,x"];
    expect(() => read([",,", ...rows])).toThrow(/^Line 1, value 1: this row is empty/);
    expect(() => read([...rows.toReversed(), ",,"])).toThrow(/^Line 4, value 1: this row is empty/);
    expect(wallsOf(read([".,,", ...rows, ",,"]))).toEqual(["   ", " # ", " # ", "###"]);
    expect(wallsOf(read(["S,x,", ",,", ",x,E"]))).toEqual([" # ", "   ", " # "]);
  });

  test("a narrow matrix keeps a row that looks like its size", () => {
    expect(read(["# 1 is wall, 0 floor, 2 start, 3 exit", "1,1", "0,0", "1,1", "3,2"]).height).toBe(4);
  });

  test("named ends that fit either way round need the flags", () => {
    const rows = ["0 1 1", "0 0 0", "1 0 1", "1 0 0", "start: 0,0", "end: 2,1"];
    expect(() => read(rows)).toThrow(/either the row or the column first.*`from`/);
    expect(read(rows, { to: [2, 1] }).goal).toEqual([2, 1]);
  });

  test.each([
    ["NaN", /^Line 1, value 1: cannot tell what "NaN" is/],
    ["about 0", /^Line 1, value 1: cannot tell what "about 0" is/],
    ["", /^Line 1, value 1: this value is empty/],
  ])("names the place of the value %j", (value, message) => {
    expect(() => read([`${value},1,1,0`, ...ROWS.slice(1)])).toThrow(message);
  });
});

describe("Moving AI maps", () => {
  const MAP = ["type octile", "height 2", "width 4", "map", ".GS@", "OTW."];

  test("ground, trees and water", () => {
    const maze = read(MAP);
    expect([wallsOf(maze), maze.start, maze.readAs]).toEqual([["   #", "### "], [0, 0], "Moving AI map"]);
    expect(read(["```", ...MAP.map((row) => ` ${row} `), "", "```"])).toEqual(maze);
    expect(wallsOf(read(MAP, { wall: "@O" }))).toEqual(["   #", "#   "]);
  });

  test("a route that starts in water stays in it", () => {
    expect(wallsOf(read(MAP, { from: [2, 1] }))).toEqual(["####", "## #"]);
  });

  test.each([
    [MAP.slice(0, 5), /4x2, but it is 1 high/],
    [MAP.with(4, ".."), /^Line 5.*4x2, but this row is 2 wide/],
    [MAP.with(5, ".?.."), /^Line 6, column 2: "\?"/],
    [MAP.with(1, "height 999999999"), /but it is 2 high/],
  ])("refuses %j", (rows, message) => {
    expect(() => read(rows)).toThrow(message);
  });
});
