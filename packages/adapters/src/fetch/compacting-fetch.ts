import { ElbowroomError, InvalidInputError } from "@elbowroom/messages";
import { type AdapterOptions, createAdapter, type Lifecycle } from "../shared/adapter.js";
import { STAND_IN_MARK } from "../shared/recall.js";
import { Refusal } from "../shared/refusal.js";
import { mayHideCut, withoutUsageEvent } from "./local-stream.js";
import { EarlyReply } from "./reply/early-reply.js";
import { openReply } from "./reply/open-reply.js";
import { ownRefusal } from "./reply/own-refusal.js";
import { type JsonBody, parseBody, readBody } from "./request/body.js";
import { hashCredential } from "./request/credential.js";
import {
  type Fetch,
  type Outgoing,
  readOutgoing,
  withNewBody,
  withoutOurHeader,
} from "./request/outgoing.js";
import { findRoute, type Route } from "./request/route.js";
import { warnOfUnhandledChat } from "./request/unhandled.js";
import { summarizerFor } from "./summary/summarize.js";

/** What a `scope` function is given. */
export interface FetchCall {
  url: URL;
  headers: Headers;
  /** The parsed JSON. Do not change it. */
  body: Readonly<Record<string, unknown>>;
}

/** Options of `compactingFetch`. A known model needs none. */
export interface CompactingFetchOptions extends AdapterOptions<FetchCall> {
  /** What sends the requests, summaries included. Default: the global `fetch`. */
  fetch?: Fetch | undefined;
}

/** A `fetch` for an SDK's `fetch` option. */
export type CompactingFetch = Fetch & Lifecycle;

const SIGNED =
  "Signed requests are passed through, since any change would break the signature. " +
  "For Bedrock, use @elbowroom/adapters/bedrock, or an API key.";

/**
 * Makes a `fetch` that keeps OpenAI, Anthropic, Gemini and Bedrock requests inside the model's
 * window. Make it once and reuse it: it holds the checkpoints.
 *
 * @example new Anthropic({ fetch: compactingFetch() })
 */
export function compactingFetch(options: CompactingFetchOptions = {}): CompactingFetch {
  // Taken now, so that the result can itself be installed as the global.
  const { fetch = globalThis.fetch, ...adapterOptions } = options;
  if (typeof fetch !== "function") {
    throw new InvalidInputError("fetch", `expected a function, got ${typeof fetch}.`);
  }
  const adapter = createAdapter(adapterOptions);

  const compacting: Fetch = async (input, init) => {
    const outgoing = readOutgoing(input, init);
    if (!outgoing) return fetch(input, withoutOurHeader(input, init));
    const route = findRoute(outgoing.url);
    if (!route) await warnOfUnhandledChat(input, outgoing, adapter.warn);
    else if (outgoing.isSigned) adapter.warn("SIGNED_REQUEST", SIGNED);
    const raw = route && !outgoing.isSigned ? await readBody(input, init) : undefined;
    if (!route || raw === undefined) return fetch(input, outgoing.given);

    const sendAsItIs = () => fetch(input, { ...outgoing.given, body: raw });
    try {
      const body = await parseBody(raw, outgoing.headers.get("content-encoding"));
      if (!body || !mayHoldConversation(body, route)) return await sendAsItIs();
      return await converse(outgoing, route, body, sendAsItIs);
    } catch (error) {
      if (!(error instanceof ElbowroomError)) throw error;
      if (!adapter.bestEffort) return ownRefusal(error, route.format);
      adapter.warn(error.code, `${error.message} Such requests are passed through, uncompacted.`);
      return sendAsItIs();
    }
  };

  async function converse(
    outgoing: Outgoing,
    route: Route,
    body: JsonBody,
    sendAsItIs: () => Promise<Response>,
  ): Promise<Response> {
    const { url, headers } = outgoing;
    const { format } = route;
    const { request, text } = body;
    const streams = route.streams || request.stream === true;
    const early = new EarlyReply();
    let sends = 0;
    let askedUsage = false;
    function post(prepared: typeof request): Promise<Response> {
      const isRetry = sends++ > 0;
      return prepared === request
        ? sendAsItIs()
        : fetch(url.href, withNewBody(outgoing, body.write(prepared), { isRetry }));
    }
    async function postAskingUsage(prepared: typeof request): Promise<Response> {
      const stream_options = { ...Object(prepared.stream_options), include_usage: true };
      const response = await post({ ...prepared, stream_options });
      askedUsage = response.status !== 400 && response.status !== 422;
      if (askedUsage) return response;
      await response.text();
      return post(prepared);
    }
    const outcome = adapter.run({
      call: { url, headers, body: body.value },
      request: text.includes(STAND_IN_MARK) ? adapter.recalls.answer(request, format) : request,
      format,
      model: typeof request.model === "string" && request.model ? request.model : route.model,
      signal: outgoing.signal,
      compact: outgoing.compact,
      isPreview: route.isPreview || body.isPreview,
      defaultScope: () => hashCredential(url, headers),
      summarize: summarizerFor(outgoing, request, fetch, options.summaryModel),
      async send(prepared, { observe, report }) {
        early.beginAttempt();
        const needsUsage = format === "openai-chat" && mayHideCut(url, prepared, report?.used);
        const response = await (needsUsage ? postAskingUsage : post)(prepared);
        return openReply(response, { format, streams, early, observe });
      },
    });
    const reply = await early.deliver(outcome.catch(Refusal.unwrap<Response>));
    return askedUsage ? withoutUsageEvent(reply) : reply;
  }

  return Object.assign(compacting, adapter.lifecycle);
}

/** Services of every kind have a route called `/messages`, and a stored prompt needs no input. */
function mayHoldConversation({ request }: JsonBody, route: Route): boolean {
  if (request.messages ?? request.input ?? request.contents) return true;
  const isStored = request.prompt ?? request.previous_response_id ?? request.conversation;
  return Boolean(request.model ?? route.model) && !isStored && !route.isPreview;
}
