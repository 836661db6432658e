import { overflowIn } from "./empty-overflow.js";

/** What an event says of a stream that has shown no content yet. */
export type EventKind =
  /** Sent before the provider has looked at the input. */
  | { kind: "preamble" }
  /** The reply has begun, and may yet end empty. */
  | { kind: "start" }
  /** A block with no text in it, which another reply's blocks could not follow. */
  | { kind: "blank" }
  | { kind: "content" }
  | { kind: "overflow" | "error"; error: unknown };

const PREAMBLE = /^(?:ping|keepalive|response\.(?:created|queued|in_progress))$/;
const START = /^message_?start$/i;
const BLOCK_END = /^content_?block_?stop$/i;
const FAILURE = /^(?:error|response\.failed)$/;

/** Reads an event of any provider's stream. `name` is its type, where its data does not say. */
export function classifyEvent(name: string, value: object): EventKind {
  const event = Object(value);
  const type = String(event.type ?? name);
  if (name === "error" || FAILURE.test(type) || event.error || event.object === "error") {
    return { kind: "error", error: value };
  }
  if (PREAMBLE.test(type)) return { kind: "preamble" };
  if (START.test(type)) return { kind: "start" };
  if (BLOCK_END.test(type) || event.content_block?.text === "" || event.delta?.text === "") {
    return { kind: "blank" };
  }
  if (Array.isArray(event.choices) && !event.choices.every(isEmptyChoice)) {
    return { kind: "content" };
  }
  const reason = finishReasonIn(event);
  const error = overflowIn(reason);
  if (error && !event.candidates?.[0]?.content?.parts?.some?.(hasContent)) {
    return { kind: "overflow", error };
  }
  // Compatible servers announce the role, and Azure its content filter, before anything is written.
  return { kind: Array.isArray(event.choices) && !reason && !event.usage ? "preamble" : "content" };
}

/** The provider's own word for why a reply ended, from the reply or from its stream's event. */
export function finishReasonIn(value: object): string | undefined {
  const { choices, candidates, delta, response, ...reply } = Object(value);
  const reason =
    choices?.[0]?.finish_reason ??
    candidates?.[0]?.finishReason ??
    (delta ?? reply).stop_reason ??
    reply.stopReason ??
    (response ?? reply).incomplete_details?.reason;
  return typeof reason === "string" && reason ? reason : undefined;
}

function isEmptyChoice(choice: { delta?: object; finish_reason?: unknown } | null): boolean {
  if (!choice?.delta) return Boolean(choice?.finish_reason) && !Object(choice).message;
  return Object.entries(choice.delta).every(([field, value]) => field === "role" || !value);
}

function hasContent(part: object | null): boolean {
  return Object.values(part ?? {}).some(Boolean);
}
