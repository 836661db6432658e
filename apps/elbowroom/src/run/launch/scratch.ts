import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

/** Private files that last as long as this process. */
export function createScratch() {
  let folder: string | undefined;
  return {
    /** Gives the file's path. */
    write(name: string, text: string): string {
      if (folder === undefined) {
        const made = mkdtempSync(join(tmpdir(), "elbowroom-run-"));
        process.on("exit", () => rmSync(made, { recursive: true, force: true }));
        folder = made;
      }
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      writeFileSync(join(folder, name), text);
      return join(folder, name);
    },
  };
}
