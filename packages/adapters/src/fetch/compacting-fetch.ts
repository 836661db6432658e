import type { Report } from "@elbowroom/background-summarizer";
import { ElbowroomError, type FormatName } from "@elbowroom/messages";
import { check, type Fields } from "@elbowroom/messages/internal";
import { type AdapterOptions, createAdapter, type Lifecycle } from "../shared/adapter.js";
import { STAND_IN_MARK } from "../shared/tools.js";
import { mayHideCut, withoutUsageEvent } from "./local-stream.js";
import { EarlyReply } from "./reply/early-reply.js";
import { openReply } from "./reply/open-reply.js";
import { type JsonBody, parseBody, readBody } from "./request/body.js";
import { hashCredential } from "./request/credential.js";
import { type Fetch, type Outgoing, readOutgoing, withNewBody } from "./request/outgoing.js";
import { findRoute, type Route } from "./request/route.js";
import { warnOfUnhandledChat } from "./request/unhandled.js";
import { summarizerFor } from "./summarize.js";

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

/** Options of one call, for a server that makes the calls of many. */
export interface FetchCallOptions {
  /** `"extractive"` asks this call's model for no summary. */
  summarize?: "extractive" | undefined;
  /** Told before each try at a conversation. `body` is what goes out. */
  onSend?(sending: { call: FetchCall; report?: Report; body: RequestInit["body"] }): void;
}

/** A `fetch` for an SDK's `fetch` option. */
export type CompactingFetch = Lifecycle &
  ((...call: [...Parameters<Fetch>, options?: FetchCallOptions]) => Promise<Response>);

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
  check(typeof fetch === "function", "fetch", "a function", fetch);
  const adapter = createAdapter(adapterOptions);

  async function compacting(...[input, init, own = {}]: Parameters<CompactingFetch>) {
    const outgoing = readOutgoing(input, init);
    const route = outgoing.url && findRoute(outgoing.url);
    if (!route) await warnOfUnhandledChat(outgoing, adapter.warn);
    else if (outgoing.isSigned) adapter.warn("SIGNED_REQUEST", SIGNED);
    const raw = route && !outgoing.isSigned ? await readBody(outgoing) : undefined;
    if (!route || raw === undefined) return fetch(input, outgoing.init);

    // A body that was a stream has been used up.
    outgoing.init = { ...outgoing.init, body: raw };
    try {
      const body = await parseBody(raw, outgoing.headers.get("content-encoding"));
      if (body && holdsConversation(body, route)) return await converse(outgoing, route, body, own);
    } catch (error) {
      if (!(error instanceof ElbowroomError)) throw error;
      if (!adapter.bestEffort) return ownRefusal(error, route.format);
      adapter.warn(error.code, `${error.message} Such requests are passed through, uncompacted.`);
    }
    return fetch(input, outgoing.init);
  }

  async function converse(outgoing: Outgoing, route: Route, body: JsonBody, own: FetchCallOptions) {
    const { url, format } = route;
    const { request, text } = body;
    const call = { url, headers: outgoing.headers, body: body.value };
    const isPreview = route.isPreview || body.isPreview;
    const streams = route.streams || request.stream === true;
    const early = new EarlyReply();
    let sends = 0;
    let askedUsage = false;

    function post(prepared: Fields, report: Report | undefined): Promise<Response> {
      const isRetry = sends++ > 0;
      const isAsItCame = prepared === request;
      const init = isAsItCame
        ? outgoing.init
        : withNewBody(outgoing, body.write(prepared), { isRetry });
      own.onSend?.({ call, report: isPreview ? undefined : report, body: init?.body });
      return fetch(isAsItCame ? outgoing.input : url.href, init);
    }
    async function postAskingUsage(prepared: Fields, report: Report | undefined) {
      const stream_options = { ...Object(prepared.stream_options), include_usage: true };
      const response = await post({ ...prepared, stream_options }, report);
      askedUsage = response.status !== 400 && response.status !== 422;
      if (askedUsage) return response;
      await response.text();
      return post(prepared, report);
    }

    const outcome = adapter.run({
      call,
      request: text.includes(STAND_IN_MARK) ? adapter.recalls.answer(request, format) : request,
      format,
      model: typeof request.model === "string" && request.model ? request.model : route.model,
      signal: outgoing.signal,
      compact: outgoing.compact,
      isPreview,
      defaultScope: () => hashCredential(url, outgoing.headers),
      summarize: own.summarize
        ? undefined
        : summarizerFor(outgoing, url, request, fetch, options.summaryModel),
      async send(prepared, { observe, report }) {
        early.beginAttempt();
        const needsUsage = format === "openai-chat" && mayHideCut(url, prepared, report?.used);
        const response = await (needsUsage ? postAskingUsage : post)(prepared, report);
        return openReply(response, { format, streams, early, observe });
      },
    });
    const reply = await early.deliver(outcome);
    return askedUsage ? withoutUsageEvent(reply) : reply;
  }

  return Object.assign(compacting, adapter.lifecycle);
}

/** Services of every kind have a route called `/messages`, and a stored prompt needs no input. */
function holdsConversation({ request }: JsonBody, route: Route): boolean {
  if (request.messages ?? request.input ?? request.contents) return true;
  const isStored = request.prompt ?? request.previous_response_id ?? request.conversation;
  return Boolean(request.model ?? route.model) && !isStored && !route.isPreview;
}

/**
 * A request that we did not send, as the provider would refuse it. An SDK would report an error
 * thrown from `fetch` as a lost connection, and try again.
 */
function ownRefusal({ code, message }: ElbowroomError, format: FormatName): Response {
  const words = `elbowroom: ${message} The request was not sent, because bestEffort is off (${code}).`;
  const error =
    format === "gemini"
      ? { code: 400, status: "INVALID_ARGUMENT", message: words }
      : { code, type: "invalid_request_error", message: words };
  // Bedrock's clients read the outer message, and the header that names the error.
  const headers = { "x-should-retry": "false", "x-amzn-errortype": "ValidationException" };
  return Response.json({ type: "error", error, message: words }, { status: 400, headers });
}
