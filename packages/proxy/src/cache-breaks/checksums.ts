import { crc32 } from "node:zlib";
import type { FormatName } from "@elbowroom/messages";
import { type Part, readConversation, readSettings } from "@elbowroom/messages/entries";

/** What a provider's cache goes by, as checksums: no text is kept. */
export interface Checksums {
  model: number;
  tools: (number | undefined)[];
  system: number;
  /** Changing these keeps the cache of the tools and the system prompt. */
  settings: number;
  entries: { hash: number; message: number; role: string }[];
}

/** Cache marks move on every request and break nothing, so they are left out. */
export function checksumsOf(request: unknown, format: FormatName, { pathname }: URL): Checksums {
  const conversation = readConversation(request, { format });
  const { model, tools, system, thinking, toolChoice, responseSchema } = readSettings(conversation);
  return {
    // Gemini and Azure name the model in the path.
    model: hashOf([model ?? pathname.replace(/:\w+$/, "")]),
    // A deferred tool stands outside the cached prefix, so it may come and go.
    tools: tools.map(({ name, description, parameters, deferred }) =>
      deferred ? undefined : hashOf([name, description, parameters]),
    ),
    system: hashOfParts(system, 0),
    settings: hashOf([thinking, toolChoice, responseSchema]),
    entries: conversation.entries.map(({ role, parts, index }) => ({
      hash: hashOfParts(parts, role.charCodeAt(0)),
      message: index,
      role,
    })),
  };
}

function hashOfParts(parts: readonly Part[], start: number): number {
  let hash = start;
  for (const part of parts) {
    hash = hashOf(contentOf(part), hash);
    if (part.kind === "result") hash = hashOfParts(part.content, hash);
  }
  return hash;
}

function contentOf(part: Part): unknown[] {
  switch (part.kind) {
    case "text":
      return [part.text];
    case "reasoning":
      return [part.text, part.signature];
    case "call":
      return [part.id, part.name, part.input];
    case "result":
      return [part.id];
    case "media":
      return [part.data, part.reference, part.text];
    case "opaque":
      return [{ ...Object(part.value), cache_control: undefined }];
  }
}

/** A checksum is several times quicker than a digest, and a collision costs only a line of the log. */
function hashOf(values: unknown[], start = 0): number {
  let hash = start;
  for (const value of values) {
    const text = typeof value === "string" ? value : JSON.stringify(value ?? null);
    if (text) hash = crc32(text, (hash + text.length) >>> 0);
  }
  return hash;
}
