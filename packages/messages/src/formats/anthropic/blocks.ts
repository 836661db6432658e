import type { MediaPart, Part } from "../../entry.js";
import { asString, type Fields, fields, items, patch } from "../../fields.js";
import { bounded, needString } from "../../shape.js";
import {
  type Content,
  mediaPart,
  opaquePart,
  readContent,
  readTextBlock,
  textDocument,
  thinkingPart,
  writeBlock,
  writeContent,
} from "../parts.js";

export function readAnthropicBlock(block: Fields): Part {
  switch (block.type) {
    case "tool_use":
      return {
        kind: "call",
        id: needString(block.id, ".id"),
        name: needString(block.name, ".name"),
        input: bounded(block.input, ".input"),
        native: block,
      };
    case "tool_result":
      return {
        kind: "result",
        id: needString(block.tool_use_id, ".tool_use_id"),
        name: undefined,
        isError: block.is_error === true || block.status === "failed",
        isInterim: block.status === "running",
        content: readContent(block.content, readAnthropicContent),
        native: block,
      };
    case "thinking":
    case "redacted_thinking":
      return thinkingPart(block, block.thinking, block.signature ?? block.data);
    default:
      return readAnthropicContent(block);
  }
}

/** Reads a block of the kinds that a result can hold too. */
export function readAnthropicContent(block: Fields): Content {
  const { type } = block;
  if (type === "text") return readTextBlock(block);
  if (type === "image" || type === "document") return readMedia(block, type);
  const references = [block, block.tool, ...items(fields(block.content).tool_references)];
  const toolNames = references.flatMap(
    (reference, at) =>
      asString(fields(reference).tool_name ?? (at === 1 && fields(reference).name)) ?? [],
  );
  return opaquePart(block, {
    toolNames: toolNames.length > 0 ? toolNames : undefined,
    keep: type === "compaction" || undefined,
    removable: type === "search_result" || type === "browser_state" || undefined,
  });
}

function readMedia(block: Fields, medium: MediaPart["medium"]): MediaPart {
  const { type, data, url, file_id, media_type, content } = fields(block.source);
  if (type !== "text" && type !== "content") {
    return mediaPart(block, medium, data ?? url, { id: file_id, type: media_type });
  }
  const text =
    asString(data ?? content) ??
    items(content)
      .map((inner) => asString(fields(inner).text) ?? "")
      .join("\n");
  return textDocument(block, text, medium);
}

export function writeAnthropicBlock(part: Part): unknown {
  if (part.kind === "call") return patch(part.native, { id: part.id, input: part.input });
  if (part.kind !== "result") return writeBlock(part);
  const hadContent = fields(part.native).content !== undefined;
  const content = hadContent || part.content.length > 0 ? writeContent(part.content) : undefined;
  return patch(part.native, { tool_use_id: part.id, content });
}
