import { randomUUID } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { printable } from "../../core/errors";
import { reasonOf } from "../../core/system-errors";
import { replaceFile } from "../../core/replace-file";

/** Every saved file holds this number. Raise it, and add a tested migration, when a file's meaning changes. */
export const FORMAT_VERSION = 2;

/** A burst of changes is saved as one, and a crash loses no more than this much work. */
export const SAVE_DELAY_MS = 500;

/** Turns a file's JSON into a value, and throws if it is damaged. */
export type Decoder<Value> = (json: unknown) => Value;

class NewerVersionError extends Error {}

export function dataFolder(env: NodeJS.ProcessEnv): string {
  return env.XDG_DATA_HOME ? join(env.XDG_DATA_HOME, "maze") : envPaths("maze", { suffix: "" }).data;
}

/** Returns `json` if this release can read its version, and throws otherwise. */
export function checkVersion(json: { version: number }): unknown {
  if (json.version > FORMAT_VERSION) throw new NewerVersionError();
  if (!(json.version >= 1)) throw new Error("The file has no version.");
  return json;
}

/** A name that no other file has, whichever terminal makes it. Such names sort by age. */
export function uniqueName(): string {
  return `${Date.now()}-${randomUUID().slice(0, 8)}`;
}

/**
 * The files in the data folder, by their paths within it. It never throws, as a game must go on without
 * its disk. It lists in `problems` each file that it cannot read and each failure to write.
 */
export class Store {
  readonly problems = new Set<string>();

  constructor(private readonly folder: string) {}

  /** Where a file is on the disk. */
  pathOf(file: string): string {
    return join(this.folder, file);
  }

  /** The paths of the files in `folder` whose names match. */
  list(folder: string, pattern: RegExp): string[] {
    const path = this.pathOf(folder);
    const names = existsSync(path) ? this.tryOnDisk("read", () => readdirSync(path)) : [];
    return (names ?? []).filter((name) => pattern.test(name)).map((name) => join(folder, name));
  }

  /** The size of a file in bytes; undefined if there is no such file. */
  sizeOf(file: string): number | undefined {
    const path = this.pathOf(file);
    return existsSync(path) ? this.tryOnDisk("read", () => statSync(path).size) : undefined;
  }

  /** Throws if there is no such file, so call it within `tryToDecode`. */
  modifiedAt(file: string): Date {
    return statSync(this.pathOf(file)).mtime;
  }

  readText<Value>(file: string, decode: (text: string) => Value): Value | undefined {
    const path = this.pathOf(file);
    return this.tryToDecode(file, () => decode(new TextDecoder().decode(readFileSync(path))));
  }

  /** What `decode` returns. If it throws, the file is reported and the result is undefined. */
  tryToDecode<Value>(file: string, decode: () => Value): Value | undefined {
    const path = this.pathOf(file);
    try {
      return decode();
    } catch (error) {
      // Another terminal may have removed a file since it was listed, and that is no trouble.
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return undefined;
      this.problems.add(`A saved file ${troubleOf(error)} and is kept as it is: ${printable(path)}`);
      return undefined;
    }
  }

  readJson<Value>(file: string, decode: Decoder<Value>): Value | undefined {
    return this.readText(file, (text) => decode(checkVersion(JSON.parse(text))));
  }

  /** The values of all the readable JSON files in `folder`. */
  readAll<Value>(folder: string, decode: Decoder<Value>): Value[] {
    return this.list(folder, /\.json$/).flatMap((file) => this.readJson(file, decode) ?? []);
  }

  /**
   * Finds the first of name.json, name-2.json and so on that is absent or readable. A damaged file is thus
   * never replaced.
   */
  findJson<Value>(name: string, decode: Decoder<Value>): { file: string; value?: Value } {
    for (let copy = 1; ; copy++) {
      const file = copy === 1 ? `${name}.json` : `${name}-${copy}.json`;
      if (this.sizeOf(file) === undefined) return { file };
      const value = this.readJson(file, decode);
      if (value !== undefined) return { file, value };
    }
  }

  /** Writes the file whole or not at all, and returns whether it was written. */
  writeText(file: string, text: string): boolean {
    return this.change(file, (path) => {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, text);
    });
  }

  writeJson(file: string, json: object): boolean {
    return this.writeText(file, `${JSON.stringify({ version: FORMAT_VERSION, ...json })}\n`);
  }

  append(file: string, text: string): boolean {
    return this.change(file, (path) => appendFileSync(path, text));
  }

  remove(file: string): boolean {
    return this.change(file, (path) => rmSync(path, { force: true }));
  }

  private change(file: string, action: (path: string) => void): boolean {
    const isDone = this.tryOnDisk("save", () => {
      action(this.pathOf(file));
      return true;
    });
    return isDone ?? false;
  }

  private tryOnDisk<Value>(verb: "read" | "save", action: () => Value): Value | undefined {
    try {
      return action();
    } catch (error) {
      this.problems.add(`Cannot ${verb} games and scores: ${reasonOf(error)}, in ${printable(this.folder)}`);
      return undefined;
    }
  }
}

function troubleOf(error: unknown): string {
  if (error instanceof NewerVersionError) return "is from a newer version of maze";
  return (error as NodeJS.ErrnoException).syscall ? `cannot be read (${reasonOf(error)})` : "is damaged";
}
