import { randomBytes } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { MAX_DISK_BYTES } from "../defaults.js";

interface Evictable {
  evict(): void;
}

/** A terminal's private folder. It is made when first needed, and kept under the cap on disk. */
export class TempFolder {
  readonly path = resolve(tmpdir(), `elbowroom-${randomBytes(8).toString("hex")}`);
  /** Oldest first. */
  readonly #sizes = new Map<Evictable, number>();
  #totalBytes = 0;

  pathOf(name: string): string {
    mkdirSync(this.path, { recursive: true, mode: 0o700 });
    return join(this.path, name);
  }

  /** Records a file's size, and evicts the oldest other files while the folder is over its cap. */
  account(file: Evictable, bytes: number): void {
    this.#totalBytes += bytes - (this.#sizes.get(file) ?? 0);
    this.#sizes.set(file, bytes);
    for (const [other, size] of this.#sizes) {
      if (this.#totalBytes <= MAX_DISK_BYTES) return;
      if (other === file) continue;
      this.#sizes.delete(other);
      this.#totalBytes -= size;
      other.evict();
    }
  }

  remove(): void {
    rmSync(this.path, { recursive: true, force: true });
  }
}
