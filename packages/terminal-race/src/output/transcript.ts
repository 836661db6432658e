import { closeSync, ftruncateSync, openSync, rmSync, writeSync } from "node:fs";
import { MAX_FILE_BYTES } from "../defaults.js";
import type { TempFolder } from "./temp-folder.js";

/** Output stays in memory up to this size, and is written in batches of it. */
const BATCH_CHARS = 2 ** 16;

export interface SavedOutput {
  path?: string;
  isWhole: boolean;
  /** A sentence with no full stop after the path, where it could be taken for a part of it. */
  where: string;
}

/** All of one command's output, in a file once it is long. */
export class Transcript {
  lineEnds = 0;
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

  /** Where in the file the next text will be. */
  get nextByte(): number {
    return this.#bytes + Buffer.byteLength(this.#batch);
  }

  append(text: string): void {
    this.lineEnds += countLineEnds(text);
    if (this.#failure || this.#bytes >= MAX_FILE_BYTES) return;
    this.#batch += text;
    if (this.#batch.length >= BATCH_CHARS) this.#write("");
  }

  /** Brings the file up to date. `live` is the text that may yet be redrawn. */
  save(live: string): SavedOutput {
    this.#write(live);
    const path = this.#path;
    if (this.#failure)
      return { isWhole: false, where: `The rest was not saved: ${this.#failure}.` };
    const isWhole = this.#bytes < MAX_FILE_BYTES;
    const part = isWhole ? "All of the output is" : `The first ${MAX_FILE_BYTES / 2 ** 20} MiB are`;
    return { path, isWhole, where: `${part} in ${path}` };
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

export function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function writeAt(fd: number, text: string, position: number): number {
  const bytes = Buffer.from(text).subarray(0, MAX_FILE_BYTES - position);
  for (let done = 0; done < bytes.length; ) {
    done += writeSync(fd, bytes, done, bytes.length - done, position + done);
  }
  return bytes.length;
}
