import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Secrets } from "./secrets.js";

const ENV_FILE = /^\.env(?:rc|\..+)?$|\.env$/;
const SAMPLE_FILE = /example|sample|template|dist/;
const MAX_FILE_BYTES = 2 ** 18;

/** Learns the secrets in a folder's .env files, which programs load for themselves and may print. */
export class EnvFiles {
  readonly #folder: string;
  readonly #secrets: Secrets;
  readonly #changedAt = new Map<string, number>();
  #paths: string[] = [];

  constructor(folder: string, secrets: Secrets) {
    this.#folder = folder;
    this.#secrets = secrets;
  }

  /** Reads those that have changed. */
  refresh(): void {
    this.#ifChanged(this.#folder, () => {
      this.#paths = readdirSync(this.#folder)
        .filter((name) => ENV_FILE.test(name) && !SAMPLE_FILE.test(name))
        .map((name) => join(this.#folder, name));
    });
    for (const path of this.#paths) {
      this.#ifChanged(path, (isSmallFile) => {
        if (isSmallFile) this.#secrets.addListing(new TextDecoder().decode(readFileSync(path)));
      });
    }
  }

  #ifChanged(path: string, read: (isSmallFile: boolean) => void): void {
    try {
      const stats = statSync(path);
      if (this.#changedAt.get(path) === stats.ctimeMs) return;
      this.#changedAt.set(path, stats.ctimeMs);
      read(stats.isFile() && stats.size <= MAX_FILE_BYTES);
    } catch {
      // What this process cannot read, its commands cannot print.
    }
  }
}
