import { emitKeypressEvents, type Key } from "node:readline";
import { STATUS_ANSWER } from "./backlog";

export interface Click {
  readonly x: number;
  readonly y: number;
  readonly button: "left" | "right";
}

export interface InputListener {
  /** A character as typed, or a name: "up", "S-up", "space", "enter", "escape", "C-c". */
  press(key: string): void;
  click(click: Click): void;
  /** The mouse has moved with a button held. */
  drag?(click: Click): void;
}

/** Takes each piece of input in turn, and returns true when its report has ended. */
type ReportReader = (piece: string) => boolean;

/** How long a lone Esc waits to become the start of an arrow key. */
const ESCAPE_WAIT_MS = 50;

const PASTE_START = "\x1b[200~";
const PASTE_END = "\x1b[201~";
const MOUSE_START = "\x1b[<";
const OLD_MOUSE_START = "\x1b[M";
/** An old-style report sends each number as one byte, raised by this to make it printable. */
const OLD_MOUSE_OFFSET = 32;

const BUTTONS: Record<number, Click["button"]> = { 0: "left", 2: "right" };
/** What a report adds to its button's number when the mouse has moved. */
const MOTION = 32;

/** Node decodes the keys: blessed drops a sequence that two reads split, and whatever follows a click. */
export function listenTo(input: NodeJS.ReadableStream, listener: InputListener): void {
  let report: ReportReader | undefined;
  // Each byte must stay one character, because old-style mouse reports are not UTF-8.
  input.setEncoding("latin1");
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_WAIT_MS } as never);
  input.on("keypress", (_: unknown, key: Key) => {
    const piece = key.sequence ?? "";
    if (report) {
      if (report(piece)) report = undefined;
      return;
    }
    report = readerFor(piece, listener);
    if (!report) for (const name of namesOf(key)) listener.press(name);
  });
}

/** Pastes and mouse reports arrive among the keys, but no part of them may press one. */
function readerFor(piece: string, listener: InputListener): ReportReader | undefined {
  if (piece.endsWith(PASTE_START)) return skipPaste();
  if (piece.endsWith(MOUSE_START)) return readMouse(listener);
  if (piece.endsWith(OLD_MOUSE_START)) return readOldMouse(listener);
  return undefined;
}

function skipPaste(): ReportReader {
  let recent = "";
  return (piece) => {
    recent = recent.slice(-PASTE_END.length) + piece;
    return recent.includes(PASTE_END);
  };
}

/** The report is "button;column;row", then M for a press or m for a release. */
function readMouse(listener: InputListener): ReportReader {
  let numbers = "";
  return (piece) => {
    if (/^[\d;]$/.test(piece)) {
      numbers += piece;
      return false;
    }
    if (piece === "M") deliverMouse(listener, numbers.split(";").map(Number));
    return true;
  };
}

function readOldMouse(listener: InputListener): ReportReader {
  const numbers: number[] = [];
  return (piece) => {
    numbers.push(piece.charCodeAt(0) - OLD_MOUSE_OFFSET);
    if (numbers.length === 3) deliverMouse(listener, numbers);
    return numbers.length === 3;
  };
}

function deliverMouse(listener: InputListener, [code, column, row]: number[]): void {
  const place = { x: column - 1, y: row - 1 };
  if (code in BUTTONS) listener.click({ ...place, button: BUTTONS[code] });
  else if (code - MOTION in BUTTONS) listener.drag?.({ ...place, button: BUTTONS[code - MOTION] });
}

function namesOf({ sequence = "", name, ctrl, shift, meta }: Key): string[] {
  if (name === "escape") return [...sequence].map(() => "escape");
  // A key typed just after Esc arrives joined to it.
  const before = meta && (sequence.length === 2 || sequence[1] === "\x1b") ? ["escape"] : [];
  const typed = sequence.slice(before.length);
  if (/^[!-~]$/.test(typed)) return [...before, typed];
  if (typed === STATUS_ANSWER) return before;
  if (name === "return") return [...before, "enter"];
  // No game uses a key that has no name, such as a letter beyond ASCII.
  return name ? [...before, `${ctrl ? "C-" : ""}${shift ? "S-" : ""}${name}`] : before;
}
