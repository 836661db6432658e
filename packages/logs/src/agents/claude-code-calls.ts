import type { BilledTokens, ModelCall, OwnTotal } from "../log.js";
import {
  countOf,
  type Fields,
  fieldsOf,
  isObject,
  objectsIn,
  readTokens,
  textOf,
  timeOf,
} from "./fields.js";
import type { LogLine } from "./reader.js";

/** The calls in Claude Code's records. That of a reply is under the reply's `callKey`. */
export function findCalls(lines: readonly LogLine[], main: ReadonlySet<LogLine>) {
  const calls = new Map<unknown, ModelCall>();
  for (const record of lines) {
    const own = record.fields;
    // A subagent's replies are echoed as progress. Its own log, if it is given, has the same ids.
    const isEcho = own.type === "progress";
    const fields = isEcho ? fieldsOf(fieldsOf(own.data).message) : own;
    const { id, model, usage } = fieldsOf(fields.message);
    if (roleOf(fields) !== "assistant" || !isObject(usage)) continue;
    // Each line of a reply repeats its usage, and the last has the final count of its output.
    const earlier = calls.get(callKey(fields));
    const tokens = tokensOf(usage, record.line);
    tokens.output = Math.max(tokens.output, earlier?.tokens.output ?? 0);
    const call: ModelCall = {
      id: earlier?.id ?? (textOf(id) && `${id} ${fields.requestId ?? fields.timestamp}`),
      purpose: !isEcho && main.has(record) ? "reply" : "aside",
      model: textOf(model),
      atMs: earlier?.atMs ?? timeOf(fields.timestamp),
      tokens,
      tier: usage.speed === "fast" ? "fast" : undefined,
      isRegional: usage.inference_geo === "us",
    };
    calls.set(callKey(fields), call);
    for (const [at, iteration] of objectsIn(usage.iterations).entries()) {
      if (!isBilledApart(iteration, call)) continue;
      const ownModel = textOf(iteration.model);
      calls.set(`${callKey(fields)} ${at}`, {
        ...call,
        id: call.id && `${call.id} ${at}`,
        purpose: iteration.type === "compaction" ? "summary" : "aside",
        model: ownModel ?? call.model,
        tokens: tokensOf(iteration, record.line),
        tier: ownModel ? undefined : call.tier,
      });
    }
  }
  return calls;
}

export function callKey(fields: Fields): unknown {
  return fieldsOf(fields.message).id ?? fields.uuid ?? fields;
}

export function roleOf(fields: Fields): "user" | "assistant" | undefined {
  const { type, message, isApiErrorMessage } = fields;
  // The client writes its own notices as replies, but never sends them.
  if (!isObject(message) || isApiErrorMessage || message.model === "<synthetic>") return undefined;
  return type === "user" || type === "assistant" ? type : undefined;
}

// A reply's usage leaves out advisors, server compactions, and a model that declined part-way.
function isBilledApart({ type, model, output_tokens }: Fields, reply: ModelCall): boolean {
  if (type !== "message" && type !== "fallback_message") return true;
  const undated = (name: unknown) => textOf(name)?.replace(/-\d{8}$/, "");
  const isAnother = type === "message" && Boolean(model) && undated(model) !== undated(reply.model);
  return isAnother && Boolean(output_tokens);
}

function tokensOf(usage: Fields, line: number): BilledTokens {
  const counts = {
    input: usage.input_tokens,
    cacheRead: usage.cache_read_input_tokens,
    cacheWrite: usage.cache_creation_input_tokens,
    cacheWrite1h: fieldsOf(usage.cache_creation).ephemeral_1h_input_tokens,
    output: usage.output_tokens,
  };
  return readTokens(counts, line);
}

/** The running totals that Claude Code writes each time that it exits. */
export function findOwnTotals(lines: readonly LogLine[]): OwnTotal[] {
  const totals: OwnTotal[] = [];
  let compacted: OwnTotal["compacted"];
  let latest: unknown;
  for (const { fields, line } of lines) {
    const { type, subtype, timestamp, compactMetadata, modelUsage } = fields;
    latest = timestamp ?? latest;
    if (subtype === "compact_boundary") {
      const tokens = (compacted?.tokens ?? 0) + countOf(fieldsOf(compactMetadata).preTokens, line);
      compacted = { tokens, atMs: timeOf(latest) };
    }
    if (type !== "cost-state") continue;
    const byModel = Object.entries(fieldsOf(modelUsage)).map(([model, usage]) => {
      const count = (name: string) => countOf(fieldsOf(usage)[`${name}Tokens`], line);
      const tokens = {
        input: count("input"),
        cacheRead: count("cacheReadInput"),
        cacheWrite: count("cacheCreationInput"),
        cacheWrite1h: count("cacheCreationEphemeral1hInput"),
        output: count("output"),
      };
      // Here a model's name ends in its window, as in `[1m]`.
      return [model.replace(/\[\w+\]$/, ""), tokens] as const;
    });
    totals.push({ atMs: timeOf(latest) ?? 0, byModel: Object.fromEntries(byModel), compacted });
    compacted = undefined;
  }
  return totals;
}
