import type { BilledTokens, ModelCall, OwnTotal } from "../log.js";
import type { JsonRecord } from "../records/parse-records.js";
import { countOf, type Fields, fieldsOf, isObject, objectsIn, textOf, timeOf } from "./fields.js";

/** The calls in Claude Code's records. That of a reply is under the reply's `callKey`. */
export function findCalls(records: readonly JsonRecord[], main: ReadonlySet<JsonRecord>) {
  const calls = new Map<unknown, ModelCall>();
  for (const record of records) {
    const own = fieldsOf(record.value);
    // A subagent's replies are echoed as progress. Its own log, if it is given, has the same ids.
    const isEcho = own.type === "progress";
    const fields = isEcho ? fieldsOf(fieldsOf(own.data).message) : own;
    const { id, model, usage } = fieldsOf(fields.message);
    if (roleOf(fields) !== "assistant" || !isObject(usage)) continue;
    // Each line of a reply repeats its usage, and the last has the final count of its output.
    const earlier = calls.get(callKey(fields));
    const tokens = readTokens(usage, record.line);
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
        tokens: readTokens(iteration, record.line),
        tier: ownModel ? undefined : call.tier,
      });
    }
  }
  return calls;
}

export function callKey(fields: Fields): unknown {
  return fieldsOf(fields.message).id ?? fields.uuid ?? fields;
}

export function roleOf({
  type,
  message,
  isApiErrorMessage,
}: Fields): "user" | "assistant" | undefined {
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

function readTokens(usage: Fields, line: number): BilledTokens {
  const cacheWrite = countOf(usage.cache_creation_input_tokens, line);
  const forAnHour = countOf(fieldsOf(usage.cache_creation).ephemeral_1h_input_tokens, line);
  return {
    input: countOf(usage.input_tokens, line),
    cacheRead: countOf(usage.cache_read_input_tokens, line),
    cacheWrite,
    cacheWrite1h: Math.min(cacheWrite, forAnHour),
    output: countOf(usage.output_tokens, line),
  };
}

/** The running totals that Claude Code writes each time that it exits. */
export function findOwnTotals(records: readonly JsonRecord[]): OwnTotal[] {
  const totals: OwnTotal[] = [];
  let compacted: OwnTotal["compacted"];
  let latest: unknown;
  for (const { value, line } of records) {
    const { type, subtype, timestamp, compactMetadata, modelUsage } = fieldsOf(value);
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
