import { restoreLongIntegers } from "./long-integers.js";
import { asRequest } from "./outgoing.js";

/** A body that can be sent more than once. */
export type RawBody = string | Uint8Array<ArrayBuffer>;

export interface JsonBody {
  text: string;
  value: Record<string, unknown>;
}

/** More than any provider takes. A compressed body that grows past this is passed on unread. */
const MAX_DECODED_BYTES = 128 * 1024 * 1024;
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Undefined, with nothing consumed, where the body cannot be JSON. */
export async function readBody(
  input: string | URL | Request,
  init: RequestInit | undefined,
): Promise<RawBody | undefined> {
  const body = init?.body ?? asRequest(input)?.clone().body;
  if (typeof body === "string" || body instanceof Uint8Array) return body as RawBody;
  if (!body || body instanceof FormData || body instanceof URLSearchParams) return undefined;
  // Without its type, a blob's bytes would go out under another content-type.
  if (body instanceof Blob && body.type && !new Headers(init?.headers).has("content-type")) {
    return undefined;
  }
  return new Uint8Array(await new Response(body).arrayBuffer());
}

/** Undefined for anything but a JSON object that holds a list of messages. */
export async function parseBody(
  raw: RawBody,
  encoding: string | null,
): Promise<JsonBody | undefined> {
  try {
    const text = typeof raw === "string" ? raw : utf8.decode(await decompress(raw, encoding));
    const value = JSON.parse(text);
    return (value.messages ?? value.input ?? value.contents) ? { text, value } : undefined;
  } catch {
    // What is wrong with it is for the provider to say.
    return undefined;
  }
}

/** A changed request as JSON. `original` is the text that it was made from. */
export function writeBody(request: unknown, original: string): string {
  return restoreLongIntegers(JSON.stringify(request), original);
}

async function decompress(bytes: Uint8Array<ArrayBuffer>, encoding: string | null) {
  const name = encoding?.trim().toLowerCase();
  if (!name || name === "identity") return bytes;
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_DECODED_BYTES) throw new RangeError("The body is too large to read.");
      controller.enqueue(chunk);
    },
  });
  const decoder = new DecompressionStream((name === "br" ? "brotli" : name) as CompressionFormat);
  const stream = new Blob([bytes]).stream().pipeThrough(decoder).pipeThrough(bounded);
  return new Response(stream).arrayBuffer();
}
