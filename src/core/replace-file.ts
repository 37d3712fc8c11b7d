import { writeFileSync } from "node:fs";
import writeAtomically from "write-file-atomic";

/** Replaces a file whole, or throws and leaves the old one. */
export function replaceFile(path: string, data: string | Uint8Array): void {
  // The library's own write takes a short write to a filling disk for success, so the hook does the writing.
  writeAtomically.sync(path, "", { tmpfileCreated: (temporary) => writeFileSync(temporary, data) });
}
