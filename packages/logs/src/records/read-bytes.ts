import { createReadStream, readFileSync, statSync } from "node:fs";
import { getSystemErrorMap } from "node:util";
import { gunzipSync } from "node:zlib";
import { UnreadableError } from "../unreadable-error.js";

/** Half of the longest string that Node can hold. It applies after unpacking, too. */
const MAX_BYTES = 256 * 1024 * 1024;
const LIMIT = `the limit of ${MAX_BYTES / 1024 / 1024} MiB`;

/** A file's path, or a stream such as `process.stdin`. */
export type Source = string | AsyncIterable<Uint8Array>;

/** The content of a source, unpacked if it is gzip or zstd. */
export async function readBytes(source: Source): Promise<Buffer> {
  const bytes = await readSource(source).catch((error: unknown) => {
    throw error instanceof UnreadableError ? error : new UnreadableError(describeFileError(error));
  });
  const magic = bytes.toString("hex", 0, 4);
  if (magic.startsWith("1f8b")) return unpack("gzip", async () => gunzip(bytes));
  return magic === "28b52ffd" ? unpack("zstd", () => unzstd(bytes)) : bytes;
}

/** The operating system's own words for a failed file operation, without Node's decoration. */
export function describeFileError(error: unknown): string {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "is a folder, not a file.";
  return `${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`;
}

async function readSource(source: Source): Promise<Buffer> {
  if (typeof source !== "string") return collect(source);
  const info = statSync(source);
  if (info.size > MAX_BYTES) throw new UnreadableError(`is larger than ${LIMIT}.`);
  // Parsing blocks for far longer than this does.
  return info.isFile() ? readFileSync(source) : collect(createReadStream(source));
}

// Counted as it arrives, because a pipe has no size to ask for.
async function collect(stream: AsyncIterable<Uint8Array>): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new UnreadableError(`is larger than ${LIMIT}.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

async function unpack(kind: string, work: () => Promise<Buffer>): Promise<Buffer> {
  try {
    return await work();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    const isTooLarge = code === "ERR_BUFFER_TOO_LARGE";
    throw new UnreadableError(
      isTooLarge ? `unpacks to more than ${LIMIT}.` : `is a damaged ${kind} file: ${message}.`,
    );
  }
}

function gunzip(bytes: Buffer): Buffer {
  return gunzipSync(bytes, { maxOutputLength: MAX_BYTES, chunkSize: 1024 * 1024 });
}

// Node has zstd only from 22.15.
async function unzstd(bytes: Buffer): Promise<Buffer> {
  const { Decompress } = await import("fzstd");
  const chunks: Uint8Array[] = [];
  let size = 0;
  new Decompress((chunk) => {
    size += chunk.length;
    if (size > MAX_BYTES) throw { code: "ERR_BUFFER_TOO_LARGE" };
    chunks.push(chunk);
  }).push(bytes, true);
  return Buffer.concat(chunks, size);
}
