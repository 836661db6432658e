import { refuse } from "../../check-option.js";
import type { CallPart, Part } from "../../entry.js";
import { asNumber, asString, type Fields, fields, items, omit, patch } from "../../fields.js";
import { modelOf } from "../../models.js";
import { chooseTool, defineTool, type ToolDefinition } from "../../settings.js";
import { bounded, needString, readEach } from "../../shape.js";
import { readAnthropicBlock, readAnthropicContent } from "../anthropic/blocks.js";
import { answersEarlierMessage } from "../anthropic/format.js";
import { FRAMEWORK_IDS } from "../call-ids.js";
import { ALTERNATING_WITH_TOOL_ROLE, type Format } from "../format.js";
import { toJsonSchema } from "../json-schema.js";
import { readChatBlock, writeChatContent } from "../openai-chat/format.js";
import { madeReasoning } from "../openai-chat/reasoning.js";
import {
  addEntries,
  type Content,
  mediaPart,
  readContent,
  textDocument,
  thinkingPart,
  writeBlock,
} from "../parts.js";
import { providerRoleIn } from "../provider-role.js";
import { contentMarks } from "./cache-marks.js";
import { callOptionsOf } from "./call-options.js";
import { bodyOf, isInstance, makeMessage, typeOf, withBody } from "./envelope.js";

const ROLES = new Map<unknown, "system" | "user" | "assistant" | "tool">([
  ["human", "user"],
  ["user", "user"],
  ["ai", "assistant"],
  ["assistant", "assistant"],
  ["system", "system"],
  ["developer", "system"],
  ["tool", "tool"],
  // A legacy function's result has no call to be paired with, and stays with the reply before it.
  ["function", "assistant"],
]);

/** LangChain's `BaseMessage`s. Their content blocks may be those of any provider. */
export const langchain: Format = {
  name: "langchain",
  results: "apart",
  placeholders: ALTERNATING_WITH_TOOL_ROLE,
  marking: contentMarks,
  callIds: FRAMEWORK_IDS,
  providerRole: (request) => providerRoleIn(callOptionsOf(request)),

  claims: (message) =>
    message.type === undefined
      ? message.lc_kwargs !== undefined
      : message.lc === 1 ||
        ROLES.has(message.type) ||
        message.type === "generic" ||
        isInstance(message),

  speakerOf: (message) => asString(bodyOf(message).name),

  read(message, index, entries) {
    const type = typeOf(message);
    const body = bodyOf(message);
    // A ChatMessage may name any speaker.
    const role =
      ROLES.get(type) ??
      (message.type && body.role
        ? "user"
        : refuse(".type", "a human, ai, system or tool message", type));
    if (role === "tool") {
      const id = needString(body.tool_call_id, ".tool_call_id");
      const content = readContent(body.content, readBlockContent);
      const isError = body.status === "error";
      entries.push({
        role,
        parts: [
          { kind: "result", id, name: asString(body.name), isError, content, native: message },
        ],
        index,
      });
    } else if (role === "assistant") {
      const calls = body.tool_calls ? readEach(body.tool_calls, ".tool_calls", readCall) : [];
      const content = readContent(body.content, readBlock);
      const parts = (
        calls.length > 0 ? content.filter((part) => !mirrorsCall(part.native)) : content
      ).concat(calls);
      const raw = calls.length === 0 && rawCallsOf(body);
      if (raw) parts.push({ kind: "opaque", type: "invalid_tool_calls", value: bounded(raw, "") });
      entries.push({
        role,
        parts,
        index,
        continuesRound: type === "function" || answersEarlierMessage(parts),
      });
    } else addEntries(entries, role, readContent(body.content, readBlockContent), index);
  },

  write(role, parts, source, list) {
    const [first] = parts;
    if (first?.kind === "result") {
      return withBody(fields(first.native), {
        tool_call_id: first.id,
        content: writeChatContent(first.content),
      });
    }
    const blocks = parts.filter(
      (part) => part.kind === "text" || (part.kind !== "call" && part.native),
    );
    const content = writeChatContent(blocks);
    if (!source && role !== "assistant") return makeMessage("human", { content }, list);
    if (!source) {
      const reasoning = madeReasoning(list, (one) => fields(bodyOf(one).additional_kwargs));
      return makeMessage(
        "ai",
        { content, ...(reasoning && { additional_kwargs: reasoning }) },
        list,
      );
    }
    const calls = parts.filter((part) => part.kind === "call");
    return withBody(
      source,
      calls.length > 0 ? writeReply(bodyOf(source), blocks, calls) : { content },
    );
  },

  emptyResult: ({ id, name }, list) =>
    makeMessage("tool", { content: "", tool_call_id: id, name, status: "error" }, list),

  // An agent answers a call whose arguments did not parse, though it is not among `tool_calls`.
  excuses: (part, round, _isLast, list) =>
    part.kind === "result" &&
    round.some(({ index }) =>
      items(rawCallsOf(bodyOf(fields(list[index])))).some((call) => fields(call).id === part.id),
    ),

  readSettings(request) {
    const { toolChoice, systemMessage, systemPrompt } = request;
    const system = bodyOf(fields(systemMessage)).content ?? systemPrompt ?? request.system;
    return {
      model: modelOf(request),
      system: system ? readContent(system, readBlockContent, "systemMessage.content") : [],
      tools: items(request.tools).map(readTool),
      toolChoice: chooseTool(toolChoice, fields(fields(toolChoice).function).name),
      responseSchema: undefined,
      maxOutputTokens: asNumber(request.maxTokens),
      thinking: undefined,
    };
  },
};

