import { PassThrough } from "node:stream";
import fc from "fast-check";
import { wrapRow } from "../../src/tui/draw/wrap";
import { Backlog, STATUS_ANSWER, STATUS_QUESTION } from "../../src/tui/terminal/backlog";
import { widthOf } from "../../src/tui/terminal/canvas";
import { capabilitiesOf, TRUE_COLOUR } from "../../src/tui/terminal/capabilities";
import { colourNumberOf } from "../../src/tui/terminal/indexed-colour";
import { styleOf } from "../../src/tui/terminal/style";
import { COLOURS_24_BIT, COLOURS_256, Screen } from "../support/screen";

/** Shows a scene in which every cell has colours of its own, which change with each key. */
function showRainbow(screen) {
  const scene = {
    keys: [],
    colourAt: (x, y) => (x * 0x030100 + y * 0x000705 + scene.keys.length * 0x110011) & 0xffffff,
    press: (key) => scene.keys.push(key),
    draw(canvas) {
      for (let y = 0; y < canvas.height; y++) {
        for (let x = 0; x < canvas.width; x++) {
          canvas.put(x, y, "x", styleOf(scene.colourAt(x, y) ^ 0xffffff, scene.colourAt(x, y)));
        }
      }
    },
  };
  screen.arcade.app.show(scene);
  return scene;
}

function wrongCells({ emulator }, { colourAt }) {
  return Array.from({ length: emulator.cols * emulator.rows }, (_, at) => [
    at % emulator.cols,
    Math.floor(at / emulator.cols),
  ]).filter(([x, y]) => {
    const cell = emulator.buffer.active.getLine(y).getCell(x);
    return cell.getBgColor() !== colourAt(x, y) || cell.getFgColor() !== (colourAt(x, y) ^ 0xffffff);
  }).length;
}

test("COLORTERM turns on true colour, and NO_COLOR outranks it", () => {
  const env = { TERM: "xterm", LANG: "C.UTF-8" };
  expect(capabilitiesOf(env).colours).toBe(256);
  expect(capabilitiesOf({ ...env, COLORTERM: "truecolor" }).colours).toBe(TRUE_COLOUR);
  expect(capabilitiesOf({ ...env, COLORTERM: "24bit", NO_COLOR: "1" }).colours).toBe(0);
});

test("thousands of colours arrive exactly, frame after frame and after a resize", async () => {
  const screen = new Screen({ capabilities: COLOURS_24_BIT });
  const scene = showRainbow(screen);
  await screen.settle();
  expect(wrongCells(screen, scene)).toBe(0);
  await screen.press("x");
  expect(wrongCells(screen, scene)).toBe(0);
  await screen.resize(60, 20);
  expect(wrongCells(screen, scene)).toBe(0);
});

test("without true colour, a colour becomes the nearest of the 256", async () => {
  expect([0xff0000, 0x5f87d7, 0x000000, 0xffffff].map(colourNumberOf)).toEqual([196, 68, 16, 231]);
  const screen = new Screen({ capabilities: COLOURS_256 });
  const write = jest.spyOn(screen.output, "write");
  showRainbow(screen);
  await screen.settle();
  expect(write.mock.calls.join()).toContain("48;5;");
  expect(write.mock.calls.join()).not.toContain("48;2;");
});

test("a terminal that falls behind misses frames but no keys, and then gets the newest frame", async () => {
  const screen = new Screen({ capabilities: COLOURS_24_BIT });
  const write = jest.spyOn(screen.output, "write");
  const questions = () => write.mock.calls.filter(([text]) => text.includes(STATUS_QUESTION)).length;
  const scene = showRainbow(screen);
  await screen.settle();
  await screen.press(STATUS_ANSWER);
  for (const key of "abcde") await screen.press(key);
  expect(questions()).toBe(2);
  expect(wrongCells(screen, scene)).toBeGreaterThan(0);

  await screen.press(STATUS_ANSWER);
  expect(questions()).toBe(3);
  expect(wrongCells(screen, scene)).toBe(0);
  expect(scene.keys).toEqual([..."abcde"]);
});

test("a terminal that has stopped reading is noticed, however small the frames", () => {
  const now = jest.spyOn(performance, "now").mockReturnValue(0);
  const input = new PassThrough();
  const backlog = new Backlog(input, () => {});
  backlog.withQuestion("first");
  input.emit("data", STATUS_ANSWER);
  now.mockReturnValue(300);
  expect(backlog.withQuestion("small")).toContain(STATUS_QUESTION);
  expect(backlog.isTooLong).toBe(false);
  now.mockReturnValue(1000);
  expect(backlog.isTooLong).toBe(true);
  input.emit("data", STATUS_ANSWER);
  expect(backlog.isTooLong).toBe(false);
  now.mockRestore();
});

test("wrapped text keeps every character, and no row is too wide", () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom(..."ab  迷é"), maxLength: 40 }));
  fc.assert(
    fc.property(texts, fc.integer({ min: 6, max: 30 }), fc.nat(3), (texts, width, indent) => {
      const rows = wrapRow(
        texts.map((text) => [text, 0]),
        width,
        indent,
      );
      const letters = rows
        .flat()
        .map(([text]) => text)
        .join("");
      expect(letters.replaceAll(" ", "")).toBe(texts.join("").replaceAll(" ", ""));
      for (const row of rows) expect(widthOf(row)).toBeLessThanOrEqual(width);
    }),
    { seed: 1 },
  );
});
