import type { CallPart, Entry, OpaquePart, Part } from "@elbowroom/messages/entries";
import { asText, fields } from "@elbowroom/messages/internal";
import type { FlatContent } from "../content/flat-content.js";
import { inlineText } from "../media/inspect-media.js";
import { Certainty, type CostSum, type Countable } from "./cost.js";

/** The marker that a summary is wrapped in, which its entry's text leaves out. */
const SUMMARY_MARKER_TOKENS = 60;
/** Sealed content is base64 of text: 4/3 characters a byte, and about four bytes a token. */
const SEALED_CHARS_PER_TOKEN = 5;
const SEALED = /^[\w+/=-]+$/;
/** What OpenAI puts before tools that are defined in mid-conversation (fitted). */
const ADDED_TOOLS_PREAMBLE = 96;

const ROLE_MARKS = { system: 1, user: 2, summary: 3, assistant: 4, tool: 5 } as const;
const UNREAD_MARK = 6;

/** A message, or one separately kept piece of it, with its framing. */
export const countableEntry: Countable<Entry> = {
  record({ role, parts, unread }, flat) {
    flat.add(unread ? UNREAD_MARK : ROLE_MARKS[role]);
    for (const part of parts) recordPart(part, flat);
  },

  count({ role, parts, unread }, sum) {
    if (unread) return sum.doubt(Certainty.estimated);
    const calls = parts.filter((part): part is CallPart => part.kind === "call");
    const speaks = parts.some((part) => part.kind === "text" || part.kind === "media");
    if (speaks || parts.length === 0) sum.tokens += sum.rules.perMessage;
    if (role === "summary") sum.tokens += SUMMARY_MARKER_TOKENS;
    if (calls.length > 0) sum.tokens += sum.rules.calls(calls, sum.count);
    for (const part of parts) countPart(part, sum);
    const isOneText = parts.length === 1 && parts[0]?.kind === "text" && role !== "summary";
    if (!isOneText || !sum.rules.exactFraming) sum.doubt(Certainty.estimated);
  },
};

/** A system prompt that stands outside the list. */
export const countableSystemPrompt: Countable<readonly Part[]> = {
  record(parts, flat) {
    flat.add("system prompt");
    for (const part of parts) recordPart(part, flat);
  },

  count(parts, sum) {
    sum.tokens += sum.rules.perSystemPrompt;
    for (const part of parts) countPart(part, sum);
    if (parts.length > 1) sum.doubt(Certainty.estimated);
  },
};

function recordPart(part: Part, flat: FlatContent): void {
  switch (part.kind) {
    case "text":
      flat.add(part.text);
      return;
    case "call":
      flat.add(1);
      flat.add(part.id);
      flat.add(part.name);
      flat.addValue(part.input);
      recordSignature(part.signature, flat);
      return;
    case "result":
      flat.add(2);
      flat.add(part.id);
      for (const inner of part.content) recordPart(inner, flat);
      return;
    case "reasoning":
      flat.add(3);
      flat.add(part.text);
      recordSignature(part.signature, flat);
      return;
    case "media":
      flat.add(4);
      flat.addValue([part.medium, part.mimeType, part.detail, part.reference, part.text]);
      flat.addValue(part.data);
      return;
    case "opaque":
      flat.add(5);
      flat.addValue(part.value);
  }
}

/** Its cost follows from its length and its first character. */
function recordSignature(signature: string | undefined, flat: FlatContent): void {
  flat.add(signature ? signature.length * 128 + signature.charCodeAt(0) : 0);
}

function countPart(part: Part, sum: CostSum): void {
  const { rules, count } = sum;
  switch (part.kind) {
    case "text":
      sum.tokens += count(part.text);
      return;
    case "result":
      sum.tokens += rules.perResult;
      for (const inner of part.content) {
        if (inner.kind !== "text" || !rules.resultText) countPart(inner, sum);
        else sum.tokens += rules.resultText(inner.text, count);
      }
      return;
    case "reasoning":
      sum.reasoningTokens += rules.reasoning(count(part.text), part.signature ?? "");
      return;
    case "call":
      sum.reasoningTokens += rules.reasoning(0, part.signature ?? "");
      return;
    case "media": {
      const text = inlineText(part);
      sum.tokens += text === undefined ? rules.media(part) : count(text);
      if (text === undefined) sum.doubt(Certainty.guessed);
      return;
    }
    case "opaque":
      countOpaque(part, sum);
  }
}

function countOpaque({ value, toolNames }: OpaquePart, sum: CostSum): void {
  const { tools } = fields(value);
  if (Array.isArray(tools)) {
    sum.tokens += sum.rules.perMessage + ADDED_TOOLS_PREAMBLE;
    for (const tool of tools) {
      const { name, description, parameters, ...rest } = fields(tool);
      const definition = { name: asText(name), description: asText(description), parameters };
      sum.tokens += sum.rules.tool(definition, sum.count);
      if (rest.tools) sum.tokens += countUnknown(rest.tools, sum);
    }
  } else if (toolNames?.length && asText(value).length < 200) {
    // A bare reference: the tool that it loads is charged with the other tools.
    sum.tokens += 4;
  } else {
    sum.tokens += countUnknown(value, sum);
    sum.doubt(Certainty.guessed);
  }
}

/** Content whose rendering is unknown: its strings, with sealed ones by their length. */
function countUnknown(value: unknown, sum: CostSum): number {
  if (typeof value === "string") {
    if (value.startsWith("data:image/") || /^(?:iVBORw0KGgo|\/9j\/)/.test(value)) {
      return sum.rules.media({ kind: "media", medium: "image", data: value });
    }
    if (value.startsWith("JVBERi0")) {
      return sum.rules.media({ kind: "media", medium: "document", data: value });
    }
    const isSealed = value.length > 200 && SEALED.test(value);
    return isSealed ? value.length / SEALED_CHARS_PER_TOKEN : sum.count(value);
  }
  if (value instanceof Uint8Array) return value.length / SEALED_CHARS_PER_TOKEN;
  let tokens = 1;
  for (const inner of Object.values(value ?? {})) tokens += 2 + countUnknown(inner, sum);
  return tokens;
}
