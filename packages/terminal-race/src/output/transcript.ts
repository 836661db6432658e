import { closeSync, ftruncateSync, openSync, rmSync, writeSync } from "node:fs";
import { MAX_FILE_BYTES } from "../defaults.js";
import type { TempFolder } from "./temp-folder.js";

/** Output stays in memory up to this size, and is written in batches of it. */
const BATCH_CHARS = 2 ** 16;

export type Saved = { kind: "whole" | "capped"; path: string } | { kind: "unsaved"; why: string };

/** All of one command's output, in a file once it is long. */
export class Transcript {
  readonly #folder: TempFolder;
  readonly #name: string;
  #path: string | undefined;
  #batch = "";
  #bytes = 0;
  #failure: string | undefined;

  constructor(folder: TempFolder, name: string) {
    this.#folder = folder;
    this.#name = name;
  }

  append(text: string): void {
    if (this.#failure || this.#bytes >= MAX_FILE_BYTES) return;
    this.#batch += text;
    if (this.#batch.length >= BATCH_CHARS) this.#write("");
  }

  /** Brings the file up to date. `live` is the text that may yet be redrawn. */
  save(live: string): Saved {
    this.#write(live);
    if (this.#failure || !this.#path) return { kind: "unsaved", why: this.#failure ?? "" };
    return { kind: this.#bytes >= MAX_FILE_BYTES ? "capped" : "whole", path: this.#path };
  }

  /** Writes what is left to the file, if there is one. */
  flush(): void {
    if (this.#path) this.#write("");
  }

  evict(): void {
    this.#failure = "the terminal's space for saved output is used up";
    if (this.#path) rmSync(this.#path, { force: true });
  }

  #write(live: string): void {
    const batch = this.#batch;
    this.#batch = "";
    if (this.#failure) return;
    let fd: number | undefined;
    try {
      const isNew = !this.#path;
      this.#path ??= this.#folder.pathOf(this.#name);
      fd = openSync(this.#path, isNew ? "wx" : "r+", 0o600);
      this.#bytes += writeAt(fd, batch, this.#bytes);
      const size = this.#bytes + writeAt(fd, live, this.#bytes);
      ftruncateSync(fd, size);
      this.#folder.account(this, size);
    } catch (error) {
      this.#failure = (error as Error).message;
    } finally {
      if (fd !== undefined) closeSync(fd);
    }
  }
}

function writeAt(fd: number, text: string, position: number): number {
  const bytes = Buffer.from(text).subarray(0, MAX_FILE_BYTES - position);
  for (let done = 0; done < bytes.length; ) {
    done += writeSync(fd, bytes, done, bytes.length - done, position + done);
  }
  return bytes.length;
}
