import { createHash } from "node:crypto";
import { setImmediate as yieldToOthers } from "node:timers/promises";
import type { FormatName } from "@elbowroom/messages";
import { type Part, readConversation, readSettings } from "@elbowroom/messages/entries";

/** How long hashing may keep other requests waiting. */
const TURN_MS = 5;

/** What a provider's cache goes by, as hashes: no text is kept. */
export interface Fingerprint {
  model: string;
  tools: (string | undefined)[];
  system: string;
  /** Changing these keeps the cache of the tools and the system prompt. */
  settings: string;
  entries: { hash: string; message: number; role: string }[];
}

/** Cache marks move on every request and break nothing, so they are left out. */
export async function fingerprint(
  request: unknown,
  format: FormatName,
  { pathname }: URL,
): Promise<Fingerprint> {
  const conversation = readConversation(request, { format });
  const { model, tools, system, thinking, toolChoice, responseSchema } = readSettings(conversation);
  const entries: Fingerprint["entries"] = [];
  let yieldAt = 0;
  for (const { role, parts, index } of conversation.entries) {
    if (performance.now() > yieldAt) {
      await yieldToOthers();
      yieldAt = performance.now() + TURN_MS;
    }
    entries.push({ hash: hashOf([role, ...parts.flatMap(contentOf)]), message: index, role });
  }
  return {
    // Gemini and Azure name the model in the path.
    model: hashOf([model ?? pathname.replace(/:\w+$/, "")]),
    // A deferred tool stands outside the cached prefix, so it may come and go.
    tools: tools.map(({ name, description, parameters, deferred }) =>
      deferred ? undefined : hashOf([name, description, parameters]),
    ),
    system: hashOf(system.flatMap(contentOf)),
    settings: hashOf([thinking, toolChoice, responseSchema]),
    entries,
  };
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
      return [part.id, ...part.content.flatMap(contentOf)];
    case "media":
      return [part.data, part.reference, part.text];
    case "opaque":
      return [{ ...Object(part.value), cache_control: undefined }];
  }
}

export function hashOf(values: unknown[]): string {
  const hash = createHash("sha1");
  for (const value of values) {
    hash.update(typeof value === "string" ? value : JSON.stringify(value ?? null)).update("\0");
  }
  return hash.digest("base64").slice(0, 12);
}
