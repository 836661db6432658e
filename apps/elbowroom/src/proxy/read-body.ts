import type { IncomingMessage, ServerResponse } from "node:http";
import { decoderFor } from "./compression.js";
import { ProxyError } from "./proxy-error.js";

const MB = 1024 * 1024;

/** The request's body, decoded if it can be, in which case `headers` loses its encoding. */
export async function readBody(
  request: IncomingMessage,
  response: ServerResponse,
  { headers, maxMb }: { headers: Headers; maxMb: number },
): Promise<Buffer<ArrayBuffer>> {
  const maxBytes = maxMb * MB;
  const tooLarge = () =>
    new ProxyError(
      413,
      `the request body is larger than ${maxMb} MB. Raise --max-body-mb to allow it.`,
    );
  if (Number(request.headers["content-length"]) > maxBytes) throw tooLarge();
  if (/^100-continue$/i.test(request.headers.expect ?? "")) response.writeContinue();

  const bytes = await collect(request, maxBytes);
  if (!bytes) throw tooLarge();
  const decoder = decoderFor(headers.get("content-encoding"));
  if (!decoder) return bytes;
  const decoded = await decoder.decode(bytes, maxBytes);
  const { state } = decoder;
  decoder.close();
  if (state === "tooLarge") throw tooLarge();
  if (state === "corrupt") return bytes;
  headers.delete("content-encoding");
  return decoded;
}

/** Undefined as soon as there is too much. Iterating would destroy the socket before the answer. */
function collect(
  request: IncomingMessage,
  maxBytes: number,
): Promise<Buffer<ArrayBuffer> | undefined> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on("data", (chunk: Buffer) => {
      size += chunk.length;
      if (size <= maxBytes) chunks.push(chunk);
      else {
        chunks.length = 0;
        resolve(undefined);
      }
    });
    request.on("end", () => resolve(Buffer.concat(chunks.splice(0))));
    request.on("error", reject);
  });
}
