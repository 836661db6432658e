import type { FormatName } from "@elbowroom/messages";
import { Refusal } from "../../shared/refusal.js";
import { resumeStream } from "../../shared/resume-stream.js";
import { framingOf } from "../events/framing.js";
import { BodyScanner } from "./body-scanner.js";
import type { EarlyReply } from "./early-reply.js";
import { EventScanner } from "./event-scanner.js";
import type { Scanner } from "./scanner.js";
import { withBody } from "./with-body.js";

/** An error that follows a stream's preamble this soon is retried with no trace in the reply. */
const HOLD_MS = 100;
/** A blank start shows the user nothing, so it can wait longer for what follows it. */
const HOLD_BLANK_MS = 1_000;
const MAX_HELD_BYTES = 16_000_000;

/** The call that a reply answers. */
interface ReplyContext {
  format: FormatName;
  streams: boolean;
  early: EarlyReply;
  observe(usage: unknown): void;
}

/**
 * Reads a reply just far enough to tell content from an error, which it throws as a `Refusal`.
 * The rest flows at the caller's pace, and its usage is observed on the way.
 */
export async function openReply(
  response: Response,
  { format, streams, early, observe }: ReplyContext,
): Promise<Response> {
  if (response.status >= 300 && response.status < 400) return response;
  if (typeof response.body?.getReader !== "function") return passForeignReply(response);
  const framing = response.ok ? framingOf(response) : undefined;
  const scanner: Scanner = framing
    ? new EventScanner(framing)
    : new BodyScanner({ format, streams, isError: !response.ok });
  const reader = response.body.getReader();
  const { held, isFinal } = await readOpening(response, reader, scanner, early);

  let observed = false;
  const report = () => {
    if (!observed && scanner.usage) observe(scanner.usage);
    observed = true;
  };
  const reply = withBody(
    response,
    resumeStream(early.withoutRepeats(held), reader, {
      chunk: (chunk) => scanner.push(chunk),
      end() {
        if (!scanner.usage) scanner.end();
        report();
      },
    }),
  );
  const { opening } = scanner;
  if (opening.kind !== "error" || isFinal) return reply;
  throw new Refusal(response.ok ? undefined : response.status, opening.error, reply);
}

/** `isFinal` says that the caller has been given bytes which no other reply could follow. */
async function readOpening(
  response: Response,
  reader: ReadableStreamDefaultReader<Uint8Array>,
  scanner: Scanner,
  early: EarlyReply,
): Promise<{ held: Uint8Array[]; isFinal: boolean }> {
  const held: Uint8Array[] = [];
  let heldBytes = 0;
  let isLate = false;
  let isFinal = false;
  let blankTimer: ReturnType<typeof setTimeout> | undefined;
  const handOver = () => {
    early.write(response, held.splice(0));
    heldBytes = 0;
  };
  const release = () => {
    if (!isLate || !response.ok) return;
    const { kind } = scanner.opening;
    if (kind === "preamble") handOver();
    // A stream's headers can go ahead. A plain body that has begun is nearly here.
    else if (scanner instanceof EventScanner) early.write(response, []);
    if (kind !== "blank") {
      clearTimeout(blankTimer);
      blankTimer = undefined;
      return;
    }
    blankTimer ??= setTimeout(() => {
      isFinal = true;
      handOver();
    }, HOLD_BLANK_MS);
  };
  const timer = setTimeout(() => {
    isLate = true;
    release();
  }, HOLD_MS);
  early.whenCancelled((reason) => reader.cancel(reason));
  try {
    while (heldBytes < MAX_HELD_BYTES && !isFinal) {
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
    clearTimeout(blankTimer);
  }
  return { held, isFinal };
}

/** A reply with no body, or with a Node stream as node-fetch gives: only its errors are read. */
async function passForeignReply(response: Response): Promise<Response> {
  if (response.ok) return response;
  const { status, statusText } = response;
  const text = await response.text();
  const headers = [...response.headers];
  throw new Refusal(status, text, new Response(text, { status, statusText, headers }));
}
