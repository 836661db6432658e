import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Received {
  request: IncomingMessage;
  body: Buffer;
  /** The client left before the reply ended. */
  abandoned: boolean;
}

/** A loopback server for replies that must be written byte by byte. It closes with the test. */
export async function rawServer(
  answer: (response: ServerResponse, received: Received, count: number) => unknown,
) {
  const received: Received[] = [];
  const server = createServer(async (request, response) => {
    const one = { request, body: await buffer(request), abandoned: false };
    response.on("close", () => {
      one.abandoned = !response.writableEnded;
    });
    await answer(response, one, received.push(one));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const close = () => {
    server.close();
    server.closeAllConnections();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, received, close };
}

export const EVENT_STREAM = { "content-type": "text/event-stream" };

/** Reads a body on until it holds `wanted`, or to its end, and gives all that was read so far. */
export function textReader(response: Response) {
  const reader = response.body.getReader();
  const decoder = new TextDecoder();
  let text = "";
  return {
    cancel: () => reader.cancel(),
    async until(wanted?: string) {
      while (wanted === undefined || !text.includes(wanted)) {
        const { done, value } = await reader.read();
        if (done) break;
        text += decoder.decode(value, { stream: true });
      }
      return text;
    },
  };
}
