import { refuse } from "../../check-option.js";
import type { Part, ResultPart } from "../../entry.js";
import { asString, type Fields, fields, isFields, patch } from "../../fields.js";
import { bounded, needString, readEach } from "../../shape.js";
import {
  type Content,
  jsonPart,
  mediaPart,
  opaquePart,
  plainTextOf,
  readTextBlock,
  textPart,
  uneditedJson,
} from "../parts.js";

export function readGeminiPart(native: Fields): Part {
  const call = native.functionCall ?? native.function_call;
  if (call) {
    const { id, name, args } = fields(call);
    const input = bounded(args, ".functionCall.args");
    return {
      kind: "call",
      id: asString(id) ?? "",
      name: needString(name, ".functionCall.name"),
      input,
      signature: asString(native.thoughtSignature ?? native.thought_signature),
      native,
    };
  }
  const result = native.functionResponse ?? native.function_response;
  if (result) {
    const { id, name, response, parts } = fields(result);
    const key = soleTextKey(response);
    const text = key
      ? textPart(fields(response)[key] as string)
      : jsonPart(bounded(response, ".functionResponse.response"));
    return {
      kind: "result",
      id: asString(id) ?? "",
      name: needString(name, ".functionResponse.name"),
      isError: Boolean(fields(response).error),
      content: parts
        ? [text, ...readEach(parts, ".functionResponse.parts", readGeminiContent)]
        : [text],
      native,
    };
  }
  if (!native.thought) return readGeminiContent(native);
  const signature = asString(native.thoughtSignature ?? native.thought_signature);
  return {
    kind: "reasoning",
    text: asString(native.text) ?? "",
    signature,
    boundToPrefix: false,
    native,
  };
}

function readGeminiContent(native: Fields): Content {
  if (typeof native.type === "string") {
    refuse(
      ".type",
      "a Gemini part (pass the AI SDK's UI messages through convertToModelMessages)",
      native.type,
    );
  }
  const media = native.inlineData ?? native.inline_data ?? native.fileData ?? native.file_data;
  if (media) {
    const { data, fileUri, file_uri, mimeType, mime_type } = fields(media);
    const { level } = fields(native.mediaResolution ?? native.media_resolution);
    return mediaPart(native, undefined, data, {
      id: fileUri ?? file_uri,
      type: mimeType ?? mime_type,
      detail: level,
    });
  }
  if (native.text !== undefined && native.text !== null) return readTextBlock(native);
  // Every part but a text is an object under one key, beside settings for thoughts and media.
  const type = Object.keys(native).find((key) => !key.startsWith("thought"));
  const body = type && native[type];
  if (body && typeof body === "string" && !type.startsWith("media"))
    refuse(`.${type}`, "a Gemini part, such as text", body);
  return opaquePart(native, undefined, type);
}

/** A response must be an object, so plain text comes wrapped: `{ output: "…" }`. */
function soleTextKey(response: unknown): string | undefined {
  if (!isFields(response)) return undefined;
  const keys = Object.keys(response);
  const [key = ""] = keys;
  const isWrapper =
    keys.length === 1 && /^(output|result|content|error|response|text|return_value)$/.test(key);
  return isWrapper && typeof response[key] === "string" ? key : undefined;
}

export function writeGeminiPart(part: Part): unknown {
  const native = fields(part.native);
  switch (part.kind) {
    case "text":
      return patch(native, { text: part.text });
    case "call": {
      const key = native.function_call ? "function_call" : "functionCall";
      return patch(native, { [key]: patch(native[key], { args: part.input }) });
    }
    case "result": {
      const key = native.function_response ? "function_response" : "functionResponse";
      return patch(native, { [key]: writeResponse(part, fields(native[key])) });
    }
    default:
      return native;
  }
}

function writeResponse({ content, isError }: ResultPart, old: Fields): Fields {
  const media = content.filter((part) => part.kind !== "text").map((part) => part.native);
  const key = soleTextKey(old.response);
  const isOnlyText = content.length - media.length === 1;
  const response =
    (isOnlyText ? uneditedJson(content) : undefined) ??
    patch(key && old.response, { [key ?? (isError ? "error" : "output")]: plainTextOf(content) });
  return patch(old, { response, parts: media.length > 0 ? media : undefined });
}
