import { fields } from "@elbowroom/messages/internal";
import { parseJson } from "../json.js";

/** What an error says, wherever in its layers it says it. */
export interface ErrorEvidence {
  /** Its messages, codes and types, a line each, in lower case. */
  readonly text: string;
  readonly statuses: ReadonlySet<number>;
  /** llama.cpp's own figures. */
  readonly limit: number | undefined;
  readonly used: number | undefined;
}

/**
 * Where SDKs and gateways put an error's words, or another error. Nothing else is read: errors also
 * carry the request, and a conversation about overflows must not look like one.
 */
const PLACES = [
  ...["message", "Message", "msg", "detail", "details", "error_msg", "status_msg", "errorMessage"],
  ...["code", "type", "__type", "name", "status", "statusCode", "status_code", "httpStatusCode"],
  ...["error", "errors", "lastError", "cause", "innererror", "originalError", "base_resp"],
  ...["body", "responseBody", "response", "data", "metadata", "$metadata", "raw", "quotaId"],
  ...["violations", "lc_error_code"],
  // An overflow may come as the finish reason of an empty reply.
  ...["stop_reason", "stopReason", "finish_reason", "native_finish_reason", "finishReason"],
  ...["choices", "delta", "response_metadata", "incomplete_details", "reason"],
];
const MAX_DEPTH = 12;
const MAX_VALUES = 200;
/** An error says what it is at once; the rest is an echo of the request or an HTML page. */
const MAX_TEXT_CHARS = 2_000;
const MAX_JSON_CHARS = 1_000_000;

export function gatherEvidence(error: unknown): ErrorEvidence {
  const lines: string[] = [];
  const statuses = new Set<number>();
  const seen = new Set<unknown>();
  let limit: number | undefined;
  let used: number | undefined;

  function visitText(text: string, depth: number): void {
    // SDKs write "400 {…}", and gateways put the upstream's body inside their own message.
    const start = text.length > MAX_JSON_CHARS ? -1 : text.indexOf("{");
    const end = text.lastIndexOf("}") + 1;
    const nested = start < 0 ? undefined : parseJson(text.slice(start, end));
    const before = lines.length;
    if (nested !== undefined) visit(nested, depth + 1);
    const rest = lines.length > before ? `${text.slice(0, start)} ${text.slice(end)}` : text;
    lines.push(rest.slice(0, MAX_TEXT_CHARS).toLowerCase());
    const status = /^(?:(?:error code|http|status(?: code)?):? )?([45]\d\d)\b/i.exec(text)?.[1];
    if (status) statuses.add(Number(status));
  }

  function visit(value: unknown, depth: number): void {
    if (value === undefined || depth > MAX_DEPTH || seen.size > MAX_VALUES || seen.has(value))
      return;
    seen.add(value);
    if (typeof value === "number") statuses.add(value);
    else if (typeof value === "string") visitText(value, depth);
    else if (value instanceof Uint8Array) visitText(new TextDecoder().decode(value), depth);
    else if (Array.isArray(value)) for (const item of value.slice(-10)) visit(item, depth + 1);
    else {
      const layer = fields(value);
      if (typeof layer.n_ctx === "number") limit = layer.n_ctx;
      if (typeof layer.n_prompt_tokens === "number") used = layer.n_prompt_tokens;
      for (const place of PLACES) visit(layer[place], depth + 1);
    }
  }

  try {
    visit(error, 0);
  } catch {
    // A getter threw. This runs in callers' catch blocks, so what was read so far must do.
  }
  return { text: lines.join("\n"), statuses, limit, used };
}
