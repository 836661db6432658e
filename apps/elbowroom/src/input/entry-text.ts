import { type Entry, type Part, parseCall } from "@elbowroom/messages/entries";

/** All that a model can read in an entry. A call gives its name and its arguments' values. */
export function entryText(entry: Pick<Entry, "parts">): string {
  return entry.parts
    .map(partText)
    .filter((text) => text)
    .join("\n");
}

function partText(part: Part): string {
  switch (part.kind) {
    case "call":
      return [part.name, ...leaves(parseCall(part).input)].join("\n");
    case "result":
      return entryText({ parts: part.content });
    case "opaque":
      return leaves(part.value).join("\n");
    default:
      return part.text ?? "";
  }
}

// Not recursive: arguments that arrive as JSON text have passed no check of their depth.
function leaves(root: unknown): string[] {
  const found: string[] = [];
  for (const pending = [root]; pending.length > 0; ) {
    const value = pending.pop();
    if (typeof value === "object" && value !== null) {
      for (const child of Object.values(value).reverse()) pending.push(child);
    } else if (value !== undefined && value !== null) found.push(String(value));
  }
  return found;
}
