import { PassThrough } from "node:stream";
import { listenTo } from "../../src/tui/terminal/input";

/** What the bytes of `text` come to, sent in pieces of `size` bytes. */
async function heard(text, size) {
  const events = [];
  const input = new PassThrough();
  listenTo(input, {
    press: (key) => events.push(key),
    click: ({ button, x, y }) => events.push(`${button} ${x},${y}`),
    drag: ({ x, y }) => events.push(`drag ${x},${y}`),
  });
  for (let at = 0; at < text.length; at += size)
    input.write(Buffer.from(text.slice(at, at + size), "latin1"));
  await new Promise((resolve) => input.end().on("end", resolve));
  return events;
}

describe.each([1, 1000])("in pieces of %i bytes", (size) => {
  test.each([
    ["a paste", "a\x1b[200~quit\r\x03\x1b[A\x1b[201~b", ["a", "b"]],
    ["a paste that ends within a sequence", "\x1b[200~q\x1b[\x1b[201~b", ["b"]],
    ["a click and its release", "\x1b[<2;5;7M\x1b[<2;5;7mb", ["right 4,6", "b"]],
    ["a drag", "\x1b[<32;5;7M", ["drag 4,6"]],
    ["an old-style click where q would be", "\x1b[M qq\x1b[M#qqb", ["left 80,80", "b"]],
    ["an old-style click past column 95", "\x1b[M \xc3\xa9b", ["left 162,136", "b"]],
    ["an old-style turn of the wheel", "\x1b[M`ggb", ["b"]],
    ["letters beyond ASCII", "\xc3\xa9\xe2\x80\x9bb", ["b"]],
  ])("%s presses no key", async (_, text, events) => {
    expect(await heard(text, size)).toEqual(events);
  });
});
