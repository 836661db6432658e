import { refuse } from "../../check-option.js";
import type { Entry, Part } from "../../entry.js";
import { asNumber, asString, type Fields, fields, isFields, items, patch } from "../../fields.js";
import { modelOf } from "../../models.js";
import { chooseTool, defineTool, type ToolDefinition } from "../../settings.js";
import { bounded, readEach } from "../../shape.js";
import { FRAMEWORK_IDS } from "../call-ids.js";
import { ALTERNATING_WITH_TOOL_ROLE, type Format } from "../format.js";
import { toJsonSchema } from "../json-schema.js";
import { MADE_REASONING } from "../openai-chat/reasoning.js";
import {
  addEntries,
  areStrings,
  plainTextOf,
  readContent,
  textPart,
  updatesConfiguration,
} from "../parts.js";
import { providerRoleIn } from "../provider-role.js";
import { providerMarks } from "./cache-marks.js";
import { providerOption, readSdkAnswer, readSdkPart, writeSdkPart } from "./parts.js";

/** The AI SDK's `ModelMessage`s. What it writes is right for `aiSdkPrompt` too. */
export const aiSdk: Format = {
  name: "ai-sdk",
  results: "shared",
  placeholders: ALTERNATING_WITH_TOOL_ROLE,
  marking: providerMarks,
  typesBlocks: true,
  callIds: FRAMEWORK_IDS,
  keepsApart: updatesConfiguration,
  blockTypes: ["tool-call", "tool-result", "tool-approval-request", "tool-approval-response"],

  suggestedBy: (request) =>
    isFields(request.tools) ||
    isFields(request.model) ||
    Boolean(request.maxOutputTokens ?? request.providerOptions),
  hintedBy: (value) =>
    value.type === "reasoning" || Boolean(value.providerOptions ?? value.mediaType ?? value.image),

  expand: (prompt) =>
    typeof prompt === "string" ? [{ role: "user", content: prompt }] : undefined,

  providerRole: ({ providerOptions }) =>
    Object.values(fields(providerOptions))
      .map((options) => providerRoleIn(fields(options)))
      .find(Boolean),
  isReminder: (message) =>
    providerOption(message, "clearAt") === "next_user_message" &&
    !providerOption(message, "effort"),

  read(message, index, entries) {
    const { role, content } = message;
    if (role === "tool") {
      const answers = readEach(content, ".content", readSdkAnswer);
      if (answers.length === 0) entries.push({ role: "assistant", parts: [], index });
      for (const part of answers) entries.push({ role, parts: [part], index });
      return;
    }
    if (role !== "user" && role !== "assistant" && role !== "system") {
      refuse(".role", "system, user, assistant or tool", role);
    }
    const parts = readContent(content, readSdkPart);
    addEntries(entries, role, parts, index, role === "assistant" && answersEarlierMessage(parts));
    if (role === "system" && message.providerOptions)
      entries[entries.length - 1] = readSystem(message, parts, index);
  },

  write(role, parts, source, list) {
    // A system message is one string, and its other parts stand for its options.
    if (role === "system") return patch(source, { content: plainTextOf(parts) });
    if (role === "assistant" && !source && list.some(hasPlainReasoning)) {
      const reasoning = { type: "reasoning", text: MADE_REASONING };
      return { role, content: [reasoning, ...parts.map(writeSdkPart)] };
    }
    const staysString =
      typeof source?.content === "string" && parts.length === 1 && areStrings(parts);
    return patch(source ?? { role }, {
      content: staysString ? plainTextOf(parts) : parts.map(writeSdkPart),
    });
  },

  emptyResult: ({ name }) => ({ type: "tool-result", toolName: name }),

  excuses(part, round, isLast) {
    const others = round
      .flatMap((entry) => entry.parts)
      .flatMap((one) => (one.kind === "opaque" ? [fields(one.native)] : []));
    const has = (type: string, key: string, value: unknown) =>
      others.find((one) => one.type === type && one[key] === value);
    // A call that the provider runs gets a result from the caller when it is denied.
    if (part.kind === "result") return Boolean(has("tool-call", "toolCallId", part.id));
    if (part.kind !== "call" || !isLast) return false;
    // The SDK runs a call whose approval ends the list, and adds the result itself.
    const request = has("tool-approval-request", "toolCallId", part.id);
    return Boolean(request && has("tool-approval-response", "approvalId", request.approvalId));
  },

  readSettings(request) {
    const { tools, toolChoice } = request;
    const { anthropic, openai, google } = fields(request.providerOptions);
    const thinking =
      fields(anthropic).thinking ?? fields(openai).reasoningEffort ?? fields(google).thinkingConfig;
    return {
      model: modelOf(request),
      system: [request.system ?? request.instructions ?? []]
        .flat()
        .map((one) => textPart(asString(fields(one).content ?? one) ?? "")),
      tools: isFields(tools)
        ? Object.entries(tools).map(([name, tool]) => readTool(tool, name))
        : items(tools).map((tool) => readTool(tool, fields(tool).name)),
      toolChoice: chooseTool(fields(toolChoice).type ?? toolChoice, fields(toolChoice).toolName),
      responseSchema: fields(request.responseFormat).schema,
      maxOutputTokens: asNumber(request.maxOutputTokens),
      thinking: thinking === "none" || fields(thinking).type === "disabled" ? undefined : thinking,
    };
  },
};

