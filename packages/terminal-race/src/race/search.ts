import { once } from "node:events";
import { createContext, Script } from "node:vm";
import { Worker } from "node:worker_threads";

/** How long a search may hold the host's own thread. */
const INLINE_MS = 20;
/** Compiling cannot be interrupted, so a longer pattern is never tried there. */
const MAX_INLINE_SOURCE_CHARS = 1_000;
/** A pattern that backtracks without end must not keep a core busy. */
const MAX_SEARCH_MS = 3_000;
const WORKER = `
const { parentPort, workerData } = process.getBuiltinModule("node:worker_threads");
parentPort.on("message", (text) => parentPort.postMessage(workerData.test(text)));`;

let inline: { script: Script; context: object } | undefined;

type Found = boolean | "tooSlow";

/** `until` as a pattern that keeps no state between searches. */
export function toPattern(until: RegExp | string | undefined): RegExp | undefined {
  if (typeof until === "string") return new RegExp(until.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
  return until && new RegExp(until.source, until.flags.replace(/[gy]/g, ""));
}

/** Looks for one pattern in text after text. One that proves slow moves to a thread of its own. */
export class PatternSearch {
  readonly #pattern: RegExp;
  #isSlow: boolean;
  #isStopped = false;
  #worker: Worker | undefined;

  constructor(pattern: RegExp) {
    this.#isSlow = pattern.source.length > MAX_INLINE_SOURCE_CHARS;
    this.#pattern = this.#isSlow ? pattern : withoutLeadingWildcards(pattern);
  }

  /** One search at a time. */
  async test(text: string): Promise<Found> {
    if (text === "" || this.#isStopped) return false;
    const found = this.#isSlow ? "tooSlow" : testInline(this.#pattern, text);
    this.#isSlow = found === "tooSlow";
    return this.#isSlow ? this.#testInWorker(text) : found;
  }

  stop(): void {
    this.#isStopped = true;
    void this.#worker?.terminate();
  }

  async #testInWorker(text: string): Promise<Found> {
    try {
      this.#worker ??= new Worker(WORKER, {
        eval: true,
        execArgv: [],
        workerData: this.#pattern,
      });
      this.#worker.postMessage(text);
      const [found] = await once(this.#worker, "message", {
        signal: AbortSignal.timeout(MAX_SEARCH_MS),
      });
      return found;
    } catch {
      return "tooSlow";
    }
  }
}

function testInline(pattern: RegExp, text: string): Found {
  inline ??= { script: new Script("pattern.test(text)"), context: createContext() };
  const { script, context } = inline;
  try {
    return script.runInContext(Object.assign(context, { pattern, text }), { timeout: INLINE_MS });
  } catch {
    return "tooSlow";
  } finally {
    Object.assign(context, { text: "" });
  }
}

/** `.*ready` matches wherever `ready` does, but is tried from each character to the end of its line. */
function withoutLeadingWildcards(pattern: RegExp): RegExp {
  const branches = [""];
  let depth = 0;
  for (const [token] of pattern.source.matchAll(/\\.|\[(?:\\.|[^\]\\])*\]|./gs)) {
    depth += Number(token === "(") - Number(token === ")");
    if (token === "|" && depth === 0) branches.push("");
    else branches[branches.length - 1] += token;
  }
  // A group can go only if nothing refers back to a group.
  const leading = /\\[1-9k]/.test(pattern.source)
    ? /^(?:\.\*\??)+/
    : /^(?:\.\*\??|\(\.\*\??\)(?![*+?{]))+/;
  const shortened = branches.map((it) => it.replace(leading, "").replace(/^\.\+\??/, "."));
  return new RegExp(shortened.join("|"), pattern.flags);
}
