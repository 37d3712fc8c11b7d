import {
  accessSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { replaceFile } from "../core/replace-file";
import { STDOUT, wasRead, writeStandardOutput } from "./streams";

/** Where the system lists this process's open files. /dev/stdout is a link into one of these. */
const DESCRIPTOR_PATH = new RegExp(`^(?:/dev|/proc/${process.pid}(?:/task/\\d+)?)/fd/(\\d+)$`);

/** Writes where the shell's own redirection would. An ordinary file is replaced whole or not at all. */
export async function writeFile(path: string, bytes: Uint8Array): Promise<void> {
  // This also fails on a circle of links, which would otherwise be followed for ever.
  const existing = statSync(path, { throwIfNoEntry: false });
  const target = followLinks(path);
  // An open file keeps its mode, so that output that the shell appends is still appended.
  if (target === STDOUT) return writeStandardOutput(bytes);
  if (typeof target === "number" || existing?.isFile() === false) return writeFileSync(target, bytes);
  if (existing) {
    accessSync(target, constants.W_OK);
    if (wasRead(existing)) (await import("./protect-input")).protectInput(path, bytes);
  }
  replaceFile(target, bytes);
}

/** The file that a path leads to, even if it does not exist yet, or else the descriptor that it names. */
function followLinks(path: string): string | number {
  // A closing slash names a folder, so the path must exist as one.
  if (path.endsWith("/")) return realpathSync.native(path);
  const file = join(realpathSync.native(dirname(path)), basename(path));
  const descriptor = DESCRIPTOR_PATH.exec(file)?.[1];
  if (descriptor) return Number(descriptor);
  const isLink = lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(dirname(file), readlinkSync(file))) : file;
}
