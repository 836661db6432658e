import type { IncomingMessage, ServerResponse } from "node:http";
import { decoderFor } from "../http/compression.js";
import { ProxyError } from "../http/proxy-error.js";
import { checkJson } from "./check-json.js";
import { MB, type Share } from "./in-flight.js";
import { JsonSize } from "./json-size.js";

/** What a parsed value takes beyond its text: `{}` is two bytes on the wire. */
const BYTES_PER_VALUE = 32;

interface Reading {
  headers: Headers;
  maxMb: number;
  share: Share;
  /** Whether the compactor may parse it. */
  isParsed: boolean;
}

/**
 * The request's body, decoded if it can be, in which case `headers` loses its encoding. `values`
 * is 0 for a body that will not be parsed.
 */
export async function readBody(
  request: IncomingMessage,
  response: ServerResponse,
  reading: Reading,
): Promise<{ body: Buffer<ArrayBuffer>; values: number }> {
  const { headers, maxMb, share, isParsed } = reading;
  if (Number(request.headers["content-length"]) > maxMb * MB) throw tooLarge(maxMb);
  if (/^100-continue$/i.test(request.headers.expect ?? "")) response.writeContinue();

  const encoding = headers.get("content-encoding") ?? "";
  const json = isParsed ? new JsonSize() : undefined;
  const isPlain = /^(?:identity)?$/i.test(encoding);
  let body = await collect(request, share, admitter(reading, isPlain ? json : undefined));
  const decoder = decoderFor(encoding);
  const decoded = await decoder?.decode(body, admitter(reading, json));
  decoder?.close();
  share.refused.throwIfAborted();
  share.settle();
  if (decoded && decoder?.isFine) {
    headers.delete("content-encoding");
    body = decoded;
  }
  return { body, values: json?.values ?? 0 };
}

/** Holds each next piece of a body to the limits. After a no, `share.refused` says why. */
function admitter({ maxMb, share }: Reading, json: JsonSize | undefined) {
  let size = 0;
  return (piece: Buffer): boolean => {
    const valuesBefore = json?.values ?? 0;
    try {
      size += piece.length;
      if (size > maxMb * MB) throw tooLarge(maxMb);
      if (json) checkJson(json, piece);
    } catch (error) {
      share.refuse(error);
    }
    return share.take(piece.length + ((json?.values ?? 0) - valuesBefore) * BYTES_PER_VALUE);
  };
}

/** Rejects as soon as it is refused. Iterating would destroy the socket before the answer. */
function collect(
  request: IncomingMessage,
  { refused }: Share,
  admit: (piece: Buffer) => boolean,
): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    const keep = (chunk: Buffer) => admit(chunk) && chunks.push(chunk);
    refused.addEventListener("abort", () => {
      request.off("data", keep);
      chunks.length = 0;
      reject(refused.reason);
    });
    request.on("data", keep).on("error", reject);
    request.on("end", () => resolve(Buffer.concat(chunks.splice(0))));
  });
}

function tooLarge(maxMb: number): ProxyError {
  return new ProxyError(
    413,
    `the request body is larger than ${maxMb} MB. Raise --max-body-mb (maxBodyMb) to allow it.`,
  );
}
