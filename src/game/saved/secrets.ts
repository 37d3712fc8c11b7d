import { createHash } from "node:crypto";
import { basename, join } from "node:path";
import * as v from "valibot";
import { COUNT } from "./schemas";
import type { Store } from "./store";

const decodeHints = v.parser(v.object({ hints: COUNT }));

/**
 * What the player has been shown of one hunt or daily maze, counted in hints. It outlasts the saved game.
 * Each try has a record of its own, because what a try has shown counts against the others and not itself.
 */
export class ShownSecrets {
  private readonly folder: string;

  constructor(
    private readonly store: Store,
    code: string,
  ) {
    this.folder = join("shown", createHash("sha256").update(code).digest("hex").slice(0, 16));
  }

  /** The most hints that any try has left behind, apart from the try whose file is `save`. */
  hintsFromOthers(save: string): number {
    const others = this.store.list(this.folder, /\.json$/).filter((file) => file !== this.recordOf(save));
    return Math.max(0, ...others.map((file) => this.store.readJson(file, decodeHints)?.hints ?? 0));
  }

  remember(save: string, hints: number): boolean {
    return this.store.writeJson(this.recordOf(save), { hints });
  }

  /** Deletes the record of a try that has moved to another file, and has a new record there. */
  forget(save: string): void {
    this.store.remove(this.recordOf(save));
  }

  private recordOf(save: string): string {
    return join(this.folder, `${basename(save, ".jsonl")}.json`);
  }
}
