import { ElbowroomError, InvalidInputError } from "@elbowroom/messages";
import { type Fields, isFields } from "@elbowroom/messages/internal";
import { restoreLongIntegers } from "./long-integers.js";
import type { Outgoing } from "./outgoing.js";

/** A body that can be sent more than once. */
export type RawBody = string | Uint8Array<ArrayBuffer>;

export interface JsonBody {
  text: string;
  value: Fields;
  /** The conversation with its settings: `value`, or the part of it that holds them. */
  request: Fields;
  /** It asks for the conversation to be condensed, and is no step of it. */
  isPreview: boolean;
  /** The whole body as JSON, with another request in that place. */
  write(request: Fields): string;
}

/** More than any provider takes. A compressed body that grows past this is passed on unread. */
const MAX_DECODED_BYTES = 128 * 1024 * 1024;
/** Where Gemini's and Bedrock's counts of tokens keep the request that they ask about. */
const ENVELOPES = [["generateContentRequest"], ["generate_content_request"], ["input", "converse"]];
const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Undefined, with nothing consumed, where the body cannot be JSON. */
export async function readBody({ init, request }: Outgoing): Promise<RawBody | undefined> {
  const body = init?.body ?? request?.clone().body;
  if (typeof body === "string" || body instanceof Uint8Array) return body as RawBody;
  if (!body || body instanceof FormData || body instanceof URLSearchParams) return undefined;
  // Without its type, a blob's bytes would go out under another content-type.
  if (body instanceof Blob && body.type && !new Headers(init?.headers).has("content-type")) {
    return undefined;
  }
  return new Uint8Array(await new Response(body).arrayBuffer());
}

/**
 * Undefined for anything but a JSON object: what is wrong with that is for the provider to say.
 * Throws UNREADABLE_ENCODING where the fault is ours.
 */
export async function parseBody(
  raw: RawBody,
  encoding: string | null,
): Promise<JsonBody | undefined> {
  let text: string;
  let value: Fields;
  try {
    text = typeof raw === "string" ? raw : utf8.decode(await decompress(raw, encoding));
    value = JSON.parse(text);
  } catch (error) {
    if (error instanceof ElbowroomError) throw error;
    return undefined;
  }
  if (!isFields(value)) return undefined;
  const path = ENVELOPES.find((keys) => partAt(value, keys) instanceof Object) ?? [];
  const trigger = compactionTrigger(value);
  const whole = (request: Fields) =>
    trigger
      ? { ...request, input: [...(request.input as unknown[]), trigger] }
      : withPart(value, path, request);
  return {
    text,
    value,
    request: trigger
      ? { ...value, input: (value.input as unknown[]).slice(0, -1) }
      : partAt(value, path),
    isPreview: trigger !== undefined,
    write: (request) => restoreLongIntegers(stringify(whole(request)), text),
  };
}

/** The last item of a Responses request that asks the provider to condense all before it. */
function compactionTrigger({ input }: Fields): Fields | undefined {
  const last = Array.isArray(input) && input.length > 1 ? input.at(-1) : undefined;
  return last?.type === "compaction_trigger" ? last : undefined;
}

function partAt(value: Fields, path: string[]): Fields {
  return path.reduce((holder, key) => holder?.[key] as Fields, value);
}

function withPart(holder: Fields, [key, ...rest]: string[], part: Fields): Fields {
  return key ? { ...holder, [key]: withPart(holder[key] as Fields, rest, part) } : part;
}

/** `JSON.parse` takes any depth, and `JSON.stringify` only what the call stack holds. */
function stringify(value: Fields): string {
  try {
    return JSON.stringify(value);
  } catch {
    throw new InvalidInputError("request", "it is nested too deeply to be written again.");
  }
}

async function decompress(bytes: Uint8Array<ArrayBuffer>, encoding: string | null) {
  const name = encoding?.trim().toLowerCase();
  if (!name || name === "identity") return bytes;
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MAX_DECODED_BYTES) throw unreadable("A request decodes to over 128 MB.");
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream().pipeThrough(decoderFor(name)).pipeThrough(bounded);
  return new Response(stream).arrayBuffer();
}

function decoderFor(name: string): DecompressionStream {
  try {
    return new DecompressionStream((name === "br" ? "brotli" : name) as CompressionFormat);
  } catch {
    throw unreadable(
      `This runtime cannot decode a request whose content-encoding is ${JSON.stringify(name.slice(0, 20))}. ` +
        "Turn off the client's compression, or have it use gzip.",
    );
  }
}

function unreadable(message: string): ElbowroomError {
  return new ElbowroomError("UNREADABLE_ENCODING", message);
}
