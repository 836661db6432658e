import { refuse } from "../../check-option.js";
import type { Part } from "../../entry.js";
import { asNumber, asString, type Fields, fields, items, patch } from "../../fields.js";
import { chooseTool, defineTool } from "../../settings.js";
import { cacheControl } from "../cache-marks.js";
import { CLAUDE_ID } from "../call-ids.js";
import { ALTERNATING, type Format, SYSTEM_BEFORE_REPLY } from "../format.js";
import { addEntries, readContent, writeContent } from "../parts.js";
import { providerRoleIn } from "../provider-role.js";
import { readAnthropicBlock, readAnthropicContent, writeAnthropicBlock } from "./blocks.js";
import { mendAnthropic } from "./mend.js";

/** Anthropic's Messages API. */
export const anthropic: Format = {
  name: "anthropic",
  results: "inUserMessage",
  mergesReplies: true,
  refusesBlank: "text",
  placeholders: { ...ALTERNATING, ...SYSTEM_BEFORE_REPLY, "tool user": "join" },
  blockTypes: ["tool_use", "tool_result", "server_tool_use"],
  typesBlocks: true,
  callIds: { claude: CLAUDE_ID, alias: CLAUDE_ID, unnamed: CLAUDE_ID },
  marking: cacheControl,
  mend: mendAnthropic,

  suggestedBy: (request) =>
    Boolean(request.system ?? request.anthropic_version ?? request.stop_sequences) ||
    providerRoleIn(request) !== undefined ||
    items(request.tools).some(
      (tool) => fields(tool).input_schema || /_20\d{6}$/.test(`${fields(tool).type}`),
    ) ||
    (/^claude/.test(asString(request.model) ?? "") &&
      "max_tokens" in request &&
      !/system|developer/.test(`${fields(items(request.messages)[0]).role}`)),
  hintedBy: (block) =>
    Boolean(block.source ?? block.signature ?? block.clear_at ?? block.output_config) ||
    /^(redacted_thinking|compaction|container_upload|mcp_tool_use|tool_addition|tool_removal)$/.test(
      `${block.type}`,
    ),

  providerRole: providerRoleIn,
  isReminder: (message) => message.clear_at === "next_user_message" && !setsOutput(message),

  read(message, index, entries) {
    const { role } = message;
    if (role !== "user" && role !== "assistant" && role !== "system") {
      refuse(".role", "user, assistant or system", role);
    }
    if (role === "system" && setsOutput(message) && !Object(message.content).length) {
      entries.push({ role, parts: [], index, unread: "setting" });
      return;
    }
    const parts = readContent(message.content, readAnthropicBlock);
    addEntries(entries, role, parts, index, role === "assistant" && answersEarlierMessage(parts));
  },

  write: (role, parts, source) =>
    patch(source ?? { role: role === "tool" ? "user" : role }, {
      content: writeContent(parts, writeAnthropicBlock),
    }),

  emptyResult: () => ({ type: "tool_result", is_error: true }),

  readSettings(request) {
    const choice = fields(request.tool_choice);
    const { thinking } = request;
    return {
      model: asString(request.model),
      system: request.system ? readContent(request.system, readAnthropicContent, "system") : [],
      tools: items(request.tools).map((tool) => {
        const { type } = fields(tool);
        return defineTool(tool, fields(tool), type === "custom" ? undefined : asString(type));
      }),
      toolChoice: chooseTool(choice.type, choice.name),
      responseSchema: fields(fields(request.output_config).format ?? request.output_format).schema,
      maxOutputTokens: asNumber(request.max_tokens),
      thinking: thinking && fields(thinking).type !== "disabled" ? thinking : undefined,
    };
  },
};

const setsOutput = (message: Fields) => Object.keys(fields(message.output_config)).length > 0;

/** Whether a block is the result of, or a call made by, a server tool in an earlier message. */
export function answersEarlierMessage(parts: readonly Part[]): boolean {
  let started: Set<unknown> | undefined;
  for (const { kind, native } of parts) {
    if (kind !== "opaque" && kind !== "call") continue;
    const { id, tool_use_id, caller } = fields(native);
    const owner = tool_use_id ?? fields(caller).tool_id;
    if (owner && !started?.has(owner)) return true;
    if (kind === "opaque") started = (started ?? new Set()).add(id);
  }
  return false;
}
