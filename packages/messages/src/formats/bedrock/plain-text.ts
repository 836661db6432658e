import { asString, type Fields, fields, items, omit, patch } from "../../fields.js";
import { anthropicPlainText } from "../anthropic/plain-text.js";
import { finishReasonOf, type PlainTextCodec } from "../plain-text.js";

export const bedrockPlainText: PlainTextCodec = {
  forPlainText(request) {
    const { any, tool } = fields(fields(request.toolConfig).toolChoice);
    return patch(request, {
      toolConfig: any || tool ? omit(request.toolConfig, "toolChoice") : request.toolConfig,
      inferenceConfig: unlessEmpty(omit(request.inferenceConfig, "stopSequences")),
      outputConfig: unlessEmpty(omit(request.outputConfig, "textFormat")),
    });
  },

  withoutContext: (request) =>
    omit(
      request,
      "toolConfig",
      "system",
      "outputConfig",
      "inferenceConfig",
      "performanceConfig",
      "additionalModelRequestFields",
      "additionalModelResponseFieldPaths",
    ),

  withOutputLimit(request, tokens, addsThinking) {
    // Claude's thinking budget comes out of the limit here as it does in its own API.
    const extra = fields(request.additionalModelRequestFields);
    const key = extra.reasoning_config ? "reasoning_config" : "thinking";
    const { max_tokens, thinking } = anthropicPlainText.withOutputLimit(
      { max_tokens: fields(request.inferenceConfig).maxTokens, thinking: extra[key] },
      tokens,
      addsThinking,
    );
    return patch(request, {
      inferenceConfig: patch(request.inferenceConfig, { maxTokens: max_tokens }),
      additionalModelRequestFields: unlessEmpty(patch(extra, { [key]: thinking })),
    });
  },

  readReply(response) {
    const blocks = items(fields(fields(response.output).message).content).map(fields);
    return {
      text: blocks.map((block) => asString(block.text) ?? "").join(""),
      finishReason: finishReasonOf(response.stopReason),
      usage: response.usage,
      calledTool: blocks.some(
        ({ toolUse }) => toolUse && fields(toolUse).type !== "server_tool_use",
      ),
    };
  },
};

function unlessEmpty(config: Fields): Fields | undefined {
  return Object.keys(config).length > 0 ? config : undefined;
}
