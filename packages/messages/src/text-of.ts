import type { Part } from "./entry.js";
import { asText } from "./fields.js";

/** What a model reads in these parts, with a word for each thing that is not text. */
export function textOf(parts: readonly Part[]): string {
  return parts.map(describe).filter(Boolean).join("\n");
}

function describe(part: Part): string {
  switch (part.kind) {
    case "text":
      return part.text;
    case "media":
      return part.text ?? `[${part.medium}]`;
    case "call":
      return `${part.name}(${asText(part.input)})`;
    case "result":
      return textOf(part.content);
    case "opaque":
      return `[${part.type}]`;
    case "reasoning":
      return "";
  }
}
