import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { printable } from "../../core/errors";
import { reasonOf } from "../../core/system-errors";
import { replaceFile } from "../../core/replace-file";

/** In every saved file. Raise it, and add a tested migration, when a file's meaning changes. */
const FORMAT_VERSION = 1;

/** Turns a file's JSON into a value, and throws if it is damaged. */
export type Decoder<Value> = (json: unknown) => Value;

export function dataFolder(env: NodeJS.ProcessEnv): string {
  return env.XDG_DATA_HOME ? join(env.XDG_DATA_HOME, "maze") : envPaths("maze", { suffix: "" }).data;
}

/**
 * Versioned JSON files in the data folder. It never throws, as a game must go on without its disk,
 * and it never touches a file that it cannot read: it lists both kinds of trouble in `problems`.
 */
export class Store {
  readonly problems = new Set<string>();

  constructor(private readonly folder: string) {}

  has(name: string): boolean {
    return this.find(name, () => true).value ?? false;
  }

  read<Value>(name: string, decode: Decoder<Value>): Value | undefined {
    return this.find(name, decode).value;
  }

  replace(name: string, decode: Decoder<unknown>, json: object): boolean {
    return this.write(this.find(name, decode).path, json);
  }

  removeIf<Value>(name: string, decode: Decoder<Value>, isStale: (value: Value) => boolean): void {
    const { path, value } = this.find(name, decode);
    if (value !== undefined && isStale(value)) this.attempt("save", () => rmSync(path, { force: true }));
  }

  /** Each entry of a list is a file of its own, so neither two games nor a torn write can harm another. */
  add(list: string, json: object): boolean {
    return this.write(join(this.folder, list, `${Date.now()}-${randomUUID().slice(0, 8)}.json`), json);
  }

  readAll<Value>(list: string, decode: Decoder<Value>): Value[] {
    const folder = join(this.folder, list);
    const names: string[] = [];
    if (existsSync(folder))
      this.attempt("read", () => readdirSync(folder).forEach((name) => names.push(name)));
    return names
      .filter((name) => name.endsWith(".json"))
      .flatMap((name) => this.open(join(folder, name), decode) ?? []);
  }

  /** The first of name.json, name-2.json and so on that is absent or readable. */
  private find<Value>(name: string, decode: Decoder<Value>): { path: string; value?: Value } {
    for (let copy = 1; ; copy++) {
      const path = join(this.folder, copy === 1 ? `${name}.json` : `${name}-${copy}.json`);
      if (!existsSync(path)) return { path };
      const value = this.open(path, decode);
      if (value !== undefined) return { path, value };
    }
  }

  private open<Value>(path: string, decode: Decoder<Value>): Value | undefined {
    let trouble = "is damaged";
    try {
      const json = JSON.parse(new TextDecoder().decode(readFileSync(path)));
      if (json.version === FORMAT_VERSION) return decode(json);
      if (json.version > FORMAT_VERSION) trouble = "is from a newer version of maze";
    } catch (error) {
      if ((error as NodeJS.ErrnoException).syscall) trouble = `cannot be read (${reasonOf(error)})`;
    }
    this.problems.add(`A saved file ${trouble} and is kept as it is: ${printable(path)}`);
    return undefined;
  }

  private write(path: string, json: object): boolean {
    return this.attempt("save", () => {
      mkdirSync(dirname(path), { recursive: true });
      replaceFile(path, `${JSON.stringify({ version: FORMAT_VERSION, ...json })}\n`);
    });
  }

  private attempt(verb: "read" | "save", action: () => void): boolean {
    try {
      action();
      return true;
    } catch (error) {
      this.problems.add(`Cannot ${verb} games and scores: ${reasonOf(error)}, in ${printable(this.folder)}`);
      return false;
    }
  }
}
