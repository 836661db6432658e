import { once } from "node:events";
import type { ServerResponse } from "node:http";
import { originalOf } from "./compression.js";

/** Sends a reply on, each chunk as it comes and no faster than the caller reads. */
export async function writeReply(
  reply: Response,
  response: ServerResponse,
  left: AbortSignal,
): Promise<void> {
  response.writeHead(reply.status, [...reply.headers].flat());
  if (!reply.headers.has("content-length")) response.flushHeaders();
  const isEncoded = reply.headers.has("content-encoding");
  for await (const chunk of reply.body ?? []) {
    const bytes = (isEncoded && originalOf(chunk)?.bytes) || chunk;
    if (!response.write(bytes)) await once(response, "drain", { signal: left });
  }
  response.end();
}
