import { refuse } from "../../check-option.js";
import type { Entry, Part } from "../../entry.js";
import { asNumber, asString, fields, items, patch } from "../../fields.js";
import { chooseTool, defineTool, type ToolDefinition } from "../../settings.js";
import { needString } from "../../shape.js";
import { RESPONSES_ID } from "../call-ids.js";
import { ALTERNATING, type Format } from "../format.js";
import {
  addEntries,
  readContent,
  updatesConfiguration,
  writeBlock,
  writeContent,
} from "../parts.js";
import { providerRoleIn } from "../provider-role.js";
import { emptyOutput, readOpaque, readResponsesBlock, writeCall, writeResult } from "./items.js";
import { readRoleless } from "./roles.js";

/** OpenAI's Responses API. A reply is several items, and each is an entry. */
export const openaiResponses: Format = {
  name: "openai-responses",
  results: "apart",
  mergesReplies: true,
  refusesBlank: "reply",
  placeholders: ALTERNATING,
  blockTypes: ["input_text", "output_text", "input_image", "input_file"],
  typesBlocks: true,
  callIds: { openai: RESPONSES_ID, alias: RESPONSES_ID, unnamed: RESPONSES_ID },
  keepsApart: updatesConfiguration,
  emptyResult: emptyOutput,

  claims: (item) => item.role === undefined && typeof item.type === "string",

  expand: (input) =>
    typeof input === "string"
      ? [{ role: "user", content: input }]
      : input === undefined
        ? []
        : undefined,

  providerRole: (request, input) =>
    providerRoleIn(request) ??
    (fields(input.at(-1)).type === "compaction_trigger" ? "manages" : undefined),

  read(item, index, entries) {
    const { type, role } = item;
    if (role === undefined && type !== "message") {
      // A reference to a stored item may leave out its type.
      if (typeof item.id !== "string") needString(type, ".type");
      entries.push(readRoleless(item, index, entries));
    } else if (
      role === "user" ||
      role === "assistant" ||
      role === "system" ||
      role === "developer"
    ) {
      const speaker = role === "developer" ? "system" : role;
      if ((type ?? "message") === "message") {
        addEntries(entries, speaker, readContent(item.content, readResponsesBlock), index);
      } else entries.push({ role: speaker, parts: [readOpaque(item)], index, standsApart: true });
    } else refuse(".role", "system, developer, user or assistant", role);
  },

  write(role, parts, source) {
    const [first] = parts;
    if (first?.kind === "call") return writeCall(first);
    if (first?.kind === "result") return writeResult(first);
    if (source && first?.native === source) return source;
    const textType = role === "assistant" ? "output_text" : "input_text";
    const write = (part: Part) => writeBlock(part, textType);
    // A message between agents takes no bare string.
    const content = source && !source.role ? parts.map(write) : writeContent(parts, write);
    return patch(source ?? { role }, { content });
  },

  // The stored item may be the call.
  excuses: (part, round) =>
    part.kind === "result" &&
    round.some(({ parts: [first] }) => first?.kind === "opaque" && first.type === "item_reference"),

  mend(entries, _request, note) {
    let dangling: Set<Entry> | undefined;
    let isFollowed = false;
    for (let at = entries.length - 1; at >= 0; at--) {
      const entry = entries[at] as Entry;
      const [part] = entry.parts;
      // Only OpenAI's own reasoning items are tied to what follows them.
      if (!isFollowed && part?.kind === "reasoning" && /^rs_/.test(`${fields(part.native).id}`)) {
        note("dangling-reasoning", entry.index);
        dangling = (dangling ?? new Set()).add(entry);
      } else isFollowed = entry.role === "assistant";
    }
    return dangling ? entries.filter((entry) => !dangling.has(entry)) : entries;
  },

  readSettings(request) {
    const choice = request.tool_choice;
    const { type = choice, mode, name } = fields(choice);
    const { reasoning, instructions } = request;
    return {
      model: asString(request.model),
      system: instructions ? readContent(instructions, readResponsesBlock, "instructions") : [],
      tools: [...items(request.tools).flatMap(readTool), ...toolsInList(request.input)],
      toolChoice: chooseTool(mode ?? type, name),
      responseSchema: fields(fields(request.text).format).schema,
      maxOutputTokens: asNumber(request.max_output_tokens),
      thinking: reasoning && fields(reasoning).effort !== "none" ? reasoning : undefined,
    };
  },
};

/** Codex declares all of its tools in the list. */
function toolsInList(input: unknown): ToolDefinition[] {
  return items(input)
    .filter((item) => fields(item).type === "additional_tools")
    .flatMap((item) => items(fields(item).tools).flatMap(readTool))
    .map((tool) => ({ ...tool, isInList: true }));
}

function readTool(native: unknown): ToolDefinition | ToolDefinition[] {
  const tool = fields(native);
  const { type } = tool;
  if (type === "namespace")
    return items(tool.tools).map((inner) => defineTool(inner, fields(inner)));
  return defineTool(
    native,
    tool,
    type === "function" || type === "custom" ? undefined : asString(type),
  );
}
