import { asString, type Fields, fields, items, omit, patch } from "../../fields.js";
import { finishReasonOf, type PlainTextCodec } from "../plain-text.js";
import { gemini, setting, spelling } from "./format.js";

const TUNING = [
  "temperature",
  "topP",
  "topK",
  "presencePenalty",
  "frequencyPenalty",
  "responseLogprobs",
  "logprobs",
  "mediaResolution",
];

export const geminiPlainText: PlainTextCodec = {
  forPlainText(request) {
    const plain = editGeneration(request, (config) =>
      without(
        config,
        "responseSchema",
        "responseJsonSchema",
        "responseMimeType",
        "responseModalities",
        "stopSequences",
        "candidateCount",
      ),
    );
    const isForced = gemini.readSettings(request).toolChoice === "required";
    return isForced ? editConfig(plain, (config) => without(config, "toolConfig")) : plain;
  },

  withoutContext: (request) =>
    editGeneration(
      editConfig(request, (config) =>
        without(config, "tools", "toolConfig", "systemInstruction", "cachedContent"),
      ),
      (config) => without(config, "thinkingConfig", ...TUNING),
    ),

  withOutputLimit: (request, tokens) =>
    editGeneration(request, (config) =>
      patch(config, { [spelling(config, "maxOutputTokens")]: tokens }),
    ),

  readReply(response) {
    const candidate = fields(items(response.candidates)[0]);
    const parts = items(fields(candidate.content).parts).map(fields);
    return {
      text: parts.map((part) => (part.thought ? "" : (asString(part.text) ?? ""))).join(""),
      finishReason: finishReasonOf(
        setting(candidate, "finishReason") ?? fields(response.promptFeedback).blockReason,
      ),
      usage: setting(response, "usageMetadata"),
      calledTool: parts.some((part) => setting(part, "functionCall")),
    };
  },
};

function without(owner: Fields, ...keys: string[]): Fields {
  return omit(owner, ...keys.map((key) => spelling(owner, key)));
}

/** The SDK keeps all settings under `config`. On the wire, the model is named in the URL. */
function isForSdk(request: Fields): boolean {
  const wireKeys = ["generationConfig", "systemInstruction", "tools"];
  return Boolean(
    request.config ?? (request.model && !wireKeys.some((key) => setting(request, key))),
  );
}

function editConfig(request: Fields, edit: (config: Fields) => Fields): Fields {
  return request.config ? patch(request, { config: edit(fields(request.config)) }) : edit(request);
}

function editGeneration(request: Fields, edit: (config: Fields) => Fields): Fields {
  const key = isForSdk(request) ? "config" : spelling(request, "generationConfig");
  return patch(request, { [key]: edit(fields(request[key])) });
}
