import type { IncomingMessage, ServerResponse } from "node:http";
import { decompressorFor } from "../http/compression.js";
import { endToEndHeaders } from "../http/headers.js";
import { takesConversation } from "../http/model-path.js";
import { ProxyError } from "../http/proxy-error.js";
import type { ProxySettings } from "../settings.js";
import type { ProxyCall } from "./call.js";
import { InFlight, MB, type Upload } from "./in-flight.js";
import { JsonSize } from "./json-size.js";

/** What a parsed value takes beyond its text: `{}` is two bytes on the wire. */
const BYTES_PER_VALUE = 32;
/** Up to these, a history that was never seen takes about a tenth of a second. */
const MAX_LIGHT = { bytes: 640 * 1024, values: 8_000 };

/** Gives a function that reads a request to `url` within the limits, and decompresses it if it can. */
export function callReader({ maxBodyMb, maxInFlightMb }: ProxySettings) {
  const inFlight = new InFlight(maxInFlightMb);

  function checkSize(bytes: number): void {
    if (!(bytes > maxBodyMb * MB)) return;
    const advice = "Raise --max-body-mb (maxBodyMb) to allow it.";
    throw new ProxyError(413, `the request body is larger than ${maxBodyMb} MB. ${advice}`);
  }

  /** Gives a function that holds each next piece of a body to the limits, and says if it may stay. */
  function admitter(upload: Upload, json: JsonSize | undefined) {
    let size = 0;
    return (piece: Buffer): boolean => {
      if (!inFlight.arriving.has(upload)) return false;
      try {
        const valuesBefore = json?.values ?? 0;
        size += piece.length;
        checkSize(size);
        json?.push(piece);
        const values = (json?.values ?? 0) - valuesBefore;
        inFlight.take(upload, piece.length + values * BYTES_PER_VALUE);
      } catch (error) {
        inFlight.release(upload, error);
      }
      return inFlight.arriving.has(upload);
    };
  }

  /** Rejects as soon as it is refused. Iterating would destroy the socket before the answer. */
  function readBody(
    request: IncomingMessage,
    response: ServerResponse,
    headers: Headers,
    json?: JsonSize,
  ) {
    return new Promise<Buffer<ArrayBuffer>>((resolve, reject) => {
      const chunks: Buffer[] = [];
      const onRefused = (error: unknown) => {
        chunks.length = 0;
        reject(error);
      };
      const upload = { bytes: 0, onRefused };
      inFlight.arriving.add(upload);
      response.on("close", () => inFlight.release(upload));
      const encoding = headers.get("content-encoding") ?? "";
      const admit = admitter(upload, /^(?:identity)?$/i.test(encoding) ? json : undefined);
      async function finish(bytes: Buffer<ArrayBuffer>) {
        const decompressor = decompressorFor(encoding);
        const plain = await decompressor?.decode(bytes, admitter(upload, json));
        decompressor?.close();
        inFlight.arriving.delete(upload);
        if (!plain || !decompressor?.isFine) return bytes;
        headers.delete("content-encoding");
        return plain;
      }
      request.on("data", (chunk) => admit(chunk) && chunks.push(chunk)).on("error", reject);
      request.on("end", () => finish(Buffer.concat(chunks.splice(0))).then(resolve, reject));
    });
  }

  return async (
    request: IncomingMessage,
    response: ServerResponse,
    url: URL | undefined,
    signal: AbortSignal,
  ): Promise<{ call: ProxyCall; isHeavy: boolean }> => {
    if (!url) throw new ProxyError(404, "this address leads to no upstream.");
    checkSize(Number(request.headers["content-length"]));
    if (/^100-continue$/i.test(request.headers.expect ?? "")) response.writeContinue();
    const { method = "GET" } = request;
    const headers = endToEndHeaders(request);
    const json = method === "POST" && takesConversation(url) ? new JsonSize() : undefined;
    const body = await readBody(request, response, headers, json);
    const values = json?.values ?? 0;
    const isHeavy = values > MAX_LIGHT.values || (values > 0 && body.length > MAX_LIGHT.bytes);
    return { call: { url, method, headers, body, signal }, isHeavy };
  };
}
