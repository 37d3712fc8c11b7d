import { createReadStream, fstatSync, readFileSync, type Stats, statSync, writeSync } from "node:fs";

// Node's stream and terminal modules take 3 ms to load, a fifth of its own start-up. Redirected output does without.

export const [STDIN, STDOUT, STDERR] = [0, 1, 2];

const filesRead: Stats[] = [];

/** Whether this command has read the file, under any name or as its standard input. */
export function wasRead({ dev, ino }: Stats): boolean {
  return filesRead.some((file) => file.dev === dev && file.ino === ino);
}

export function isTerminal(descriptor: number): boolean {
  const file = fstatSync(descriptor);
  const mayBe =
    file.isCharacterDevice() && file.rdev !== statSync("/dev/null", { throwIfNoEntry: false })?.rdev;
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return mayBe && require("node:tty").isatty(descriptor);
}

/** Whether standard input has anything in it. A pipe is waited for, but nothing is taken from it. */
export async function hasPipedInput(): Promise<boolean> {
  const file = fstatSync(STDIN);
  if (file.isFile() || file.isCharacterDevice()) return file.size > 0;
  await new Promise((resolve) => process.stdin.once("readable", resolve));
  return process.stdin.readableLength > 0;
}

/** A file, or standard input; undefined if it is longer than `limit`, as a pipe or a device may never end. */
export async function readUpTo(limit: number, source: string | number): Promise<Buffer | undefined> {
  const file = typeof source === "string" ? statSync(source) : fstatSync(source);
  filesRead.push(file);
  if (file.isFile()) return file.size > limit ? undefined : readFileSync(source);
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of typeof source === "string" ? createReadStream(source) : process.stdin) {
    length += chunk.length;
    if (length > limit) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

export async function writeStandardOutput(bytes: Uint8Array): Promise<void> {
  let written = 0;
  try {
    if (!isTerminal(STDOUT)) written = writeSync(STDOUT, bytes);
  } catch (error) {
    // The pipe is full for now. The stream knows how to wait.
    if ((error as NodeJS.ErrnoException).code !== "EAGAIN") throw error;
  }
  if (written === bytes.length) return;
  await new Promise<void>((resolve, reject) => {
    process.stdout.once("error", reject);
    process.stdout.write(bytes.subarray(written), (error) => (error ? reject(error) : resolve()));
  });
}

export function canDrawScreen(): boolean {
  return isTerminal(STDOUT) && process.env.TERM !== "dumb";
}
