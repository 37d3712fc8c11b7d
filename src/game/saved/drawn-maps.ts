import { join } from "node:path";
import type { Maze } from "../../core/maze";
import { mapText } from "../watch/save-map";
import { SAVE_DELAY_MS, type Store, uniqueName } from "./store";

const MAPS_FOLDER = "maps";

/** The path of the map that was drawn on last, if there is one. */
export function newestMap(store: Store): string | undefined {
  const file = store
    .list(MAPS_FOLDER, /\.txt$/)
    .sort()
    .at(-1);
  return file && store.pathOf(file);
}

/** Keeps a map on disk while the user draws on it, so that no way of leaving it loses the drawing. */
export class MapKeeper {
  private file: string | undefined;
  private unsaved: Maze | undefined;
  private timer: NodeJS.Timeout | undefined;

  /** `onSaved` is called after each save, which may have met trouble with the disk. */
  constructor(
    private readonly store: Store,
    private readonly onSaved: () => void,
  ) {}

  /** Saves the map shortly. A burst of strokes thus makes one write. */
  keep(maze: Maze): void {
    this.unsaved = maze;
    this.timer ??= setTimeout(() => this.save(), SAVE_DELAY_MS).unref();
  }

  /** Saves any change at once. Returns the file's path, if it now holds the map. */
  save(): string | undefined {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.unsaved) {
      this.file ??= join(MAPS_FOLDER, `${uniqueName()}.txt`);
      if (this.store.writeText(this.file, mapText(this.unsaved))) this.unsaved = undefined;
      this.onSaved();
    }
    return this.file && !this.unsaved ? this.store.pathOf(this.file) : undefined;
  }

  /** Deletes the file of a map in which every change has been undone. */
  discard(): void {
    if (this.file) this.store.remove(this.file);
    this.file = this.unsaved = undefined;
  }
}