/** What the AI SDK's middleware sees in `params.prompt`: the same, but never a bare string. */
export const aiSdkPrompt: Format = { ...aiSdk, name: "ai-sdk-prompt" };

/** Reasoning with no signature or id is sent as `reasoning_content`, which every reply then needs. */
function hasPlainReasoning(message: unknown): boolean {
  return items(fields(message).content)
    .map(fields)
    .some(({ type, providerOptions }) => type === "reasoning" && !providerOptions);
}

/** Whether middleware could have been given this message. */
export function isPromptMessage(message: unknown): boolean {
  const { role, content } = fields(message);
  const isCallers = (part: unknown) =>
    /^(image|tool-approval-request)$/.test(`${fields(part).type}`);
  return role === "system" || (Array.isArray(content) && !content.some(isCallers));
}

/** A system message's options may change the tools or the settings from there on. */
function readSystem(message: Fields, parts: Part[], index: number): Entry {
  const role = "system";
  const tools =
    providerOption(message, "toolChanges") ?? providerOption(message, "additionalTools");
  const update =
    providerOption(message, "reasoningEffortUpdate") ?? providerOption(message, "textFormatUpdate");
  if (tools) {
    const toolNames = items(tools).flatMap(
      (tool) => asString(fields(tool).toolName ?? fields(tool).name ?? tool) ?? [],
    );
    parts.push({ kind: "opaque", type: "tool_changes", value: bounded(tools, ""), toolNames });
  }
  if (update) parts.unshift({ kind: "opaque", type: "configuration_update", value: {} });
  const isSetting = !message.content && !tools && (update || providerOption(message, "effort"));
  return isSetting ? { role, parts, index, unread: "setting" } : { role, parts, index };
}

/** Whether a provider's tool that an earlier message called gives its result here. */
function answersEarlierMessage(parts: readonly Part[]): boolean {
  let called: Set<unknown> | undefined;
  for (const part of parts) {
    if (part.kind !== "opaque") continue;
    const id = fields(part.native).toolCallId;
    if (part.type === "tool-result" && !called?.has(id)) return true;
    called = (called ?? new Set()).add(id);
  }
  return false;
}

function readTool(native: unknown, name: unknown): ToolDefinition {
  const { type, id, description, inputSchema, strict } = fields(native);
  const defer_loading = providerOption(fields(native), "deferLoading");
  const builtIn = /^provider/.test(`${type}`) ? asString(id)?.replace(/^.*\./, "") : undefined;
  return defineTool(
    native,
    { name, description, parameters: toJsonSchema(inputSchema), strict, defer_loading },
    builtIn,
  );
}
