import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { createGunzip } from "node:zlib";
import { UnreadableError } from "../unreadable-error.js";

/** Half of the longest string that Node can hold. It applies after unpacking, too. */
const MAX_BYTES = 256 * 1024 * 1024;

/** By their first bytes. */
const OTHER_FILES = {
  "504b0304": "a zip archive. Unpack it first",
  "53514c69": "a SQLite database. Give what `opencode export ID` prints",
  fd377a58: "packed with xz. Unpack it first",
  "425a68": "packed with bzip2. Unpack it first",
  fffe0000: "UTF-32. Save it as UTF-8",
  "0000feff": "UTF-32. Save it as UTF-8",
};

/** A file's path, or a stream such as `process.stdin`. */
export type Source = string | AsyncIterable<Uint8Array>;

/** The text in a source, unpacked, as UTF-8. */
export async function readBytes(source: Source): Promise<Buffer> {
  const bytes = await readSource(source).catch(refuse(describeFileError));
  const start = bytes.toString("hex", 0, 4);
  const damaged = (kind: string) =>
    refuse(({ message }) => `is a damaged ${kind} file: ${message}.`);
  if (start.startsWith("1f8b")) return toUtf8(await gunzip(bytes).catch(damaged("gzip")));
  return toUtf8(start === "28b52ffd" ? await unzstd(bytes).catch(damaged("zstd")) : bytes);
}

/** The operating system's own words for a failed file operation, without Node's decoration. */
export function describeFileError(error: unknown): string {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "is a folder, not a file.";
  return `${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`;
}

function refuse(describe: (error: Error) => string) {
  return (error: Error): never => {
    throw error instanceof UnreadableError ? error : new UnreadableError(describe(error));
  };
}

function checkSize(size: number, verb = "is larger than"): number {
  if (size <= MAX_BYTES) return size;
  throw new UnreadableError(`${verb} the limit of ${MAX_BYTES / 1024 / 1024} MiB.`);
}

async function readSource(source: Source): Promise<Buffer> {
  if (typeof source !== "string") return collect(source);
  const info = statSync(source);
  checkSize(info.size);
  // Parsing blocks for far longer than this does.
  return info.isFile() ? readFileSync(source) : collect(createReadStream(source));
}

// Counted as it arrives, because a stream has no size to ask for.
async function collect(stream: AsyncIterable<Uint8Array>, verb?: string): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size = checkSize(size + chunk.length, verb);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function gunzip(bytes: Buffer): Promise<Buffer> {
  return collect(createGunzip({ chunkSize: 1024 * 1024 }).end(bytes), "unpacks to more than");
}

// Node has zstd only from 22.15.
async function unzstd(bytes: Buffer): Promise<Buffer> {
  const { Decompress } = await import("fzstd");
  const chunks: Uint8Array[] = [];
  let size = 0;
  new Decompress((chunk) => {
    size = checkSize(size + chunk.length, "unpacks to more than");
    chunks.push(chunk);
  }).push(bytes, true);
  return Buffer.concat(chunks);
}

/** Takes UTF-8, or the UTF-16 that PowerShell's `>` writes. */
function toUtf8(bytes: Buffer): Buffer {
  const start = bytes.toString("hex", 0, 4);
  const other = Object.entries(OTHER_FILES).find(([magic]) => start.startsWith(magic));
  if (other) throw new UnreadableError(`is ${other[1]}.`);
  // JSON starts with an ASCII character, so a zero byte beside it gives UTF-16 away.
  const order = /^(fffe|(?!00)..00)/.test(start) ? "le" : /^(feff|00(?!00))/.test(start) && "be";
  if (!order) return bytes;
  return Buffer.from(new TextDecoder(`utf-16${order}`).decode(bytes, { stream: true }));
}
