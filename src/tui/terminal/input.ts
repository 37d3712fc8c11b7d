import { emitKeypressEvents, type Key } from "node:readline";

export interface Click {
  readonly x: number;
  readonly y: number;
  readonly button: "left" | "right";
}

export interface InputListener {
  /** A character as typed, or a name: "up", "S-up", "space", "enter", "escape", "C-c". */
  press(key: string): void;
  click(click: Click): void;
}

const MOUSE_PREFIX = "\x1b[<";
const BUTTONS: Record<string, Click["button"]> = { 0: "left", 2: "right" };
/** How long a lone Esc waits to become the start of an arrow key. */
const ESCAPE_WAIT_MS = 50;

/** Node decodes the keys: blessed drops a sequence that two reads split, and whatever follows a click. */
export function listenTo(input: NodeJS.ReadableStream, listener: InputListener): void {
  let mouseReport: string | undefined;
  emitKeypressEvents(input, { escapeCodeTimeout: ESCAPE_WAIT_MS } as never);
  input.on("keypress", (_: unknown, key: Key) => {
    if (key.sequence?.endsWith(MOUSE_PREFIX)) mouseReport = "";
    else if (mouseReport === undefined) namesOf(key).forEach((name) => listener.press(name));
    else if (/^[\d;]$/.test(key.sequence ?? "")) mouseReport += key.sequence;
    else {
      const [code, column, row] = mouseReport.split(";");
      mouseReport = undefined;
      const button = BUTTONS[code];
      if (key.sequence === "M" && button)
        listener.click({ x: Number(column) - 1, y: Number(row) - 1, button });
    }
  });
}

function namesOf({ sequence = "", name, ctrl, shift, meta }: Key): string[] {
  if (name === "escape") return [...sequence].map(() => "escape");
  // A key typed hard on the heels of Esc arrives joined to it.
  const before = meta && (sequence.length === 2 || sequence[1] === "\x1b") ? ["escape"] : [];
  const typed = sequence.slice(before.length);
  if (/^[!-~]$/.test(typed)) return [...before, typed];
  if (name === "return") return [...before, "enter"];
  return [...before, `${ctrl ? "C-" : ""}${shift ? "S-" : ""}${name}`];
}
