import type { Part, ResultPart } from "../../entry.js";
import { asString, type Fields, fields, patch } from "../../fields.js";
import { bounded, needFields, needString, readEach } from "../../shape.js";
import {
  areStrings,
  type Content,
  jsonPart,
  mediaPart,
  opaquePart,
  plainTextOf,
  readTextBlock,
  textDocument,
  textPart,
  thinkingPart,
  uneditedJson,
  writeBlock,
} from "../parts.js";

/** Reads a part of any message but a tool's. Results in these are the provider's own. */
export function readSdkPart(native: Fields): Part {
  if (native.type === "tool-call" && !native.providerExecuted) {
    const id = needString(native.toolCallId, ".toolCallId");
    const name = needString(native.toolName, ".toolName");
    return {
      kind: "call",
      id,
      name,
      input: bounded(native.input ?? native.args, ".input"),
      signature: asString(providerOption(native, "thoughtSignature")),
      isAsync: providerOption(native, "async") === true,
      native,
    };
  }
  if (native.type !== "reasoning") return readSdkContent(native);
  const { anthropic, bedrock, amazonBedrock } = fields(native.providerOptions);
  const { signature, redactedData } = fields(anthropic ?? bedrock ?? amazonBedrock);
  const part = thinkingPart(native, native.text, signature ?? redactedData);
  if (part.signature !== undefined) return part;
  const { reasoningEncryptedContent } = fields(fields(native.providerOptions).openai);
  return { ...part, signature: asString(reasoningEncryptedContent) };
}

/** One of the `providerOptions`, under whichever provider's name it stands. */
export function providerOption(owner: Fields, key: string): unknown {
  if (!owner.providerOptions) return undefined;
  return Object.values(owner.providerOptions)
    .map((options) => fields(options)[key])
    .find((value) => value !== undefined && value !== null);
}

function readSdkContent(native: Fields): Content {
  const { type } = native;
  if (type === "text") {
    const isCompaction = providerOption(native, "type") === "compaction";
    return isCompaction ? opaquePart(native, { keep: true }, "compaction") : readTextBlock(native);
  }
  if (/^(image|file|media|reasoning-file)(-file)?(-data|-url|-id|-reference)?$/.test(`${type}`)) {
    return readFile(native);
  }
  const loaded = type === "custom" && asString(providerOption(native, "toolName"));
  return opaquePart(native, {
    keep: (type === "custom" && /\.compaction$/.test(`${native.kind}`)) || undefined,
    toolNames: loaded ? [loaded] : undefined,
  });
}

function readFile(native: Fields): Content {
  const given = native.image ?? native.data ?? native.url;
  // From version 7, a tagged object says what the source is.
  const { type: tag, data, url, reference, text } = fields(given);
  if (tag === "text") return textDocument(native, needString(text, ".data.text"));
  const source = tag === "data" ? data : tag === "url" ? url : given;
  return mediaPart(native, `${native.type}`.startsWith("image") ? "image" : undefined, source, {
    id: native.fileId ?? native.providerReference ?? reference,
    type: native.mediaType,
    detail: providerOption(native, "imageDetail"),
  });
}

/** Reads a part of a tool message. */
export function readSdkAnswer(native: Fields): Part {
  if (native.type !== "tool-result") return opaquePart(native);
  const output = needFields(native.output, ".output");
  return {
    kind: "result",
    id: needString(native.toolCallId, ".toolCallId"),
    name: asString(native.toolName),
    isError:
      output.type === "error-text" ||
      output.type === "error-json" ||
      output.type === "execution-denied",
    content: readOutput(output),
    native,
  };
}

function readOutput(output: Fields): Content[] {
  switch (output.type) {
    case "text":
    case "error-text":
      return [textPart(needString(output.value, ".output.value"))];
    case "json":
    case "error-json":
      return [jsonPart(bounded(output.value, ".output.value"))];
    case "content":
      return readEach(output.value, ".output.value", readSdkContent);
    case "execution-denied":
      return output.reason ? [textPart(`${output.reason}`)] : [];
    default:
      return [opaquePart(output)];
  }
}

export function writeSdkPart(part: Part): unknown {
  if (part.kind === "call") {
    return patch(part.native, {
      toolCallId: part.id,
      ["args" in fields(part.native) ? "args" : "input"]: part.input,
    });
  }
  if (part.kind !== "result") return writeBlock(part);
  return patch(part.native, { toolCallId: part.id, output: writeOutput(part) });
}

function writeOutput({ content, isError, native }: ResultPart): unknown {
  const old = fields(fields(native).output);
  if (content.some((part) => part.native === old)) return old;
  if (old.type === "execution-denied")
    return patch(old, { reason: plainTextOf(content) || undefined });
  const json = uneditedJson(content);
  if (json !== undefined) return patch(old, { value: json });
  return areStrings(content)
    ? patch(old, { type: isError ? "error-text" : "text", value: plainTextOf(content) })
    : patch(old, { type: "content", value: content.map((part) => writeBlock(part)) });
}
