// A Converse block has no `type`: its one key says what it is.
import type { MediaPart, Part } from "../../entry.js";
import { asString, type Fields, fields, items, patch } from "../../fields.js";
import { bounded, needFields, needString, readEach } from "../../shape.js";
import {
  type Content,
  jsonPart,
  mediaPart,
  opaquePart,
  readTextBlock,
  textDocument,
  textPart,
  thinkingPart,
  uneditedJson,
} from "../parts.js";

const MEDIA = ["image", "document", "video", "audio"] as const;

/** Reads blocks. A cache point goes with the block before it, since clients move it on each call. */
export function readConverseBlocks(blocks: unknown, path: string, isReply = false): Part[] {
  const parts: Part[] = [];
  for (const part of readEach(blocks, path, (block) => readBlock(block, isReply))) {
    const before = fields(part.native).cachePoint && parts.pop();
    parts.push(before ? { ...(before as Part), cachePoint: part.native } : part);
  }
  return parts;
}

function readBlock(block: Fields, isReply: boolean): Part {
  // A tool that the provider runs has its call and its result in the reply.
  if (block.toolUse && fields(block.toolUse).type !== "server_tool_use") {
    const { toolUseId, name, input } = needFields(block.toolUse, ".toolUse");
    return {
      kind: "call",
      id: needString(toolUseId, ".toolUse.toolUseId"),
      name: needString(name, ".toolUse.name"),
      input: bounded(input, ".toolUse.input"),
      native: block,
    };
  }
  if (block.toolResult && !isReply) {
    const { toolUseId, status, content } = needFields(block.toolResult, ".toolResult");
    return {
      kind: "result",
      id: needString(toolUseId, ".toolResult.toolUseId"),
      isError: status === "error",
      content: readEach(content ?? [], ".toolResult.content", readResultContent),
      native: block,
    };
  }
  if (!block.reasoningContent) return readContentBlock(block);
  const { reasoningText, redactedContent } = fields(block.reasoningContent);
  const { text, signature } = fields(reasoningText);
  return thinkingPart(block, text, signature ?? asBase64(redactedContent));
}

/** The SDK holds as bytes what the wire holds as base64. */
function asBase64(blob: unknown): string | undefined {
  if (!(blob instanceof Uint8Array)) return asString(blob);
  return btoa(Array.from(blob, (byte) => String.fromCharCode(byte)).join(""));
}

function readResultContent(block: Fields): Content {
  if (block.json !== undefined) return jsonPart(bounded(block.json, ".json"));
  return typeof block.text === "string" ? textPart(block.text) : readContentBlock(block);
}

function readContentBlock(block: Fields): Content {
  if (block.text !== undefined) return readTextBlock(block);
  const medium = MEDIA.find((key) => block[key]);
  if (medium) return readMedia(block, medium);
  const name = asString(fields(fields(block.toolAddition ?? block.toolRemoval).tool).name);
  const type = Object.keys(block).find((key) => block[key] !== undefined);
  return opaquePart(
    block,
    { toolNames: name ? [name] : undefined, removable: type === "searchResult" },
    type,
  );
}

function readMedia(block: Fields, medium: MediaPart["medium"]): MediaPart {
  const { format, source } = fields(block[medium]);
  const { bytes, s3Location, text, content } = fields(source);
  if (text !== undefined || content) {
    const pieces = items(content).map((piece) => asString(fields(piece).text) ?? "");
    return textDocument(block, asString(text) ?? pieces.join("\n"), medium);
  }
  const isText = /^(txt|md|csv|html)$/.test(`${format}`);
  const family = medium !== "document" ? medium : isText ? "text" : "application";
  const type = format && `${family}/${format === "txt" ? "plain" : format}`;
  return mediaPart(block, medium, bytes ?? fields(s3Location).uri, { type });
}

export function writeConverseBlocks(parts: readonly Part[]): unknown[] {
  return parts.flatMap((part) =>
    part.cachePoint ? [writeBlock(part), part.cachePoint] : [writeBlock(part)],
  );
}

function writeBlock(part: Part): unknown {
  const native = fields(part.native);
  switch (part.kind) {
    case "text": {
      const json = uneditedJson([part]);
      return json === undefined ? patch(native, { text: part.text }) : { json };
    }
    case "call": {
      const toolUse = patch(native.toolUse, { toolUseId: part.id, input: part.input });
      return patch(native, { toolUse });
    }
    case "result": {
      const content = part.content.map(writeBlock);
      return { ...native, toolResult: patch(native.toolResult, { toolUseId: part.id, content }) };
    }
    default:
      return native;
  }
}
