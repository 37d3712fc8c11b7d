import { readSync } from "node:fs";
import type { ReadStream } from "node:tty";

/** A terminal answers this question when it reaches it, and so once it has drawn all that came before. */
export const STATUS_QUESTION = "\x1b[5n";
export const STATUS_ANSWER = "\x1b[0n";

/** This many bytes may be undrawn before frames are held back, so that a distant but fast link loses none. */
const ALLOWANCE_BYTES = 8192;
const BYTES_PER_QUESTION = ALLOWANCE_BYTES / 2;
/** Small frames bring a question this often, so that a terminal that has stopped reading is noticed. */
const QUESTION_INTERVAL_MS = 250;
/** A terminal whose answer takes longer is behind, however little it was sent. */
const LATE_MS = 600;
/** An answer that takes longer is taken to be lost. */
const PATIENCE_MS = 5000;
/** How long to wait, on leaving, for a terminal that may be one that never answers. */
const FIRST_ANSWER_MS = 200;

/**
 * Counts the bytes that the terminal has yet to draw. Writing does not tell, because ssh accepts megabytes
 * at once. A terminal that never answers is never held back.
 */
export class Backlog {
  /** The questions that are still unanswered, oldest first, each with the bytes that came before it. */
  private unanswered: { bytes: number; askedAt: number }[] = [];
  private lastAskedAt = 0;
  private bytesSinceQuestion = 0;
  private doesAnswer: boolean | undefined;
  private recentInput = "";
  private timeout: NodeJS.Timeout | undefined;

  constructor(
    private readonly input: ReadStream,
    private readonly onCaughtUp: () => void,
  ) {
    // This must hear an answer before the keys that came with it, as one of those may end the program.
    input.prependListener("data", (chunk) => this.hear(String(chunk)));
  }

  get isTooLong(): boolean {
    const { unanswered } = this;
    if (!this.doesAnswer || unanswered.length === 0) return false;
    const isLate = performance.now() - unanswered[0].askedAt > LATE_MS;
    return isLate || unanswered.reduce((sum, { bytes }) => sum + bytes, 0) >= ALLOWANCE_BYTES;
  }

  /** A frame as it is to be sent, with a question where one is due. */
  withQuestion(frame: string): string {
    this.bytesSinceQuestion += frame.length;
    if (this.doesAnswer === undefined && process.platform !== "win32") {
      this.doesAnswer = false;
      this.noteQuestion(0);
      return STATUS_QUESTION + frame;
    }
    const isDue =
      this.bytesSinceQuestion >= BYTES_PER_QUESTION ||
      performance.now() - this.lastAskedAt >= QUESTION_INTERVAL_MS;
    if (!this.doesAnswer || !isDue) return frame;
    this.noteQuestion(this.bytesSinceQuestion);
    this.bytesSinceQuestion = 0;
    clearTimeout(this.timeout);
    this.timeout = setTimeout(() => this.forget(Infinity), PATIENCE_MS).unref();
    return frame + STATUS_QUESTION;
  }

  /** Waits for the answers that are still to come, which would otherwise be typed into the shell. */
  drain(): void {
    clearTimeout(this.timeout);
    const descriptor = (this.input as { _handle?: { fd: number } })._handle?.fd;
    const deadline = performance.now() + (this.doesAnswer ? PATIENCE_MS : FIRST_ANSWER_MS);
    while (descriptor !== undefined && this.unanswered.length > 0 && performance.now() < deadline) {
      const text = readWaitingInput(descriptor);
      if (text === undefined) break;
      this.unanswered.splice(0, this.answersIn(text));
    }
    this.unanswered = [];
  }

  private noteQuestion(bytes: number): void {
    this.lastAskedAt = performance.now();
    this.unanswered.push({ bytes, askedAt: this.lastAskedAt });
  }

  private hear(text: string): void {
    const answers = this.answersIn(text);
    if (answers === 0) return;
    this.doesAnswer = true;
    this.forget(answers);
  }

  /** An answer may be split between two reads. */
  private answersIn(text: string): number {
    const joined = this.recentInput + text;
    this.recentInput = joined.slice(1 - STATUS_ANSWER.length);
    return joined.split(STATUS_ANSWER).length - 1;
  }

  private forget(questions: number): void {
    this.unanswered.splice(0, questions);
    if (!this.isTooLong) this.onCaughtUp();
  }
}

/** What has been typed or answered, after a short sleep if that is nothing; undefined if the terminal has gone. */
function readWaitingInput(descriptor: number): string | undefined {
  const buffer = Buffer.alloc(256);
  try {
    return buffer.toString("latin1", 0, readSync(descriptor, buffer)) || undefined;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") return undefined;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 2);
    return "";
  }
}
