import { Readable } from "node:stream";
import { heldMessages, readLog, toRequest } from "@elbowroom/logs";
import { readConversation } from "@elbowroom/messages/entries";
import { toJsonl } from "./logs.js";

/** Takes records, text or bytes. */
export const stream = (content) =>
  Readable.from([Buffer.from(Array.isArray(content) ? toJsonl(content) : content)]);

/** A log, with its whole conversation or the one that its agent now holds. */
export async function load(content, extent = "whole") {
  const log = await readLog(stream(content));
  const request = toRequest(log, extent === "whole" ? log.messages : heldMessages(log));
  return { log, conversation: readConversation(request, { format: log.format }) };
}

function words(part) {
  if (part.kind === "result") return part.content.flatMap(words);
  if (part.kind !== "call") return part.text ?? [];
  const input = typeof part.input === "string" ? JSON.parse(part.input) : part.input;
  return [part.name, ...Object.values(input)];
}

/** All that a model could read in it. */
export const said = ({ conversation }) =>
  conversation.entries.flatMap(({ parts }) => parts.flatMap(words)).join("\n");
