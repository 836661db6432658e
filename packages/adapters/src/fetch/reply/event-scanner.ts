import { classifyEvent, finishReasonIn } from "@elbowroom/messages/entries";
import { readUsage } from "@elbowroom/token-budget";
import { overflowIn } from "../../shared/refusal.js";
import { type EventDecoder, parseJson, type StreamEvent } from "../events/decoder.js";
import type { Framing } from "../events/framing.js";
import type { Opening, Scanner } from "./scanner.js";

const MAY_HOLD_USAGE = /"usage(?:Metadata)?"\s*:\s*\{/;

/** Scans a stream of events. */
export class EventScanner implements Scanner {
  usage: unknown;
  #verdict: Opening | undefined;
  #reached: "preamble" | "start" | "blank" = "preamble";
  readonly #decoder: EventDecoder;

  constructor(framing: Framing) {
    this.#decoder = framing((event) => this.#read(event));
  }

  get opening(): Opening {
    if (this.#verdict) return this.#verdict;
    if (this.#reached === "blank") return { kind: "blank" };
    if (this.#decoder.isBetweenEvents) return { kind: "preamble" };
    return { kind: this.#reached === "start" ? "blank" : "unclear" };
  }

  push(chunk: Uint8Array): void {
    this.#decoder.push(chunk);
  }

  end(): void {
    this.#decoder.end();
    this.#verdict ??= { kind: "content" };
  }

  #read({ name, data }: StreamEvent): void {
    const mayHoldUsage = MAY_HOLD_USAGE.test(data);
    if ((this.#verdict && !mayHoldUsage) || !data.trim()) return;
    const value = parseJson(data);
    // Anthropic's last event may give the output alone.
    if (mayHoldUsage && readUsage(value)?.inputTokens) this.usage = value;
    if (this.#verdict) return;
    const event = value ?? { message: data };
    const kind = classifyEvent(event, name);
    const isRefusal = kind === "error" && this.#reached === "preamble";
    const error = isRefusal ? event : kind === "end" && overflowIn(finishReasonIn(event));
    if (error) this.#verdict = { kind: "error", error };
    else if (kind === "start" || kind === "blank") this.#reached = kind;
    else if (kind !== "preamble") this.#verdict = { kind: "content" };
  }
}
