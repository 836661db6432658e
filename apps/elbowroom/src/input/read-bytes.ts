import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { getSystemErrorMap } from "node:util";
import { gunzipSync } from "node:zlib";
import { UsageError } from "../usage-error.js";
import { MAX_BYTES } from "./limits.js";

const LIMIT = `the limit of ${MAX_BYTES / 1024 / 1024} MiB`;

/** The content of a file, or of stdin for `-`, unpacked if it is gzip. */
export async function readBytes(path: string): Promise<Buffer> {
  const bytes = await readSource(path).catch((error: unknown) => {
    throw error instanceof UsageError ? error : new UsageError(describeSystemError(error));
  });
  return bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzip(bytes) : bytes;
}

/** The operating system's own words for a failed file operation, without Node's decoration. */
export function describeSystemError(error: unknown): string {
  const { errno, code, message } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "is a folder, not a file.";
  return `${getSystemErrorMap().get(errno ?? 0)?.[1] ?? message}.`;
}

async function readSource(path: string): Promise<Buffer> {
  if (path === "-") {
    if (process.stdin.isTTY) throw new UsageError("is a terminal. Pipe a conversation in.");
    return collect(process.stdin);
  }
  if ((await stat(path)).size > MAX_BYTES) throw new UsageError(`is larger than ${LIMIT}.`);
  return collect(createReadStream(path, { highWaterMark: 1024 * 1024 }));
}

// Counted as it arrives, because a pipe has no size to ask for.
async function collect(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_BYTES) throw new UsageError(`is larger than ${LIMIT}.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks, size);
}

function gunzip(bytes: Buffer): Buffer {
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES, chunkSize: 1024 * 1024 });
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code === "ERR_BUFFER_TOO_LARGE") throw new UsageError(`unpacks to more than ${LIMIT}.`);
    throw new UsageError(`is a damaged gzip file: ${message}.`);
  }
}
