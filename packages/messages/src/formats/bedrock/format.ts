import { refuse } from "../../check-option.js";
import { asNumber, asString, type Fields, fields, isFields, items, patch } from "../../fields.js";
import { chooseTool, defineTool, type ToolDefinition } from "../../settings.js";
import type { Marking } from "../cache-marks.js";
import { ALTERNATING_WITH_TOOL_ROLE, type Format, SYSTEM_BEFORE_REPLY } from "../format.js";
import { addEntries } from "../parts.js";
import { readConverseBlocks, writeConverseBlocks } from "./blocks.js";

const ANY_ID = /^[\w.:-]{1,64}$/;

const pointsAmong = (blocks: unknown) => items(blocks).filter((block) => fields(block).cachePoint);
const withoutPoints = (message: Fields) =>
  items(message.content).filter((block) => !fields(block).cachePoint);

const cachePoints: Marking = {
  outside: ({ toolConfig, system }) => [fields(toolConfig).tools, system].flatMap(pointsAmong),
  on: (message) => pointsAmong(message.content),
  add: (message, point) => patch(message, { content: [...withoutPoints(message), point] }),
  clear: (message) => patch(message, { content: withoutPoints(message) }),
};

/** Bedrock's Converse API, as the AWS SDK takes it and as it goes over the wire. */
export const bedrockConverse: Format = {
  name: "bedrock-converse",
  results: "inOneMessage",
  joinsTurns: true,
  needsUserBeforeCall: true,
  refusesBlank: "text",
  // Llama refuses a user's words in the message that holds results.
  placeholders: { ...ALTERNATING_WITH_TOOL_ROLE, ...SYSTEM_BEFORE_REPLY },
  marking: cachePoints,
  callIds: {
    claude: /^[\w-]{1,64}$/,
    openai: ANY_ID,
    other: ANY_ID,
    alias: ANY_ID,
    unnamed: ANY_ID,
  },

  claims: (message) =>
    hasUntypedBlocks(message) &&
    items(message.content).some((block) => fields(block).toolUse ?? fields(block).toolResult),
  suggestedBy: ({ messages, modelId }) =>
    items(messages).length > 0 ? opensLikeConverse(fields(items(messages)[0])) : Boolean(modelId),
  hintedBy: opensLikeConverse,

  read(message, index, entries) {
    const { role } = message;
    if (role !== "user" && role !== "assistant" && role !== "system") {
      refuse(".role", "user, assistant or system", role);
    }
    const parts = readConverseBlocks(message.content, ".content", role === "assistant");
    addEntries(entries, role, parts, index);
  },

  write: (role, parts, source) =>
    patch(source ?? { role: role === "tool" ? "user" : role }, {
      content: writeConverseBlocks(parts),
    }),

  // Only Claude and Nova take a `status`.
  emptyResult: () => ({ toolResult: {} }),

  readSettings(request) {
    const { tools, toolChoice } = fields(request.toolConfig);
    const { textFormat } = fields(request.outputConfig);
    const extra = fields(request.additionalModelRequestFields);
    const thinking = extra.thinking ?? extra.reasoning_config ?? extra.reasoningConfig;
    return {
      model: asString(request.modelId),
      system: readConverseBlocks(request.system ?? [], "system"),
      tools: items(tools).flatMap(readTool),
      toolChoice: chooseTool(fields(toolChoice).any && "any", fields(fields(toolChoice).tool).name),
      responseSchema: fields(fields(fields(textFormat).structure).jsonSchema).schema,
      maxOutputTokens: asNumber(fields(request.inferenceConfig).maxTokens),
      thinking: fields(thinking).type === "disabled" ? undefined : thinking,
    };
  },
};

const isUntyped = (block: unknown) => isFields(block) && block.type === undefined;

function hasUntypedBlocks({ content }: Fields): boolean {
  return Array.isArray(content) && content.every(isUntyped);
}

function opensLikeConverse(message: Fields): boolean {
  if (!hasUntypedBlocks(message)) return false;
  const { text, image, document, video, audio, guardContent } = fields(items(message.content)[0]);
  return typeof text === "string" || isFields(image ?? document ?? video ?? audio ?? guardContent);
}

function readTool(native: unknown): ToolDefinition[] {
  const { toolSpec, systemTool } = fields(native);
  if (systemTool) return [defineTool(native, {}, asString(fields(systemTool).name))];
  const spec = fields(toolSpec);
  const parameters = fields(spec.inputSchema).json;
  return toolSpec ? [defineTool(native, { ...spec, parameters })] : [];
}
