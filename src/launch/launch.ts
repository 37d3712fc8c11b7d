import { existsSync, readFileSync } from "node:fs";
import { Script } from "node:vm";

/**
 * The command runs from one bundled file and V8's compiled form of it. Finding and compiling its modules
 * one by one would take nearly twice as long as Node's own start-up.
 */
export const BUNDLE = `${__dirname}/cli.js`;
/** It suits only the engine that made it. Any other compiles the bundle afresh. */
export const CODE_CACHE = `${__dirname}/cli.${process.platform}-${process.arch}-${process.versions.v8}.cache`;

type Cli = typeof import("../cli/main");

export function load(cachedData?: Buffer): { script: Script; cli: Cli } {
  const script = new Script(readFileSync(BUNDLE, "latin1"), { filename: BUNDLE, cachedData });
  const module = { exports: {} as Cli };
  script.runInThisContext()(module, require);
  return { script, cli: module.exports };
}

export function launch(words: string[]): Promise<void> {
  return load(existsSync(CODE_CACHE) ? readFileSync(CODE_CACHE) : undefined).cli.main(words);
}
