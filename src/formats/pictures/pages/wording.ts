import { COLOURS } from "../colours";
import type { Press } from "./press";
import { type Area, MARGIN, type Sheet } from "./sheet";

const TITLE_SIZE = 26;
const GREY = 0x4b5563;

/** One line if it fits at a fair size; otherwise two, broken at the space nearest the middle. */
export function headline(press: Press, text: string, sheet: Sheet): string[] {
  const room = sheet.width - 2 * MARGIN;
  const top = sheet.height - MARGIN;
  const words = { text, size: TITLE_SIZE, colour: COLOURS.wall };
  const spaces = [...text.matchAll(/ /g)].map(({ index }) => index);
  if (press.widthOf(words) < 1.5 * room || spaces.length === 0) {
    return [press.set(words, sheet.width / 2, top - TITLE_SIZE, room)];
  }
  const [middle] = spaces.sort(
    (one, other) => Math.abs(2 * one - text.length) - Math.abs(2 * other - text.length),
  );
  const lines = [text.slice(0, middle), text.slice(middle + 1)];
  const widest = Math.max(...lines.map((line) => press.widthOf({ ...words, text: line })));
  const size = Math.min(16, (TITLE_SIZE * room) / widest);
  return lines.map((line, at) =>
    press.set({ ...words, text: line, size }, sheet.width / 2, top - 12 - at * 1.35 * size),
  );
}

/** A maze's name, centred below `above`, and its code below that. */
export function caption(press: Press, name: string, code: string | undefined, above: Area): string[] {
  const middle = above.x + above.width / 2;
  const lines = [
    press.set({ text: name, size: 12, colour: COLOURS.wall }, middle, above.y - 11, above.width),
  ];
  if (code === undefined) return lines;
  return [
    ...lines,
    press.set({ text: code, size: 9, colour: GREY, typed: true }, middle, above.y - 24, above.width),
  ];
}

/** The page number, with a line of help above it. */
export function footer(press: Press, page: number, help: string, sheet: Sheet): string[] {
  return [
    press.set({ text: help, size: 8, colour: GREY }, sheet.width / 2, MARGIN + 4),
    press.set({ text: String(page), size: 10, colour: COLOURS.wall }, sheet.width / 2, MARGIN - 10),
  ];
}
