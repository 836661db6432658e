import type { WarnOnce } from "../../shared/warnings.js";
import type { Outgoing } from "./outgoing.js";

/** Tools and a system prompt may come before the list, but hardly more of them than this. */
const SNIFFED_BYTES = 1_000_000;
const LIST = /"(?:messages|contents|inputs?|chat_history)"\s*:\s*\[\s*\{/;
const SPEAKER = /"role"\s*:\s*"/;
/** These store messages or queue them, and no conversation grows through them. */
const NO_CHAT = /\/(?:threads|batches|evals)(?:\/|$)/;

/** Says so if a call to a route that we do not handle carries a conversation. */
export async function warnOfUnhandledChat(
  { url, headers, init, request }: Outgoing,
  warn: WarnOnce,
): Promise<void> {
  if (!url || NO_CHAT.test(url.pathname)) return;
  const isJson = headers.get("content-type")?.includes("json");
  const start = startOf(init?.body || (isJson && (await request?.clone().text())));
  if (!LIST.test(start) || !SPEAKER.test(start)) return;
  // The rest of a path may hold a key or an account.
  const ending = /[\w-]{0,30}\/?$/.exec(url.pathname)?.[0];
  warn(
    "UNHANDLED_ROUTE",
    `Conversations sent to a route that ends in "${ending}" are passed through, and not kept inside the window. ` +
      "Use the server's OpenAI, Anthropic, Gemini or Converse route, if it has one.",
  );
}

function startOf(body: unknown): string {
  if (typeof body === "string") return body.slice(0, SNIFFED_BYTES);
  if (!(body instanceof Uint8Array)) return "";
  return new TextDecoder().decode(body.subarray(0, SNIFFED_BYTES));
}
