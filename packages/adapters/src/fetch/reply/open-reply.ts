import { Refusal } from "../../shared/refusal.js";
import { resumeStream } from "../../shared/resume-stream.js";
import type { EarlyReply } from "./early-reply.js";
import { EventScanner } from "./event-scanner.js";
import { JsonScanner } from "./json-scanner.js";
import type { Scanner } from "./scanner.js";
import { isEventStream, withBody } from "./with-body.js";

/** An error that follows a stream's preamble this soon is retried with no trace in the reply. */
const HOLD_MS = 100;
const MAX_HELD_BYTES = 16_000_000;

/**
 * Reads a reply just far enough to tell content from an error, which it throws as a `Refusal`.
 * The rest flows at the caller's pace, and its usage is observed on the way.
 */
export async function openReply(
  response: Response,
  early: EarlyReply,
  observe: (usage: unknown) => void,
): Promise<Response> {
  if (response.status >= 300 && response.status < 400) return response;
  if (typeof response.body?.getReader !== "function") return passForeignReply(response);
  const scanner: Scanner =
    response.ok && isEventStream(response)
      ? new EventScanner()
      : new JsonScanner({ isError: !response.ok });
  const reader = response.body.getReader();
  const held = await readOpening(response, reader, scanner, early);

  let observed = false;
  const report = () => {
    if (!observed && scanner.usage) observe(scanner.usage);
    observed = true;
  };
  const reply = withBody(
    response,
    resumeStream(held, reader, {
      chunk: (chunk) => scanner.push(chunk),
      end() {
        if (!scanner.usage) scanner.end();
        report();
      },
    }),
  );
  const { opening } = scanner;
  if (opening.kind !== "error") return reply;
  throw new Refusal(response.ok ? undefined : response.status, opening.error, reply);
}

async function readOpening(
  response: Response,
  reader: ReadableStreamDefaultReader<Uint8Array>,
  scanner: Scanner,
  early: EarlyReply,
): Promise<Uint8Array[]> {
  const held: Uint8Array[] = [];
  let heldBytes = 0;
  let isLate = false;
  const release = () => {
    if (!isLate || !response.ok) return;
    const isWhole = scanner.opening.kind === "preamble";
    early.write(response, isWhole ? held.splice(0) : []);
    if (isWhole) heldBytes = 0;
  };
  const timer = setTimeout(() => {
    isLate = true;
    release();
  }, HOLD_MS);
  early.whenCancelled((reason) => reader.cancel(reason));
  try {
    while (heldBytes < MAX_HELD_BYTES) {
      const { done, value } = await reader.read();
      if (done) scanner.end();
      else {
        scanner.push(value);
        held.push(value);
        heldBytes += value.length;
      }
      if (scanner.opening.kind === "content" || scanner.opening.kind === "error") break;
      release();
    }
  } catch (error) {
    // The reply had begun, so its reader is the one to be told, as it would be without us.
    if (!response.ok) throw error;
  } finally {
    clearTimeout(timer);
  }
  return held;
}

/** A reply with no body, or with a Node stream as node-fetch gives: only its errors are read. */
async function passForeignReply(response: Response): Promise<Response> {
  if (response.ok) return response;
  const { status, statusText } = response;
  const text = await response.text();
  const headers = [...response.headers];
  throw new Refusal(status, text, new Response(text, { status, statusText, headers }));
}