function readTool(native: unknown): ToolDefinition {
  const tool = fields(fields(native).function ?? native);
  const { name, description, schema, extras } = tool;
  const defer_loading =
    tool.defer_loading ?? fields(extras).defer_loading ?? fields(native).defer_loading;
  return schema
    ? defineTool(native, { name, description, parameters: toJsonSchema(schema), defer_loading })
    : defineTool(native, { ...tool, defer_loading }, asString(tool.type));
}

const ANTHROPIC_BLOCK = /^(compaction|tool_(reference|search_tool_result|addition|removal))$/;

function readBlockContent(block: Fields): Content {
  const { type } = block;
  if (block.source || ANTHROPIC_BLOCK.test(`${type}`)) return readAnthropicContent(block);
  if (type === "file" && typeof block.text === "string") return textDocument(block, block.text);
  if (type === "text" || block.file || !/^(image|audio|video|file|media)$/.test(`${type}`))
    return readChatBlock(block);
  const medium = type === "file" || type === "media" ? undefined : (type as "image");
  return mediaPart(block, medium, block.data ?? block.url ?? block.fileUri, {
    id: block.fileId ?? block.id,
    type: block.mimeType ?? block.mime_type,
  });
}

function readBlock(block: Fields): Part {
  if (block.type === "thinking" || block.type === "redacted_thinking")
    return readAnthropicBlock(block);
  if (block.type === "reasoning") return thinkingPart(block, block.reasoning, block.signature);
  // Bedrock's, which has to go when its prefix changes only if it is signed.
  const { text, signature } = fields(block.reasoningText);
  return signature ? thinkingPart(block, text, signature) : readBlockContent(block);
}

function readCall(call: Fields): CallPart {
  const name = needString(call.name, ".name");
  return {
    kind: "call",
    id: asString(call.id) ?? "",
    name,
    input: bounded(call.args, ".args"),
    native: call,
  };
}

function rawCallsOf(body: Fields): readonly unknown[] | undefined {
  const { invalid_tool_calls, additional_kwargs } = body;
  const raw =
    items(invalid_tool_calls).length > 0
      ? invalid_tool_calls
      : fields(additional_kwargs).tool_calls;
  return items(raw).length > 0 ? items(raw) : undefined;
}

/** Integrations repeat each call as a content block, which is not sent twice. */
function mirrorsCall(block: unknown): boolean {
  const { type } = fields(block);
  return type === "tool_use" || type === "tool_call";
}

/** The changes to a reply with calls. Every copy of an edited call is edited or removed. */
function writeReply(body: Fields, blocks: readonly Part[], calls: readonly CallPart[]): Fields {
  const tool_calls = calls.map(({ native, id, input }) =>
    patch(native, { id: id || undefined, args: input }),
  );
  const mirrors = items(body.content)
    .filter(mirrorsCall)
    .map((block, at) => {
      const { id, type } = fields(block);
      const call =
        fields(calls[at]?.native).id === id ? calls[at] : calls.find((one) => one.id === id);
      return call
        ? patch(block, { id: call.id, [type === "tool_use" ? "input" : "args"]: call.input })
        : block;
    });
  const content =
    mirrors.length > 0
      ? [...blocks.map((part) => writeBlock(part)), ...mirrors]
      : writeChatContent(blocks);
  if (calls.every(({ native }, at) => native === tool_calls[at])) return { content };
  const additional_kwargs = omit(body.additional_kwargs, "tool_calls");
  return { content, tool_calls, additional_kwargs, tool_call_chunks: body.tool_call_chunks && [] };
}
