import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { decompressorFor, originalOf, readableEncodings } from "./compression.js";
import { endToEndHeaders } from "./headers.js";

/** Many servers drop an idle connection after five seconds, unannounced. We let go of it first. */
const IDLE_CONNECTION_MS = 4_000;
const REPEATABLE_METHODS = ["GET", "HEAD", "OPTIONS"];
const MAX_DECODED_CHUNK_BYTES = 128 * 1024 * 1024;
const BODILESS_STATUSES = [204, 205, 304];

/** Gives the agent that reaches `url` through a network's own proxy, where one has to be used. */
export type HttpAgentFor = (url: URL) => http.Agent | undefined | Promise<http.Agent | undefined>;

/**
 * A `fetch` for upstreams. The global one would add headers, follow redirects, lose the
 * compressed bytes, and give up on a model that thinks for five minutes.
 */
export function connectUpstream(httpAgent?: HttpAgentFor) {
  const pooling = { keepAlive: true, timeout: IDLE_CONNECTION_MS };
  const agents = { plain: new http.Agent(pooling), secure: new https.Agent(pooling) };

  function send(
    url: URL,
    options: http.RequestOptions,
    body: Uint8Array,
  ): Promise<IncomingMessage> {
    return new Promise((resolve, reject) => {
      let answered = false;
      let isSentWhole = false;
      const transport = url.protocol === "https:" ? https : http;
      const request = transport.request(url, options, (reply) => {
        answered = true;
        // The error is raised again for whoever reads the body.
        resolve(reply.on("error", () => {}));
      });
      request.on("finish", () => {
        isSentWhole = true;
      });
      request.on("error", (error: NodeJS.ErrnoException) => {
        // The upstream may have closed an idle connection just as it was reused.
        const mayBeStale =
          !answered && request.reusedSocket && /^(?:ECONNRESET|EPIPE)$/.test(error.code ?? "");
        // It may as well have acted on a whole request first, and nothing tells the two apart.
        const cannotHaveArrived = !isSentWhole || error.syscall === "write";
        const isHarmless = cannotHaveArrived || REPEATABLE_METHODS.includes(request.method);
        if (mayBeStale && isHarmless) resolve(send(url, { ...options, agent: false }, body));
        else reject(error);
      });
      request.end(body);
    });
  }

  async function fetch(input: string | URL | Request, init: RequestInit = {}): Promise<Response> {
    const url = new URL(String(input));
    const agent =
      (await httpAgent?.(url)) ?? (url.protocol === "https:" ? agents.secure : agents.plain);
    const { method = "GET", signal } = init;
    const headers: Record<string, string> = Object.fromEntries(new Headers(init.headers));
    const original = originalOf(init.body);
    const body =
      original?.bytes ??
      (Buffer.isBuffer(init.body) ? init.body : Buffer.from(String(init.body ?? "")));
    if (original) headers["content-encoding"] = original.encoding;
    if (body.length > 0) headers["content-length"] = String(body.length);
    // Only a POST can be a call to a model, whose reply has to be read.
    const isRead = method === "POST";
    if (isRead && headers["accept-encoding"]) {
      headers["accept-encoding"] = readableEncodings(headers["accept-encoding"]);
    }

    const reply = await send(url, { method, headers, agent, signal: signal ?? undefined }, body);
    const status = reply.statusCode as number;
    const hasBody = !BODILESS_STATUSES.includes(status);
    if (!hasBody) reply.resume();
    return new Response(hasBody ? streamOf(reply, isRead) : null, {
      status,
      headers: endToEndHeaders(reply),
    });
  }

  function close(): void {
    for (const agent of Object.values(agents)) agent.destroy();
  }

  return { fetch, close };
}

function streamOf(reply: IncomingMessage, decode: boolean): ReadableStream<Uint8Array> {
  const decoder = decode ? decompressorFor(reply.headers["content-encoding"]) : undefined;
  const chunks: AsyncIterator<Buffer> = reply[Symbol.asyncIterator]();
  return new ReadableStream(
    {
      async pull(controller) {
        const { done, value } = await chunks.next();
        let size = 0;
        const admit = ({ length }: Buffer) => {
          size += length;
          return size <= MAX_DECODED_CHUNK_BYTES;
        };
        if (!done) return controller.enqueue((await decoder?.decode(value, admit)) ?? value);
        decoder?.close();
        controller.close();
      },
      cancel() {
        decoder?.close();
        reply.destroy();
      },
    },
    { highWaterMark: 0 },
  );
}
