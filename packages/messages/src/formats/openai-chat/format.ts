import { refuse } from "../../check-option.js";
import type { CallPart, Part } from "../../entry.js";
import { asNumber, asString, type Fields, fields, items, patch } from "../../fields.js";
import { chooseTool, defineTool } from "../../settings.js";
import { bounded, needFields, needString, readEach } from "../../shape.js";
import { cacheControl } from "../cache-marks.js";
import { ALTERNATING_WITH_TOOL_ROLE, type Format } from "../format.js";
import {
  addEntries,
  areStrings,
  type Content,
  mediaPart,
  opaquePart,
  plainTextOf,
  readContent,
  readTextBlock,
  writeBlock,
} from "../parts.js";
import { madeReasoning, REASONING_KEYS, readReasoning } from "./reasoning.js";

const OPENAI_ID = /^.{0,40}$/s;

/** OpenAI's Chat Completions, and the many servers that copy it. */
export const openaiChat: Format = {
  name: "openai-chat",
  results: "apart",
  placeholders: ALTERNATING_WITH_TOOL_ROLE,
  blockTypes: ["image_url"],
  typesBlocks: true,
  marking: cacheControl,
  // Other servers issue longer ids than OpenAI takes, and a gateway may hide a signature in one.
  callIds: { openai: OPENAI_ID, unnamed: OPENAI_ID, alias: /^.{0,64}$|__thought__/s },

  claims: (message) =>
    Boolean(message.tool_calls || message.function_call || message.reasoning_details) ||
    message.tool_call_id !== undefined ||
    message.role === "function",
  suggestedBy: (request) => items(request.tools).some((tool) => fields(tool).function),
  hintedBy: (value) => value.role === "developer" || Boolean(value.file ?? value.input_audio),

  speakerOf: (message) => asString(message.name),

  read(message, index, entries) {
    const { role, content } = message;
    const parts = readContent(content, readChatBlock);
    if (role === "assistant") entries.push({ role, parts: withReplyFields(parts, message), index });
    else if (role === "tool" || role === "function") {
      const id = role === "tool" ? needString(message.tool_call_id, ".tool_call_id") : "";
      const name = asString(message.name);
      const result: Part = {
        kind: "result",
        id,
        name,
        isError: false,
        content: parts,
        native: message,
      };
      entries.push({ role: "tool", parts: [result], index });
    } else if (role !== "user" && role !== "system" && role !== "developer") {
      refuse(".role", "system, developer, user, assistant or tool", role);
    } else if (content === undefined || content === null) {
      refuse(".content", "a string or an array", content);
    } else addEntries(entries, role === "user" ? role : "system", parts, index);
  },

  write(role, parts, source, list) {
    const [first] = parts;
    if (first?.kind === "result") {
      const tool_call_id = fields(first.native).role === "tool" ? first.id : undefined;
      return patch(first.native, { tool_call_id, content: writeChatContent(first.content) });
    }
    const changes: Record<string, unknown> = {};
    if (source && readReasoning(source) && !parts.some((part) => part.kind === "reasoning")) {
      for (const key of REASONING_KEYS) changes[key] = undefined;
    }
    const calls = parts.filter((part) => part.kind === "call").map(writeCall);
    if (source?.function_call && !items(source.tool_calls).length) changes.function_call = calls[0];
    else if (calls.length > 0) changes.tool_calls = calls;
    else if (source?.tool_calls) changes.tool_calls = undefined;
    // Opaque parts with no block of their own stand for fields that the message keeps anyway.
    const content = parts.filter(
      (part) => part.kind === "text" || (part.kind !== "call" && part.native),
    );
    if (content.length > 0 || source?.content) changes.content = writeChatContent(content);
    return patch(source ?? { role, ...(role === "assistant" && madeReasoning(list)) }, changes);
  },

  emptyResult: ({ native, name }) =>
    "name" in fields(native) && !fields(native).function
      ? { role: "function", name }
      : { role: "tool" },

  readSettings(request) {
    const choice = request.tool_choice ?? request.function_call;
    const { function: named, custom, allowed_tools, name } = fields(choice);
    const effort = request.reasoning_effort;
    return {
      model: asString(request.model),
      system: [],
      tools: [...items(request.tools), ...items(request.functions)].map((native) => {
        const tool = fields(native);
        const spec = tool.function ?? tool.custom;
        return defineTool(native, fields(spec ?? tool), spec ? undefined : asString(tool.type));
      }),
      toolChoice: chooseTool(
        fields(allowed_tools).mode ?? choice,
        fields(named ?? custom).name ?? name,
      ),
      responseSchema: fields(fields(request.response_format).json_schema).schema,
      maxOutputTokens: asNumber(request.max_completion_tokens ?? request.max_tokens),
      thinking: effort === "none" ? undefined : (effort ?? request.reasoning ?? undefined),
    };
  },
};

