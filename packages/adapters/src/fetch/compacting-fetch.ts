import { InvalidInputError } from "@elbowroom/messages";
import { type AdapterOptions, createAdapter, type Lifecycle } from "../shared/adapter.js";
import { Refusal } from "../shared/refusal.js";
import { answerRecalls } from "./recall.js";
import { EarlyReply } from "./reply/early-reply.js";
import { openReply } from "./reply/open-reply.js";
import { parseBody, readBody, writeBody } from "./request/body.js";
import { hashCredential } from "./request/credential.js";
import { type Fetch, type Outgoing, readOutgoing, withNewBody } from "./request/outgoing.js";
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

/** A `fetch` for an SDK's `fetch` option. */
export type CompactingFetch = Fetch & Lifecycle;

/**
 * Makes a `fetch` that keeps OpenAI, Anthropic and Gemini requests inside the model's window.
 * Make it once and reuse it: it holds the checkpoints.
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
    const raw = outgoing && (await readBody(input, init));
    if (!outgoing || raw === undefined) return fetch(input, init);
    const sendAsItIs = () => fetch(input, { ...init, body: raw });
    const json = await parseBody(raw, outgoing.headers.get("content-encoding"));
    if (!json) return sendAsItIs();

    const { url, headers, route, signal } = outgoing;
    const early = new EarlyReply();
    let sends = 0;
    const outcome = adapter.run({
      call: { url, headers, body: json.value },
      request: answerRecalls(json, route.format),
      format: route.format,
      model: modelOf(json.value, outgoing),
      signal,
      defaultScope: () => hashCredential(url, headers),
      summarize: summarizerFor(outgoing, fetch, options.summaryModel),
      async send(request, observe) {
        early.beginAttempt();
        const isRetry = sends++ > 0;
        const response = await (request === json.value
          ? sendAsItIs()
          : fetch(url.href, withNewBody(outgoing, writeBody(request, json.text), { isRetry })));
        return openReply(response, early, observe);
      },
    });
    return early.deliver(outcome.catch(Refusal.unwrap<Response>));
  };
  return Object.assign(compacting, adapter.lifecycle);
}

function modelOf(body: Record<string, unknown>, { route }: Outgoing): string | undefined {
  return typeof body.model === "string" && body.model ? body.model : route.model;
}
