import { readConversation } from "@elbowroom/messages/entries";
import { beforeAll, expect, test } from "vitest";
import { samplesOfUnions } from "./support/sdk-samples.js";
import { compile, typeErrors } from "./support/type-errors.js";

/**
 * What each type in the SDKs is read as. When an upgrade brings a new one, read its documentation
 * and decide: `opaque` is kept whole, or dropped with its round, which is wrong for a setting, a
 * call that the caller answers, or anything that a later request needs. Some types are from
 * openai 7 and ai 7, which need a newer Node than this project does.
 */
const CLASSIFIED = {
  AnthropicBlock: {
    text: "text",
    media: "image document",
    removable: "search_result",
    reasoning: "thinking redacted_thinking",
    call: "tool_use",
    result: "tool_result",
    opaque: `server_tool_use web_search_tool_result web_fetch_tool_result
      code_execution_tool_result bash_code_execution_tool_result
      text_editor_code_execution_tool_result tool_search_tool_result container_upload
      advisor_tool_result mcp_tool_use mcp_tool_result tool_addition tool_removal
      mcp_tool_listing fallback`,
    kept: "compaction",
  },
  AnthropicResultBlock: {
    text: "text",
    media: "image document",
    removable: "search_result browser_state",
    opaque: "tool_reference",
  },
  ChatBlock: {
    text: "text",
    media: "image_url input_audio file",
    opaque: "refusal",
  },
  ResponsesItem: {
    opaque: `file_search_call web_search_call image_generation_call code_interpreter_call
      mcp_list_tools mcp_approval_request mcp_approval_response mcp_call
      compaction_trigger item_reference program program_output reasoning_deadline
      current_time_reminder clock_call clock_call_output video_metadata_call
      video_read_call video_metadata_call_output video_read_call_output multi_agent_call
      multi_agent_call_output`,
    call: `computer_call function_call tool_search_call local_shell_call shell_call
      apply_patch_call custom_tool_call`,
    result: `computer_call_output function_call_output tool_search_output
      local_shell_call_output shell_call_output apply_patch_call_output
      custom_tool_call_output`,
    apart: "additional_tools agent_message",
    reasoning: "reasoning",
    kept: "compaction",
    setting: "configuration_update",
  },
  ResponsesBlock: {
    text: "input_text output_text",
    media: "input_image input_file input_audio",
    opaque: "refusal input_video_reference encrypted_content",
  },
  ConverseBlock: {
    media: "audio document image video",
    opaque: "cachePoint citationsContent guardContent toolAddition toolRemoval $unknown",
    reasoning: "reasoningContent",
    removable: "searchResult",
    text: "text",
    result: "toolResult",
    call: "toolUse",
  },
  ConverseResultBlock: {
    media: "document image video",
    text: "json text",
    removable: "searchResult",
    opaque: "$unknown",
  },
  AiSdkPart: {
    text: "text",
    media: "image file reasoning-file",
    opaque: "custom tool-approval-response tool-approval-request",
    reasoning: "reasoning",
    call: "tool-call",
    result: "tool-result",
  },
  AiSdkResultPart: {
    text: "text",
    media: "file media file-data file-url file-id image-data image-url image-file-id",
    opaque: "custom",
  },
  GeminiPart: {
    text: "text",
    media: "inlineData fileData",
    call: "functionCall",
    result: "functionResponse",
    reasoning: "thought",
    opaque: `codeExecutionResult executableCode toolCall toolResponse thoughtSignature
      mediaResolution mediaProcessing videoMetadata partMetadata audioTranscription
      speechMetadata`,
  },
};

const entryOf = (format, message) => readConversation([message], { format }).entries.at(-1);
const inResult = (entry) => ({ parts: entry.parts[0].content });
const roleFor = (isUsers) => (isUsers ? "user" : "assistant");
const READERS = {
  AnthropicBlock: (block) =>
    entryOf("anthropic", { role: roleFor(block.type === "tool_result"), content: [block] }),
  AnthropicResultBlock: (block) =>
    inResult(READERS.AnthropicBlock({ type: "tool_result", tool_use_id: "x", content: [block] })),
  ChatBlock: (block) => entryOf("openai-chat", { role: "user", content: [block] }),
  ResponsesItem: (item) => entryOf("openai-responses", item),
  ResponsesBlock: (block) => entryOf("openai-responses", { role: "user", content: [block] }),
  GeminiPart: (part) =>
    entryOf("gemini", { role: part.functionResponse ? "user" : "model", parts: [part] }),
  ConverseBlock: (block) =>
    entryOf("bedrock-converse", { role: roleFor(block.toolResult), content: [block] }),
  ConverseResultBlock: (block) =>
    inResult(READERS.ConverseBlock({ toolResult: { toolUseId: "x", content: [block] } })),
  AiSdkPart: (part) =>
    entryOf("ai-sdk", {
      role: /^tool-.*res/.test(part.type) ? "tool" : "assistant",
      content: [part],
    }),
  AiSdkResultPart: (part) =>
    inResult(
      READERS.AiSdkPart({
        type: "tool-result",
        toolCallId: "x",
        output: { type: "content", value: [part] },
      }),
    ),
};

function readingOf({ parts: [part], unread, standsApart }) {
  if (unread) return unread;
  if (standsApart) return "apart";
  if (part.kind !== "opaque") return part.kind;
  return part.keep ? "kept" : part.removable ? "removable" : "opaque";
}

const UNIONS = new URL("support/sdk-unions.ts", import.meta.url);
const USES = new URL("types.test-d.ts", import.meta.url);
let program;
let samples;
beforeAll(() => {
  program = compile(UNIONS, USES);
  samples = samplesOfUnions(UNIONS, program);
});

test("the SDKs' own types go in and come out with no cast", () => {
  expect(typeErrors(USES, program)).toEqual([]);
});

test.for(Object.keys(READERS))(
  "every %s in the installed SDKs is classified, and read so",
  (union) => {
    const found = samples[union]
      // Messages are walked by their blocks. A server's tool search is opaque, like its other tools.
      .filter(({ type }) => type !== "message")
      .map((sample) =>
        /^tool_search_(call|output)/.test(sample.type)
          ? { ...sample, execution: "client" }
          : sample,
      )
      .map(
        (sample) =>
          `${sample.type ?? Object.keys(sample)[0]}: ${readingOf(READERS[union](sample))}`,
      );
    const classified = Object.entries(CLASSIFIED[union]).flatMap(([reading, types]) =>
      types.split(/\s+/).map((type) => `${type}: ${reading}`),
    );
    expect(found.length).toBeGreaterThan(3);
    expect(found.filter((one) => !classified.includes(one))).toEqual([]);
  },
);