/** Reads a content block of this format, which LangChain passes on as well. */
export function readChatBlock(block: Fields): Content {
  switch (block.type) {
    case "text":
      return readTextBlock(block);
    case "image_url":
    case "video_url":
    case "document_url": {
      const source = block[block.type];
      const { url = source, detail } = fields(source);
      return mediaPart(block, block.type.slice(0, -4) as "image", url, { detail });
    }
    case "input_audio": {
      if (!block.input_audio)
        return mediaPart(block, "audio", block.audio_url, { id: block.file_id });
      const { data = block.input_audio, format = "wav" } = fields(block.input_audio);
      return mediaPart(block, "audio", data, { type: `audio/${format}` });
    }
    case "file": {
      const { file_data, file_id } = fields(block.file);
      return mediaPart(block, undefined, file_data, { id: file_id });
    }
    default:
      return opaquePart(block);
  }
}

/** Strings stay one string, since text-only servers and callers' own types take nothing else. */
export function writeChatContent(parts: readonly Part[]): string | unknown[] {
  return areStrings(parts) ? plainTextOf(parts) : parts.map((part) => writeBlock(part));
}

/** Adds what a reply holds beside its content: reasoning, a refusal, sound and calls. */
function withReplyFields(content: Part[], message: Fields): Part[] {
  const { tool_calls, function_call, refusal, audio } = message;
  const reasoning = readReasoning(message);
  if (reasoning) content.unshift(reasoning);
  if (refusal || audio) {
    const type = refusal ? "refusal" : "audio";
    content.push({ kind: "opaque", type, value: bounded(refusal || audio, "") });
  }
  if (tool_calls)
    for (const call of readEach(tool_calls, ".tool_calls", readCall)) content.push(call);
  if (function_call && items(tool_calls).length === 0) {
    const spec = needFields(function_call, ".function_call");
    content.push(callPart("", spec, spec, ".function_call"));
  }
  return content;
}

function readCall(call: Fields): CallPart {
  const id = needString(call.id, ".id");
  if (call.custom) return callPart(id, call, fields(call.custom), ".custom");
  if (call.function || (call.type ?? "function") === "function") {
    return callPart(id, call, needFields(call.function, ".function"), ".function");
  }
  // A kind of call that does not exist yet still needs its result.
  const name = `${call.type}`;
  return { kind: "call", id, name, input: bounded(call[name], ""), native: call };
}

function callPart(id: string, native: unknown, spec: Fields, path: string): CallPart {
  const name = asString(spec.name) ?? refuse(`${path}.name`, "a string", spec.name);
  const input = bounded(spec.arguments ?? spec.input, path);
  const signature = asString(fields(fields(fields(native).extra_content).google).thought_signature);
  return { kind: "call", id, name, input, signature, native };
}

function writeCall({ id, input, native }: CallPart): unknown {
  const call = fields(native);
  if (call.custom) return patch(call, { id, custom: patch(call.custom, { input }) });
  if (call.function)
    return patch(call, { id, function: patch(call.function, { arguments: input }) });
  return patch(call, "id" in call ? { id } : { arguments: input });
}
